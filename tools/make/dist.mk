# Portable programs, made with Debian's cross compilers. docs/install.md describes them.

VERSION   := $(shell sed -n 's/.*LUFT_VERSION "\(.*\)"/\1/p' sys/version.h)
DIST_NAME := luft-$(VERSION)
PLATFORMS := linux-x86-64 linux-arm64 windows-x86-64

TOOLS_linux-x86-64     := x86_64-linux-gnu
TOOLS_linux-arm64      := aarch64-linux-gnu
TOOLS_windows-x86-64   := x86_64-w64-mingw32
PACKAGE_linux-x86-64   := gcc-x86-64-linux-gnu
PACKAGE_linux-arm64    := gcc-aarch64-linux-gnu libc6-dev-arm64-cross
PACKAGE_windows-x86-64 := gcc-mingw-w64-x86-64

ARCH_linux-x86-64 := -march=x86-64 -mtune=generic -fno-pie -no-pie
ARCH_linux-arm64  := -march=armv8-a -fno-pie -no-pie
# GCC's default code model for Windows reaches data through pointers that the linker would merge across the levels.
ARCH_windows-x86-64 := -march=x86-64 -mtune=generic -mcmodel=small
LINK_windows-x86-64 := -Wl,--no-insert-timestamp

# The same levels as in sys/cpu.h and tools/launcher.c.
LEVELS       := sse2 popcnt avx2 pext avx512
LEVEL_popcnt := -msse4.1 -mpopcnt
LEVEL_pext   := -mavx2 -mfma -mbmi -mbmi2 -mpopcnt
LEVEL_avx2   := $(LEVEL_pext) -DLUFT_NO_PEXT
LEVEL_avx512 := $(LEVEL_pext) -mavx512f -mavx512bw

# Outside the hot path it only matters how sliding attacks are indexed, so these levels borrow that code.
LENDER_popcnt := sse2
LENDER_avx2   := sse2
LENDER_avx512 := pext

.PHONY: dist check-dist dist-source $(PLATFORMS:%=dist-%)

dist: dist-source $(PLATFORMS:%=dist-%) ## Put a source archive and programs for Linux and Windows in dist/ (FATHOM_SOURCE=)
	@cd dist && sha256sum $(DIST_NAME)* > SHA256SUMS

check-dist: $(BUILD)/luft ## Compare the bench counts of the programs in dist/, under qemu-user and Wine too
	@sh tools/make/check-dist.sh $< dist/$(DIST_NAME) $(or $(DEPTH),6)

# Without git, the source is whatever was not built.
dist-source:
	@mkdir -p dist
	@if [ -e .git ]; then git ls-files; else find . -type f | cut -c 3- | grep -v -E '^(build/|dist/|luft$$|luft-train$$)'; fi | \
	    LC_ALL=C sort | tar -czf dist/$(DIST_NAME).tar.gz --owner=0 --group=0 --transform 's|^|$(DIST_NAME)/|S' -T -
	@echo 'Made dist/$(DIST_NAME).tar.gz'

# A release reads tables, so Fathom is fetched unless FATHOM_SOURCE= names a copy. A ready-made FATHOM_LIB= can
# only be for this machine's platform.
FATHOM_URL  ?= https://github.com/jdart1/Fathom
FATHOM_COPY := $(or $(FATHOM_SOURCE),build/dist/Fathom)
own_fathom = $(and $(filter $(TOOLS_$(1)),$(shell $(CC) -dumpmachine)),$(filter %.a,$(FATHOM_LIB)))

.PHONY: dist-fathom
dist-fathom:
	@[ -n '$(FATHOM_SOURCE)' ] || [ -e $(FATHOM_COPY) ] || git clone -q --depth 1 $(FATHOM_URL) $(FATHOM_COPY) || \
	    echo 'WARNING: Fathom could not be fetched. Do not release these programs: they read no Syzygy tables.' >&2

$(PLATFORMS:%=dist-%): dist-%: dist-fathom
	@command -v $(TOOLS_$*)-gcc > /dev/null || { echo 'The $* program needs: apt-get install $(PACKAGE_$*)' >&2; exit 1; }
	@if [ -n '$(FATHOM_SOURCE)' ] || [ -e $(FATHOM_COPY) ]; then \
	    set -- FATHOM_SOURCE=$(FATHOM_COPY) FATHOM_LIB=build/dist/$*/fathom.o FATHOM_INCLUDE=$(FATHOM_COPY)/src \
	        $(if $(FATHOM_SOURCE),,FATHOM_IS_CURRENT=1); \
	else set -- FATHOM_LIB=$(call own_fathom,$*); fi; \
	$(MAKE) --no-print-directory platform PLATFORM=$* BUILD=build/dist/$* CC=$(TOOLS_$*)-gcc ARCH='$(ARCH_$*)' "$$@"

ifdef PLATFORM

TOOLS          := $(TOOLS_$(PLATFORM))
PROGRAM        := dist/$(DIST_NAME)-$(PLATFORM)$(if $(filter windows-%,$(PLATFORM)),.exe)
SHARED_SOURCES := eval/embedded.c book/builtin.c engine/levels/builtin_model.c coach/page/files.c coach/puzzles/built_in.c
LEVEL_OBJECTS  := $(LEVELS:%=$(BUILD)/%/level.o)

.PHONY: platform
platform: $(PROGRAM)
	@echo 'Made $<$(if $(FATHOM_LIB),, without Syzygy tables: see FATHOM_SOURCE in docs/install.md)'

ifeq ($(filter %-x86-64,$(PLATFORM)),)
$(PROGRAM): $(call objects_of,$(LUFT_SOURCES))
else
$(PROGRAM): $(call objects_of,tools/launcher.c sys/cpu.c $(SHARED_SOURCES)) $(LEVEL_OBJECTS)
endif

$(PROGRAM): $(filter %.a %.o,$(FATHOM_LIB))
	@mkdir -p $(@D)
	@echo 'LINK $@'
	@$(LINK) -static -s $(LINK_$(PLATFORM)) $(filter-out $(FATHOM_LIB),$^) -o $@ $(LIBS)

$(BUILD)/fathom.o: $(wildcard $(FATHOM_SOURCE)/src/*) $(BUILD)/flags
	@mkdir -p dist && cp $(FATHOM_SOURCE)/LICENSE dist/LICENSE-Fathom
	@$(CC) -std=gnu11 -w $(ARCH) $(OPTIMIZE) -DTB_NO_HW_POP_COUNT -I $(FATHOM_SOURCE)/src -c $(FATHOM_SOURCE)/src/tbprobe.c -o $@

ifndef LEVEL
$(foreach level,$(LEVELS),$(eval $(BUILD)/$(level)/level.o: $(LENDER_$(level):%=$(BUILD)/%/level.o)))
$(LEVEL_OBJECTS): $(BUILD)/%/level.o: FORCE
	@$(MAKE) --no-print-directory -s $@ LEVEL=$* BUILD=$(@D) ARCH='$(ARCH) $(LEVEL_$*)'
else
COLD_SOURCES := $(filter-out $(SHARED_SOURCES) $(HOT_SOURCES),$(LUFT_SOURCES))
COLD_OBJECTS := $(COLD_SOURCES:%.c=$(dir $(BUILD))$(or $(LENDER_$(LEVEL)),$(LEVEL))/%.o)

# All of Luft for one level, as one object whose symbols start with the level's name.
$(BUILD)/level.o: $(call objects_of,$(filter-out $(SHARED_SOURCES),$(HOT_SOURCES))) $(COLD_OBJECTS)
	@echo 'LINK $@'
	@$(LINK) -r -nostdlib -flinker-output=nolto-rel -flto-partition=one $^ -o $@.whole
	@$(TOOLS)-nm --extern-only --defined-only $@.whole | awk '{ print $$3, "$(LEVEL)_" $$3 }' | sort -u > $@.names
	@$(TOOLS)-objcopy --redefine-syms=$@.names $@.whole $@
endif

endif
