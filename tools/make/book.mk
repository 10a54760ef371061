# Syzygy tables are read by Fathom: the system's, or the library in FATHOM_LIB= with its headers in the
# folder FATHOM_INCLUDE=. An empty FATHOM_LIB= builds without.

ifeq ($(origin FATHOM_LIB),undefined)
FATHOM_LIB := $(shell echo 'int main(void) { return !tb_init(""); }' | \
    $(CC) $(CPPFLAGS) -include tbprobe.h -x c - $(LDFLAGS) -lfathom -o /dev/null 2> /dev/null && echo -lfathom)
endif

ifneq ($(FATHOM_LIB),)
DEFINES += -DLUFT_HAS_FATHOM $(addprefix -isystem ,$(FATHOM_INCLUDE))
DEFINES += $(if $(FATHOM_IS_CURRENT),-DLUFT_FATHOM_IS_CURRENT)
LIBS    := $(FATHOM_LIB) $(LIBS)
endif

$(BUILD)/book/builtin.o: book/builtin.bin

.PHONY: builtin-book
builtin-book: $(BUILD)/luft ## Grow the built-in opening book again, from Luft's own analysis
	$< book grow --output book/builtin.bin --positions 1200 --nodes 250000
