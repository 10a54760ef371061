/* The daily puzzle at the command line. */
#pragma once

#include "cli/practice/sitting.h"
#include "cli/store/store.h"
#include "sys/date.h"

bool daily_print_json(Day day, Error *error);
bool daily_solve(Sitting sitting, Store *store, Day day, Error *error);
