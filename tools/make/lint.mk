# FILES="a.c b.h" limits lint and format to those files.

FILES ?= $(sort $(wildcard $(foreach depth,* */* */*/*,$(depth)/*.c $(depth)/*.h)))
LINTED = $(filter-out build/% web/node_modules/%,$(FILES))
CHECK_FLAGS = $(LANGUAGE) $(WARNINGS) $(DEFINES) $(ARCH) $(SERVER_CFLAGS) -DEVALFILE='"$(EVALFILE)"'

.PHONY: format lint check-format check-includes typecheck

format: ## Lay out the C files with clang-format
	@clang-format -i $(LINTED)

lint: check-format check-includes $(addprefix tidy/,$(filter %.c,$(LINTED))) ## Check the layout, the order of includes and clang-tidy, on the tests too

check-format:
	@clang-format --dry-run -Werror $(LINTED)

check-includes:
	@sh tools/check_includes.sh $(LINTED)

tidy/%: FORCE
	@report=$$(clang-tidy --quiet $* -- $(CHECK_FLAGS) $(CMOCKA_CFLAGS) 2>&1) || { echo "$$report"; exit 1; }

typecheck: typecheck/gcc typecheck/clang ## Check the source with gcc and clang, warnings as errors

typecheck/%: FORCE
	@$* $(CHECK_FLAGS) -Werror -fsyntax-only $(filter $(SOURCES) $(SERVER_SOURCES) $(LOAD_SOURCES),$(LINTED))
