/* What a command-line program needs to know about where it runs. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "sys/error.h"

bool console_is_terminal(FILE *stream);

/* Colour, Unicode pieces and progress bars: only at a terminal, and never under NO_COLOR. */
bool console_allows_decoration(FILE *stream);

/* From now on the first Ctrl-C is only noted, so that work can end tidily; a second ends the program. */
void console_catch_interrupt(void);

/* Also true once a write to standard output has failed, since further work would be lost. */
bool console_interrupted(void);

/* Flushes standard output, and fails if anything written to it was lost. */
bool console_check_output(Error *error);
