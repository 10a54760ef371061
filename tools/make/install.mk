PREFIX ?= /usr/local

INSTALLED_PROGRAM    = $(DESTDIR)$(PREFIX)/bin/luft
INSTALLED_MANUAL     = $(DESTDIR)$(PREFIX)/share/man/man6/luft.6
INSTALLED_COMPLETION = $(DESTDIR)$(PREFIX)/share/bash-completion/completions/luft

# Usage: $(call install_file,MODE,SOURCE,TARGET). macOS has no `install -D`.
install_file = (umask 022 && mkdir -p "$$(dirname "$(3)")") && install -m $(1) $(2) "$(3)" && echo "Installed $(3)"

.PHONY: install uninstall

$(BUILD)/luft.man $(BUILD)/luft.bash: $(BUILD)/luft.%: $(BUILD)/luft
	@$< describe $* > $@.part && mv $@.part $@

install: $(BUILD)/luft $(BUILD)/luft.man $(BUILD)/luft.bash ## Install luft, its manual page and bash completion (PREFIX=, DESTDIR=)
	@$(call install_file,755,$(BUILD)/luft,$(INSTALLED_PROGRAM))
	@$(call install_file,644,$(BUILD)/luft.man,$(INSTALLED_MANUAL))
	@$(call install_file,644,$(BUILD)/luft.bash,$(INSTALLED_COMPLETION))

uninstall: ## Remove what install put in place
	rm -f "$(INSTALLED_PROGRAM)" "$(INSTALLED_MANUAL)" "$(INSTALLED_COMPLETION)"
