/* A position's value is White's expected score if a coin chose every mover. The theory of Richman games
 * says that this is also the share of the points that Black needs in order to hold the position. */
#pragma once

#include "games/weights.h"
#include "movegen/position.h"

enum { BIDDING_SCALE = 4000 };

extern const WeightGroup BIDDING_WEIGHT_GROUPS[];
extern const Weight BIDDING_WEIGHTS[MAX_WEIGHTS];

/* Turns White's value into that of `side`, or back. */
static inline double value_for(Color side, double value)
{
    return side == WHITE ? value : 1 - value;
}

/* Looks at the ways out of a check, but no further. Adds the positions that it judged to `nodes`. */
double bidding_evaluate(const Position *position, const Weight *weights, int64_t *nodes);

/* For tuning: adds how often each weight counts for White, in a position without check. */
void bidding_count_terms(const Position *position, int counts[MAX_WEIGHTS]);
