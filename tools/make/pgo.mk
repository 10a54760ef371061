# The compiler lays out the search better once it has watched a bench run.

PGO_BUILD := build/pgo
PROFILES  := $(abspath $(PGO_BUILD))/profiles
PROFDATA  ?= $(shell $(CC) -print-prog-name=llvm-profdata)
PROFILE_USE = $(if $(IS_CLANG),-fprofile-use=$(PROFILES)/merged -Wno-backend-plugin -Wno-profile-instr-unprofiled,\
                -fprofile-use=$(PROFILES) -fprofile-partial-training -Wno-missing-profile)

.PHONY: pgo
pgo: ## Build luft with a profile of its own search: a little faster, and slower to build
	@rm -rf $(PROFILES)
	@$(MAKE) --no-print-directory $(PGO_BUILD)/luft BUILD=$(PGO_BUILD) PROFILING='-fprofile-generate=$(PROFILES)'
	@$(PGO_BUILD)/luft bench > /dev/null && $(PGO_BUILD)/luft perft --suite --depth 4 > /dev/null 2>&1
	@$(if $(IS_CLANG),$(PROFDATA) merge -output=$(PROFILES)/merged $(PROFILES)/*.profraw)
	@$(MAKE) --no-print-directory $(EXE) BUILD=$(PGO_BUILD) PROFILING='$(strip $(PROFILE_USE))'
