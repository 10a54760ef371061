# `make help` lists the targets.

IS_CLANG := $(findstring clang,$(shell $(CC) --version))
MACHINE  := $(shell $(CC) -dumpmachine)
SUFFIX   := $(if $(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)),.exe)

EXE      ?= luft
EVALFILE ?= $(wildcard eval/*.nnue)
BUILD    ?= build/release
ARCH     ?= $(if $(filter x86_64% i%86%,$(MACHINE)),-march=native,-mcpu=native)
OPTIMIZE ?= -O2 -DNDEBUG
# Only the search's own path gains from the slower kinds of compilation.
HOT      ?= -O3 -flto $(if $(IS_CLANG),,-flto-partition=one) $(PROFILING)

LANGUAGE := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -iquote . -ffp-contract=off
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
LIBS     := -lm -pthread
# OpenBench passes no variables, so a file named TUNE does the same.
DEFINES  += $(if $(or $(TUNE),$(wildcard TUNE)),-DLUFT_TUNING)

ifeq ($(SUFFIX),.exe)
# One file with no DLL, and a stack like other systems'. GCC cannot align that stack for AVX.
UNALIGNED_MOVES := -Wa,-muse-unaligned-vector-move
SYSTEM_FLAGS := $(if $(IS_CLANG),,$(UNALIGNED_MOVES))
SYSTEM_LINK  := -static -Wl,--stack,8388608
endif

sources_in = $(sort $(foreach folder,$(1),$(wildcard $(folder)/*.c $(folder)/*/*.c)))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

HOT_SOURCES    := $(call sources_in,movegen eval engine perft)
ENGINE_SOURCES := $(call sources_in,sys movegen notation eval book engine)
LUFT_SOURCES   := $(filter-out sys/process.c,$(ENGINE_SOURCES)) $(wildcard bench/*.c) $(call sources_in,perft coach games play uci cli)
TRAIN_SOURCES  := $(ENGINE_SOURCES) $(call sources_in,train)
SOURCES        := $(sort $(LUFT_SOURCES) $(TRAIN_SOURCES) $(call sources_in,tools))

.PHONY: all clean help magics FORCE
all: $(EXE) luft-train ## Build luft and luft-train for this CPU (EXE=, CC=, EVALFILE=)

include $(sort $(wildcard tools/make/*.mk))

COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(DEFINES) $(ARCH) $(SYSTEM_FLAGS) $(OPTIMIZE) -pthread $(CPPFLAGS) $(CFLAGS)
LINK    = $(CC) $(ARCH) $(SYSTEM_FLAGS) $(SYSTEM_LINK) $(OPTIMIZE) $(HOT) $(CFLAGS) $(LDFLAGS)

# Rewrites a file only when its text would change, so that a new flag rebuilds what it affects.
remember = mkdir -p $(@D) && echo '$(1)' | cmp -s - $@ || echo '$(1)' > $@

$(BUILD)/flags: FORCE
	@$(call remember,$(COMPILE) $(LINK) $(LIBS) $(shell $(CC) $(ARCH) -dM -E - < /dev/null | sort | cksum))

$(BUILD)/network: FORCE
	@$(call remember,$(EVALFILE) $(shell cksum $(EVALFILE) < /dev/null))

$(call objects_of,$(HOT_SOURCES)): EXTRA = $(HOT)
# The trainer's sums may be added up in any order, which lets the compiler use vectors.
$(call objects_of,$(addprefix train/,chain.c gradient.c human/pupil.c model.c rounded.c samples.c trainer.c)): EXTRA = -O3 -ffast-math -ffp-contract=fast
# The sum is for compiler caches, which cannot see into the file.
$(BUILD)/eval/embedded.o: EXTRA = -DEVALFILE='"$(EVALFILE)"' -DNETWORK_SUM=$(firstword $(shell cksum $(EVALFILE)))
$(BUILD)/eval/embedded.o: $(BUILD)/network
$(BUILD)/engine/levels/builtin_model.o: EXTRA = -DMODEL_SUM=$(firstword $(shell cksum engine/levels/human.model))

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo 'CC $<'
	@$(COMPILE) $(EXTRA) -MMD -MP -c $< -o $@

$(BUILD)/luft: $(call objects_of,$(LUFT_SOURCES))
$(BUILD)/luft-train: $(call objects_of,$(TRAIN_SOURCES))
$(BUILD)/find_magics: $(call objects_of,tools/find_magics.c movegen/attacks.c)
$(BUILD)/luft $(BUILD)/luft-train $(BUILD)/find_magics:
	@echo 'LINK $@'
	@$(LINK) $^ -o $@$(SUFFIX) $(LIBS)

# Replaced, not overwritten: the old program may still be running.
put_in_place = from=$<$(SUFFIX) to=$(@:%.exe=%)$(or $(SUFFIX),$(filter .exe,$(suffix $@))); \
    cmp -s $$from $$to || { rm -f $$to && cp $$from $$to; }
$(EXE): $(BUILD)/luft FORCE
	@$(put_in_place)
luft-train: $(BUILD)/luft-train FORCE
	@$(put_in_place)

magics: $(BUILD)/find_magics ## Search again for the magic numbers in movegen/magics.h
	$< > movegen/magics.h

clean: ## Remove everything that was built
	rm -rf build dist $(EXE) $(EXE).exe luft-train luft-train.exe luft-server

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-15s %s\n", $$1, $$2 }' Makefile tools/make/*.mk

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
