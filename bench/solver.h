/* Tries the positions of an EPD test suite. */
#pragma once

#include "engine/engine.h"
#include "notation/epd.h"

typedef struct {
    Move move; /* NO_MOVE if the game is already over */
    Score score;
    int depth;
    int64_t nodes;
    Milliseconds time;
    bool solved;
    bool interrupted; /* by Ctrl-C, so that it proves nothing */
} Solution;

/* Whether the record says what a solution is: a move to play or avoid, or a mate. */
bool solver_has_goal(const EpdRecord *record);

bool solver_accepts(const EpdRecord *record, Move move, Score score);

/* Searches from an empty table, so that the order of a suite does not matter. */
Solution solver_attempt(Engine *engine, const EpdRecord *record, const SearchLimits *limits);
