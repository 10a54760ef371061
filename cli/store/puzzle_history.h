/* The history of puzzles in the store. Change it only under the profile's lock. */
#pragma once

#include "cli/store/store.h"
#include "play/practice/history.h"

/* What can be read of a damaged file is used. False, with an empty history, if the file cannot be opened or
 * is from a newer version. */
bool puzzle_history_load(const Store *store, PuzzleHistory *history, Error *error);

/* A damaged file is first moved aside. */
bool puzzle_history_save(const Store *store, const PuzzleHistory *history, Error *error);
