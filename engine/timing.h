/* How long to think. Nothing here reads a clock. */
#pragma once

#include "engine/search_types.h"

/* Both count from when the search began; NO_LIMIT if there is none. */
typedef struct {
    Milliseconds soft; /* start no new iteration after about this long */
    Milliseconds hard; /* stop at once */
} TimeBudget;

TimeBudget timing_budget(const SearchLimits *limits);

/* How sure the search is of its move, after an iteration. */
typedef struct {
    int stable_iterations; /* with the same best move */
    int effort_1024;       /* the best move's share of all nodes */
    Score score_drop;      /* against earlier iterations */
} Confidence;

/* The soft limit, shortened for an obvious move and stretched for a doubtful one. */
Milliseconds timing_soft_limit(TimeBudget budget, Confidence confidence);
