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

/* The chance of a win is a logistic curve in the score: even at `midpoint`, and `spread` wide. Both move
 * in a straight line from a bare board to a full one. `luft-train fit` finds the four numbers. */
typedef struct {
    double midpoint[2];
    double spread[2];
} WdlModel;

/* From 0 for bare kings to 1 for both whole armies. */
double wdl_fullness(const Position *position);
double wdl_win_chance(const WdlModel *model, double fullness, Score score);
