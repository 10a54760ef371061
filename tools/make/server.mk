# luft-server. docs/server.md describes it.

SERVER_PACKAGES := libwebsockets libuv sqlite3 libpq libsodium jansson
SERVER_SOURCES  := $(call sources_in,server)
HAS_SERVER_LIBS  = $(shell pkg-config --exists $(SERVER_PACKAGES) 2> /dev/null && echo yes)
SERVER_CFLAGS    = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(SERVER_PACKAGES) 2> /dev/null))
# sys/json.h shares names with jansson, whose own calls must not reach ours.
SERVER_LIBS      = $(shell pkg-config --libs $(SERVER_PACKAGES) 2> /dev/null) -Wl,--exclude-libs,ALL
SERVER_TESTS    := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/server/test_*.c))
LOAD_SOURCES    := $(wildcard bench/server/*.c)

INSTALLED_SERVER = $(DESTDIR)$(PREFIX)/bin/luft-server
INSTALLED_SITE   = $(DESTDIR)$(PREFIX)/share/luft/site

.PHONY: server-libraries packed-site serve check-server check-online install-server

server-libraries:
	@[ -n "$(HAS_SERVER_LIBS)" ] || { echo "luft-server needs $(SERVER_PACKAGES): run 'make deps'." >&2; exit 1; }

$(call objects_of,$(SERVER_SOURCES) $(LOAD_SOURCES)): EXTRA = $(SERVER_CFLAGS)
$(call objects_of,$(SERVER_SOURCES) $(LOAD_SOURCES)): | server-libraries

$(BUILD)/server.a: $(call objects_of,$(filter-out server/main.c,$(SERVER_SOURCES)) $(filter-out cli/% uci/% bench/%,$(LUFT_SOURCES)))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/luft-server: $(BUILD)/server/main.o $(BUILD)/server.a
$(BUILD)/luft-load: $(call objects_of,$(LOAD_SOURCES)) $(BUILD)/server.a
$(BUILD)/luft-server $(BUILD)/luft-load:
	@echo 'LINK $@'
	@$(LINK) $^ -o $@ $(SERVER_LIBS) $(LIBS)

luft-server: $(BUILD)/luft-server FORCE ## Build the server for online play (after make deps)
	@$(put_in_place)

$(SERVER_TESTS): $(BUILD)/server.a
$(BUILD)/fuzz_server: $(call objects_of,$(filter-out server/main.c,$(SERVER_SOURCES)))
$(SERVER_TESTS) $(BUILD)/fuzz_server: private LIBS += $(SERVER_LIBS)

# Debian's libwebsockets does not compress, so the server sends these copies.
packed-site: web
	@gzip -kf9 web/dist/assets/*.js web/dist/assets/*.css

serve: packed-site ## Build the browser app and the server, and run them on this machine (PORT=)
	@[ -n "$(HAS_SERVER_LIBS)" ] || $(MAKE) --no-print-directory deps
	@$(MAKE) --no-print-directory luft-server
	@exec ./luft-server --listen 127.0.0.1:$(PORT) --site web/dist

check-server: $(BUILD)/luft-server ## Test the real server on SQLite and PostgreSQL (PYTHON= with websocket-client, ONLY=)
	@LUFT_SERVER=$(abspath $<) $(PYTHON) -m unittest discover tests/server $(if $(ONLY),-k $(ONLY))

check-online: $(BUILD)/luft-server site ## Play online in two and three browsers
	cd web && LUFT_SERVER=$(abspath $<) npx vitest run --config tests/online/vitest.config.ts

install-server: $(BUILD)/luft-server packed-site ## Install luft-server and its site (PREFIX=, DESTDIR=)
	@$(call install_file,755,$(BUILD)/luft-server,$(INSTALLED_SERVER))
	@rm -rf "$(INSTALLED_SITE)" && (umask 022 && mkdir -p "$(INSTALLED_SITE)") && cp -R web/dist/. "$(INSTALLED_SITE)"
	@chmod -R a+rX "$(INSTALLED_SITE)" && echo "Installed $(INSTALLED_SITE)"

LOAD ?= 2000 1000 20

.PHONY: bench-server
bench-server: $(BUILD)/luft-server $(BUILD)/luft-load ## Time the server under load (LOAD="games actions-a-second seconds")
	@sh bench/server/load.sh $(BUILD) $(LOAD)
