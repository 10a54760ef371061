#include "eval/wdl.h"

#include <math.h>

#include "movegen/game_record.h"
#include "movegen/moves.h"
#include "sys/numbers.h"

static const WdlModel FITTED_MODEL = {.midpoint = {121, 70}, .spread = {14, 46}};

double wdl_fullness(const Position *position)
{
    enum { POINTS_AT_START = 78 };
    int points = 0;

    for (PieceType type = PAWN; type < KING; type++)
        points += PIECE_POINTS[type] * bits_count(position->by_type[type]);
    return fmin(1, (double)points / POINTS_AT_START);
}

double wdl_win_chance(const WdlModel *model, double fullness, Score score)
{
    const double midpoint = model->midpoint[0] + (model->midpoint[1] - model->midpoint[0]) * fullness;
    const double spread = model->spread[0] + (model->spread[1] - model->spread[0]) * fullness;

    return 1 / (1 + exp((midpoint - score) / spread));
}

/* The curve is fitted on whole games, where fortresses are too rare to show. */
static int permille_won(double fullness, Score score)
{
    enum { BEYOND_ANY_FORTRESS = 800, NEARLY_SURE = 990 };
    const int permille = (int)lround(1000 * wdl_win_chance(&FITTED_MODEL, fullness, score));

    return score < BEYOND_ANY_FORTRESS ? min_int(permille, NEARLY_SURE) : permille;
}

Wdl wdl_of(const Position *position, Score score)
{
    const double fullness = wdl_fullness(position);
    const int win = permille_won(fullness, score);
    const int loss = permille_won(fullness, -score);

    if ((score == SCORE_DRAW && moves_count(position) == 0) || material_is_insufficient(position))
        return (Wdl){0, 1000, 0};
    return (Wdl){win, 1000 - win - loss, loss};
}
