/* Puzzles, and the one for each day. A collection is EPD, the easiest first, with each solution as `pv`. */
#pragma once

#include <stdio.h>

#include "engine/search_types.h"
#include "sys/date.h"

enum { MOST_PUZZLE_MOVES = 5, MOST_PUZZLE_PLIES = 2 * MOST_PUZZLE_MOVES - 1 };

/* The solver moves first and last. Each of those moves is the only good one, except that any mate will do. */
typedef struct {
    Position position;
    int length;
    Move moves[MOST_PUZZLE_PLIES];
    int difficulty; /* the miner's, by which a collection is sorted; it is written but not read back */
} Puzzle;

/* Reads the line that starts at `line`. */
bool puzzle_parse(const char *line, Puzzle *puzzle, Error *error);
void puzzle_print(const Puzzle *puzzle, FILE *out);

int puzzle_count(void);
bool puzzle_built_in(int index, Puzzle *puzzle, Error *error);

/* Mondays draw on the easiest seventh of a collection and Sundays on the hardest, each in its own cycle. */
int puzzle_index_on(Day day, int count);

bool puzzle_ends_in_mate(const Puzzle *puzzle);

/* Whether a legal move is right, after `ply` moves of the solution. */
bool puzzle_accepts(const Puzzle *puzzle, int ply, Move move);

/* The days in a row whose puzzles were solved. */
typedef struct {
    int64_t last_day;
    int64_t length;
} Streak;

/* A missed day may be caught up on, as long as no later one has been solved. */
Streak streak_after_solving(Streak streak, Day solved, Day today);
