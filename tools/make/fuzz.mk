# Each tests/fuzz/fuzz_NAME.c is a libFuzzer target, which starts from the files in tests/fuzz/seeds/NAME.
# What it learns stays in build/fuzz/corpus for the next run, and what it finds goes to build/fuzz.

FUZZ_SECONDS ?= 600
FUZZ_TARGETS := $(or $(ONLY),$(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c)))

.PHONY: fuzz run-fuzzers
fuzz: ## Fuzz each parser for FUZZ_SECONDS=600 (needs clang; ONLY=pgn picks one)
	@$(MAKE) --no-print-directory run-fuzzers CC=clang BUILD=build/fuzz HOT= \
	    OPTIMIZE='-O1 -gline-tables-only $(SANITIZERS) -fsanitize=fuzzer-no-link'

run-fuzzers: $(addprefix run-fuzzer/,$(FUZZ_TARGETS))

run-fuzzer/%: $(BUILD)/fuzz_% FORCE
	@mkdir -p $(BUILD)/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -artifact_prefix=$(BUILD)/$*- \
	    $(BUILD)/corpus/$* tests/fuzz/seeds/$* > $(BUILD)/$*.log 2>&1 || { tail -n 60 $(BUILD)/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 $(BUILD)/$*.log)"

$(BUILD)/fuzzed.a: $(call objects_of,$(filter-out cli/% train/% tools/%,$(SOURCES)))
	@rm -f $@
	@$(AR) qcs $@ $^

$(addprefix $(BUILD)/fuzz_,$(FUZZ_TARGETS)): $(BUILD)/%: $(BUILD)/tests/fuzz/%.o $(BUILD)/tests/fuzz/fuzz.o $(BUILD)/fuzzed.a
	@$(LINK) -fsanitize=fuzzer $(filter %.o,$^) $(filter %.a,$^) -o $@ $(LIBS)
