/* The static evaluation: the network's score, and the few things that are written by hand. */
#pragma once

#include "eval/accumulators.h"

/* Depends only on what the position's key covers, so it may be stored in a hash table. */
Score evaluate(Accumulators *accumulators, const Position *position);

/* An advantage that makes no progress fades as the fifty-move rule comes nearer. */
static inline Score evaluate_fade(Score score, const Position *position)
{
    enum { PLIES_TO_NOTHING = 240 };
    const int plies =
        position->halfmove_clock < FIFTY_MOVE_PLIES ? position->halfmove_clock : FIFTY_MOVE_PLIES;

    return score * (PLIES_TO_NOTHING - plies) / PLIES_TO_NOTHING;
}
