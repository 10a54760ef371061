HASH      := \#
PYTHON    ?= python3
STOCKFISH ?= $(or $(shell command -v stockfish),/usr/games/stockfish)

$(BUILD)/coach/puzzles/built_in.o: coach/puzzles.epd
$(BUILD)/engine/levels/builtin_model.o: engine/levels/human.model

.PHONY: puzzles check-puzzles check-campaign
puzzles: $(BUILD)/luft ## Mine an edition of built-in puzzles, and keep those that Stockfish confirms (STOCKFISH=, FROM=, COUNT=)
	$< mine --count $(or $(COUNT),500) > $(BUILD)/mined.epd
	$(PYTHON) tools/confirm_puzzles.py --stockfish $(STOCKFISH) --drop $(BUILD)/mined.epd > $(BUILD)/sifted.epd
	$(PYTHON) tools/confirm_puzzles.py --stockfish $(STOCKFISH) --drop --nodes 120000 $(BUILD)/sifted.epd > $(BUILD)/confirmed.epd
	{ echo '$(if $(FROM),$(HASH) From $(FROM),$(HASH) For training)'; grep -v '"defence"' $(BUILD)/confirmed.epd; \
	    echo '$(HASH) Defences'; grep '"defence"' $(BUILD)/confirmed.epd || true; } >> coach/puzzles.epd

check-puzzles: ## Have Stockfish confirm every step of every built-in puzzle (STOCKFISH=)
	$(PYTHON) tools/confirm_puzzles.py --stockfish $(STOCKFISH) coach/puzzles.epd > /dev/null

check-campaign: $(EXE) ## Have Stockfish win every stage of the campaign, at its prompt (STOCKFISH=)
	$(PYTHON) tests/play/win_campaign.py --luft ./$(EXE) --stockfish $(STOCKFISH)
