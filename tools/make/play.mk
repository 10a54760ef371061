PYTHON ?= python3

.PHONY: check-storage
check-storage: $(EXE) ## Kill luft play 200 times, two at once, and check that nothing is lost
	$(PYTHON) tests/cli/store/kill_trial.py --luft ./$(EXE)
