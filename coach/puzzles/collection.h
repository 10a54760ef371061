/* A collection is EPD in editions. Each starts with a line "# From YYYY-MM-DD", serves the days from then
 * until the next one's, and has its easiest puzzles first. So adding one changes no past day's puzzle. Those
 * under any other heading are never daily. */
#pragma once

#include "coach/puzzles/puzzle.h"
#include "sys/date.h"
#include "sys/embed.h"

/* The text of coach/puzzles.epd. */
Embedded collection_file(void);
const char *collection_built_in(void);

/* Mondays draw on the easiest seventh of an edition and Sundays on the hardest, each in its own cycle. */
bool collection_puzzle_on(const char *collection, Day day, Puzzle *puzzle, Error *error);
