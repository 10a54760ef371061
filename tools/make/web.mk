# The browser app. docs/web.md describes it.

WASM_CC    ?= clang
WASM_BUILD := build/wasm
PORT       ?= 8080

# web/wasm/system stands in for these, or a page has no use for them.
NOT_IN_WASM  := $(addprefix sys/,console.c data_folder.c keyboard.c memory.c mute.c process.c replacement.c thread.c)
WASM_SOURCES := $(filter-out $(NOT_IN_WASM),$(ENGINE_SOURCES)) bench/bench.c $(call sources_in,perft coach games play web/wasm)
wasm_objects_of = $(patsubst %.c,$(WASM_BUILD)/%.o,$(1))

WASM_TARGET  := --target=wasm32-wasi --sysroot=/usr -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint
WASM_COMPILE  = $(WASM_CC) $(WASM_TARGET) $(LANGUAGE) $(WARNINGS) -I web/wasm/system -DNDEBUG -DEVALFILE='"$(EVALFILE)"' -flto
# A stack that comes first traps when it overflows. With -O, clang would run any wasm-opt that it finds, and that would fail.
WASM_LINK    := -flto -mexec-model=reactor -Wl,--lto-O3,--stack-first,-z,stack-size=4194304,--strip-all,--compress-relocations,--export=malloc,--export=free

# The first move waits for the module, so only what searches is compiled for speed.
WASM_OPTIMIZE := -Oz
$(call wasm_objects_of,$(call sources_in,games)): WASM_OPTIMIZE := -Os
$(call wasm_objects_of,$(wildcard movegen/*.c eval/*.c engine/*.c)): WASM_OPTIMIZE := -O3

$(WASM_BUILD)/flags: FORCE
	@$(call remember,$(WASM_COMPILE) $(WASM_LINK) $(shell $(WASM_CC) -dumpversion))

$(WASM_BUILD)/%.o: %.c $(WASM_BUILD)/flags
	@mkdir -p $(@D)
	@echo 'WASM $<'
	@$(WASM_COMPILE) $(WASM_OPTIMIZE) -MMD -MP -c $< -o $@

$(WASM_BUILD)/luft.wasm: $(call wasm_objects_of,$(WASM_SOURCES))
	@echo 'LINK $@'
	@$(WASM_CC) $(WASM_TARGET) $(WASM_LINK) $^ -o $@

# This code is checked as what it is compiled for.
tidy/web/%: CHECK_FLAGS = $(WASM_TARGET) $(LANGUAGE) $(WARNINGS) -I web/wasm/system

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci

# Every file that the C code would embed becomes a download.
WEB_DOWNLOADS = $(EVALFILE) $(shell sed -n 's/^EMBED_FILE(.*, "\(.*\)");/\1/p' $(WASM_SOURCES))

.PHONY: web site serve-site check-web
web: ## Install what the browser app needs, and build it into web/dist
	@tools/make/web-deps.sh
	@$(MAKE) --no-print-directory site

site: $(WASM_BUILD)/luft.wasm web/node_modules/.package-lock.json ## The same, with the tools that are there
	@cd web && npm run --silent tool build -- $< $(WEB_DOWNLOADS)

serve-site: web ## Build the browser app, and serve it as static files, without online play (PORT=)
	@cd web && npm run --silent tool serve -- $(PORT)

check-web: site $(EXE) ## Check the browser app's types and style, and test it in Chromium
	native=$$(./$(EXE) bench 8 | sed '/^Kernel/d; s/ nodes .*//') && [ -n "$$native" ] && \
	    [ "$$native" = "$$(node web/dist/bench.mjs 8 | sed '/^Kernel/d; s/ nodes .*//')" ]
	cd web && npm run typecheck && npm run lint && npm test && npm run test:browser

-include $(wildcard $(WASM_BUILD)/*/*.d $(WASM_BUILD)/*/*/*.d $(WASM_BUILD)/*/*/*/*.d)
