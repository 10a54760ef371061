# Each tests/FOLDER/test_NAME.c is a cmocka program. ONLY=text runs those whose path contains the text.
# The server's tests are left out where its libraries are missing.

ALL_TEST_SOURCES := $(filter-out $(if $(HAS_SERVER_LIBS),,tests/server/%),$(sort $(wildcard tests/*/test_*.c tests/*/*/test_*.c)))
TEST_SOURCES     := $(if $(ONLY),$(foreach test,$(ALL_TEST_SOURCES),$(if $(findstring $(ONLY),$(test)),$(test))),$(ALL_TEST_SOURCES))
TEST_PROGRAMS    := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
TESTED_SOURCES   := $(filter-out %/main.c tools/%,$(SOURCES)) $(wildcard tests/support/*.c)
CMOCKA_CFLAGS     = $(shell pkg-config --cflags cmocka 2> /dev/null)
CMOCKA_LIBS       = $(shell pkg-config --libs cmocka 2> /dev/null || echo -lcmocka)
SANITIZERS       := -fsanitize=address,undefined -fno-sanitize-recover=all
# Tests of code that runs on several threads.
THREADED_TESTS   := threads

.PHONY: deps test sanitize run-tests

deps: ## Install cmocka for the tests, and the libraries of luft-server
	@sh tools/make/deps.sh '$(CC)' '$(CMOCKA_CFLAGS)' '$(HAS_SERVER_LIBS)'

test: ## Run the tests (ONLY=text picks some)
	@$(MAKE) --no-print-directory run-tests BUILD=build/test OPTIMIZE='-O2 -g' HOT=

sanitize: ## Run the tests under the address, undefined-behaviour and thread sanitizers
	@$(MAKE) --no-print-directory run-tests BUILD=build/address OPTIMIZE='-O1 -g $(SANITIZERS)' HOT=
	@$(if $(ONLY),,$(MAKE) --no-print-directory run-tests BUILD=build/thread OPTIMIZE='-O1 -g -fsanitize=thread' HOT= ONLY=$(THREADED_TESTS))

run-tests: $(TEST_PROGRAMS) $(BUILD)/luft $(BUILD)/luft-train
	@LUFT=$(BUILD)/luft LUFT_TRAIN=$(BUILD)/luft-train sh tests/run.sh $(TEST_PROGRAMS)

# An unused function is a test that RUN_TESTS does not list.
$(BUILD)/tests/%.o: EXTRA = $(CMOCKA_CFLAGS) -Werror=unused-function

$(BUILD)/tested.a: $(call objects_of,$(TESTED_SOURCES))
	@rm -f $@
	@$(AR) qcs $@ $^

$(TEST_PROGRAMS): %: %.o $(BUILD)/tested.a
	@$(LINK) $^ -o $@ $(CMOCKA_LIBS) $(LIBS)
