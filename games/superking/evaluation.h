/* What a position between turns is worth: a sum of terms whose weights `luft tune` fits. */
#pragma once

#include "eval/score.h"
#include "games/weights.h"
#include "movegen/position.h"

/* The score that stands for odds of e to 1. */
enum { SUPER_SCORE_SCALE = 300 };

extern const WeightGroup SUPER_WEIGHT_GROUPS[];
extern const Weight SUPER_WEIGHTS[MAX_WEIGHTS];

/* For the side to move. */
Score super_evaluate(const Position *board, const Weight *weights);

/* Adds how often each term applies to `counts`, and returns how many terms there are. Their weights are from
 * White's side. */
int super_count_terms(const Position *board, int counts[MAX_WEIGHTS]);
