#include "coach/puzzles/difficulty.h"

#include <math.h>

#include "coach/material.h"
#include "sys/numbers.h"

typedef enum {
    TERM_ONE,
    TERM_WEAK_SURPRISE,
    TERM_STRONG_SURPRISE,
    TERM_FIRST_SURPRISE,
    TERM_ROOT_OF_WEAK_SURPRISE,
    TERM_ROOT_OF_STRONG_SURPRISE,
    TERM_LENGTH,
    TERM_ONE_MOVE,
    TERM_MATE,
    TERM_CHECKS,
    TERM_CAPTURES,
    TERM_OFFERS,
    TERM_STARTS_WITH_CHECK,
    TERM_REPLIES,
    TERM_PIECES,
    TERM_BACK_RANK
} Term;

typedef enum { SUM_COUNT, SUM_X, SUM_Y, SUM_XX, SUM_YY, SUM_XY } Sum;

enum { WEAK_SOLVER = 1000, STRONG_SOLVER = 2200, EASIEST = 400, HARDEST = 3000 };

/* From `luft mine --fit`. */
static const double WEIGHTS[DIFFICULTY_TERMS] = {658, -81,  -18, -238, 735, 297, 76,  95,
                                                 -6,  -144, -54, -41,  -69, 44,  -11, -174};

static double surprise(Skill *skill, int rating, const Position *position, Move move)
{
    const GameRecord record = {.start = *position, .position = *position};
    Likely likely;

    skill_likely(skill, rating, &record, &likely);
    return -log(fmin(1, likely_chance(&likely, move) + 0.002));
}

static void measure(Skill *skill, const Puzzle *puzzle, double terms[DIFFICULTY_TERMS])
{
    const Themes themes = themes_of_solution(&puzzle->position, puzzle->moves, puzzle->length);
    const int moves = (puzzle->length + 1) / 2;

    for (int term = 0; term < DIFFICULTY_TERMS; term++)
        terms[term] = 0;
    for (int ply = 0; ply < puzzle->length; ply += 2) {
        const Position before = puzzle_position_at(puzzle, ply);
        const Position after = puzzle_position_at(puzzle, ply + 1);
        const Move move = puzzle->moves[ply];

        terms[TERM_WEAK_SURPRISE] += surprise(skill, WEAK_SOLVER, &before, move);
        terms[TERM_STRONG_SURPRISE] += surprise(skill, STRONG_SOLVER, &before, move);
        terms[TERM_CHECKS] += (double)position_in_check(&after) / moves;
        terms[TERM_CAPTURES] += (double)position_is_capture(&before, move) / moves;
        terms[TERM_OFFERS] += exchange_points(&before, move) < 0;
        if (ply == 0) {
            terms[TERM_FIRST_SURPRISE] = sqrt(terms[TERM_STRONG_SURPRISE]);
            terms[TERM_STARTS_WITH_CHECK] = position_in_check(&after);
            terms[TERM_REPLIES] = log(1 + moves_count(&after));
        }
    }
    terms[TERM_ONE] = 1;
    terms[TERM_ROOT_OF_WEAK_SURPRISE] = sqrt(terms[TERM_WEAK_SURPRISE]);
    terms[TERM_ROOT_OF_STRONG_SURPRISE] = sqrt(terms[TERM_STRONG_SURPRISE]);
    terms[TERM_LENGTH] = log(moves);
    terms[TERM_ONE_MOVE] = moves == 1;
    terms[TERM_MATE] = puzzle->goal == GOAL_MATE;
    terms[TERM_PIECES] = bits_count(position_occupied(&puzzle->position)) / 32.0;
    terms[TERM_BACK_RANK] = themes_include(themes, THEME_BACK_RANK_MATE);
}

int difficulty_estimate(Skill *skill, const Puzzle *puzzle)
{
    double terms[DIFFICULTY_TERMS];
    double rating = 0;

    measure(skill, puzzle, terms);
    for (int term = 0; term < DIFFICULTY_TERMS; term++)
        rating += WEIGHTS[term] * terms[term];
    return clamp_int((int)lround(rating), EASIEST, HARDEST);
}

void difficulty_learn(DifficultyFit *fit, Skill *skill, const Puzzle *puzzle)
{
    double terms[DIFFICULTY_TERMS + 1];

    measure(skill, puzzle, terms);
    terms[DIFFICULTY_TERMS] = puzzle->rating;
    for (int row = 0; row < DIFFICULTY_TERMS; row++) {
        for (int column = 0; column <= DIFFICULTY_TERMS; column++)
            fit->products[row][column] += terms[row] * terms[column];
    }
}

/* Gauss-Jordan on the normal equations. A little is added to the diagonal, so that no pivot is zero. */
void difficulty_solve(DifficultyFit *fit, double weights[DIFFICULTY_TERMS])
{
    for (int term = 0; term < DIFFICULTY_TERMS; term++)
        fit->products[term][term] += 0.1;
    for (int pivot = 0; pivot < DIFFICULTY_TERMS; pivot++) {
        for (int row = 0; row < DIFFICULTY_TERMS; row++) {
            const double factor = row == pivot ? 0 : fit->products[row][pivot] / fit->products[pivot][pivot];

            for (int column = 0; column <= DIFFICULTY_TERMS; column++)
                fit->products[row][column] -= factor * fit->products[pivot][column];
        }
    }
    for (int term = 0; term < DIFFICULTY_TERMS; term++)
        weights[term] = fit->products[term][DIFFICULTY_TERMS] / fit->products[term][term];
}

void difficulty_test(DifficultyFit *fit, Skill *skill, const Puzzle *puzzle)
{
    const double x = difficulty_estimate(skill, puzzle);
    const double y = puzzle->rating;
    const double added[] = {
        [SUM_COUNT] = 1, [SUM_X] = x, [SUM_Y] = y, [SUM_XX] = x * x, [SUM_YY] = y * y, [SUM_XY] = x * y};

    for (int sum = 0; sum < COUNT_OF(added); sum++)
        fit->sums[sum] += added[sum];
}

double difficulty_correlation(const DifficultyFit *fit)
{
    const double *sums = fit->sums;
    const double count = sums[SUM_COUNT];

    return (count * sums[SUM_XY] - sums[SUM_X] * sums[SUM_Y]) /
           sqrt((count * sums[SUM_XX] - sums[SUM_X] * sums[SUM_X]) *
                (count * sums[SUM_YY] - sums[SUM_Y] * sums[SUM_Y]));
}
