PYTHON ?= python3

.PHONY: interop
interop: $(EXE) ## Play whole games through python-chess and PolyGlot, and swap files and books (PYTHON=, SYZYGY=)
	@$(PYTHON) -c 'import chess' 2> /dev/null || \
	    { echo '$(PYTHON) has no python-chess: pip install chess, or name another Python in PYTHON='; exit 1; }
	@LUFT=$(abspath $(EXE)) $(PYTHON) -m unittest discover tests/interop
