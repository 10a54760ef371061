/* The Universal Chess Interface. docs/uci.md is the manual. */
#pragma once

#include <stdio.h>

#include "sys/clock.h"
#include "sys/error.h"

typedef struct {
    char *const *opening_lines; /* taken as if they came first on `input`; ends with NULL, or is NULL */
    FILE *input;
    FILE *output;
    Clock clock;
} UciSetup;

/* Returns after `quit` or the end of input; false only if the engine could not start. */
bool uci_run(const UciSetup *setup, Error *error);
