/* What a command-line program needs to know about where it runs. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

bool console_is_terminal(FILE *stream);

/* Colour, Unicode pieces and progress bars: only at a terminal, and never under NO_COLOR. */
bool console_allows_decoration(FILE *stream);

/* From now on the first Ctrl-C is only noted, so that work can end tidily; a second ends the program. */
void console_catch_interrupt(void);
bool console_interrupted(void);
