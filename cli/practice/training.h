/* One puzzle after another, with a rating and a memory of those that were missed. */
#pragma once

#include "cli/practice/sitting.h"
#include "cli/practice/supply.h"
#include "cli/store/store.h"

/* Prints the next puzzle, and stores nothing. */
bool training_print_json(Supply *supply, const Store *store, Error *error);
bool training_run(Sitting sitting, Supply *supply, Store *store, Error *error);
