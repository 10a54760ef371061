#include "coach/accuracy.h"

#include <math.h>

#include "sys/numbers.h"

enum { LARGEST_SCORE = 1000, PLIES_A_WINDOW_STEP = 10, NARROWEST_WINDOW = 2, WIDEST_WINDOW = 8 };

/* Gentler than wdl_of, since people do not convert a pawn as surely as engines do. */
double expected_score(Score score)
{
    return 1 / (1 + exp(-0.00368208 * clamp_int(score, -LARGEST_SCORE, LARGEST_SCORE)));
}

double accuracy_of_move(double loss)
{
    return fmin(100, fmax(0, 103.1668 * exp(-4.354 * loss) - 2.1669));
}

/* White's expected score in per cent, before the judged move `index`, or after the last. */
static double standing_at(const ReviewedMove *moves, int index)
{
    const ReviewedMove *move = &moves[max_int(index - 1, 0)];
    const Score score = index == 0 ? move->best.score : move->played.score;

    return 100 * expected_score(move->position.side == WHITE ? score : -score);
}

/* How much the game swings in the window that ends with this move: sharp moments count for more. */
static double weight_of(const ReviewedMove *moves, int count, int index)
{
    const int width =
        min_int(clamp_int(count / PLIES_A_WINDOW_STEP, NARROWEST_WINDOW, WIDEST_WINDOW), count + 1);
    const int first = max_int(0, index + 2 - width);
    double sum = 0;
    double squares = 0;

    for (int i = first; i < first + width; i++) {
        sum += standing_at(moves, i);
        squares += standing_at(moves, i) * standing_at(moves, i);
    }
    return fmin(12, fmax(0.5, sqrt(fmax(0, squares / width - sum * sum / (width * width)))));
}

double accuracy_of_side(const Review *review, Color side)
{
    const ReviewedMove *moves = review->moves + review->first_judged;
    const int count = review->move_count - review->first_judged;
    double weighted = 0;
    double weights = 0;
    double reciprocals = 0;
    int own = 0;

    for (int i = 0; i < count; i++) {
        if (moves[i].position.side != side)
            continue;

        const double accuracy = accuracy_of_move(moves[i].loss);
        const double weight = weight_of(moves, count, i);
        weighted += weight * accuracy;
        weights += weight;
        reciprocals += 1 / fmax(1, accuracy);
        own++;
    }
    return (weighted / weights + own / reciprocals) / 2;
}
