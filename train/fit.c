/* Fits the model in eval/wdl.c to games, by maximum likelihood. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "eval/wdl.h"
#include "train/commands.h"
#include "train/games_file.h"

enum {
    LARGEST_SCORE = 500,
    SCORE_STEP = 10,
    SCORE_BINS = 2 * LARGEST_SCORE / SCORE_STEP + 1,
    FULLNESS_STEPS = 13,
    FIRST_STEP = 32
};

static const double LAST_STEP = 0.1;

/* How many positions of each kind ended in each result for the side to move. */
typedef struct {
    int64_t counts[FULLNESS_STEPS + 1][SCORE_BINS][WHITE_WON + 1];
    int64_t games;
    int64_t positions;
} Tally;

static void tally_game(void *context, const RecordedGame *game)
{
    Tally *tally = context;
    Position position = game->start;

    for (int ply = 0; ply < game->length; position_advance(&position, game->labels[ply++].move)) {
        if (abs(game->labels[ply].score) > LARGEST_SCORE)
            continue;

        const long fullness = lround(wdl_fullness(&position) * FULLNESS_STEPS);
        const int score = (game->labels[ply].score + LARGEST_SCORE + SCORE_STEP / 2) / SCORE_STEP;
        tally->counts[fullness][score][position.side == WHITE ? game->result : WHITE_WON - game->result]++;
        tally->positions++;
    }
    tally->games++;
}

static double log_likelihood(const Tally *tally, const WdlModel *model)
{
    const double smallest_chance = 1e-9;
    double sum = 0;

    for (int fullness = 0; fullness <= FULLNESS_STEPS; fullness++) {
        for (int bin = 0; bin < SCORE_BINS; bin++) {
            const Score score = bin * SCORE_STEP - LARGEST_SCORE;
            const double win = wdl_win_chance(model, (double)fullness / FULLNESS_STEPS, score);
            const double loss = wdl_win_chance(model, (double)fullness / FULLNESS_STEPS, -score);
            const double chances[] = {loss, 1 - win - loss, win};

            for (int result = 0; result < COUNT_OF(chances); result++)
                sum += (double)tally->counts[fullness][bin][result] *
                       log(fmax(chances[result], smallest_chance));
        }
    }
    return sum;
}

/* Tries each number a step up and a step down, and returns whether any change helped. */
static bool improve(const Tally *tally, WdlModel *model, double step)
{
    double *const numbers[] = {&model->midpoint[0], &model->midpoint[1], &model->spread[0],
                               &model->spread[1]};
    const double first = log_likelihood(tally, model);
    double best = first;

    for (int i = 0; i < 2 * COUNT_OF(numbers); i++) {
        double *number = numbers[i / 2];
        const double before = *number;

        *number = fmin(fmax(before + (i % 2 == 0 ? step : -step), 1), 2 * LARGEST_SCORE);
        const double likelihood = log_likelihood(tally, model);
        if (likelihood > best)
            best = likelihood;
        else
            *number = before;
    }
    return best > first;
}

static ExitCode run_fit(const Arguments *arguments, Error *error)
{
    Tally tally = {0};
    WdlModel model = {{100, 100}, {100, 100}};

    for (int i = 0; i < arguments->operand_count; i++) {
        if (!games_file_visit(arguments->operands[i], tally_game, &tally, error))
            return EXIT_BAD_INPUT;
    }
    if (tally.positions == 0)
        return BAD_INPUT(error, "fit needs files with some games in them");

    double step = FIRST_STEP;
    while (step > LAST_STEP)
        step /= improve(&tally, &model, step) ? 1 : 2;
    printf("%" PRId64 " games, %" PRId64 " positions\n{.midpoint = {%.0f, %.0f}, .spread = {%.0f, %.0f}}\n",
           tally.games, tally.positions, model.midpoint[0], model.midpoint[1], model.spread[0],
           model.spread[1]);
    return EXIT_DONE;
}

const Command FIT_COMMAND = {
    .name = "fit",
    .operands = "GAMES...",
    .summary = "Fit win, draw and loss chances to games that Luft played",
    .details = "It prints the value for FITTED_MODEL in eval/wdl.c.",
    .examples = "luft-train fit data/own-*.games",
    .run = run_fit,
};
