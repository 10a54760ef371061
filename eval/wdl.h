/* What a score means in games between strong engines. */
#pragma once

#include "eval/score.h"
#include "movegen/position.h"

/* In thousandths, adding up to 1000. */
typedef struct {
    int win;
    int draw;
    int loss;
} Wdl;

Wdl wdl_of(const Position *position, Score score);
