PYTHON ?= python3

$(BUILD)/coach/page/files.o: $(wildcard coach/page/*)

.PHONY: check-reasons check-report
check-reasons: $(EXE) ## Test every claim of the hints on the EPD file SUITE=, or of the reviews of a PGN, with python-chess
	PYTHONPATH=tools $(PYTHON) -B tests/coach/checker_catches_lies.py
	$(PYTHON) -B tools/check_reasons.py --luft ./$(EXE) $(or $(SUITE),tests/coach/tactics.epd)
	$(if $(SUITE),,$(PYTHON) -B tools/check_reasons.py --luft ./$(EXE) tests/coach/casual.pgn)

check-report: $(EXE) ## Read a review with python-chess, and use its web page in Chromium
	LUFT=./$(EXE) $(PYTHON) tests/coach/report_in_browser.py
