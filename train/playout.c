#include "train/playout.h"

#include <stdlib.h>

#include "movegen/see.h"

enum {
    MOVES_COMPARED = 3,
    MOST_EXTRA_PLIES = 8,
    DECIDED_SCORE = 320,
    DECIDED_KEPT_ONE_IN = 3,
    MIDDLEGAME_MEN = 22,
    SHUFFLING_PLIES = 24 /* without a capture or a pawn move */
};

/* The one with the largest victim, or NO_MOVE. */
static Move winning_capture(const Position *position)
{
    Move moves[MAX_MOVES];
    Move best = NO_MOVE;
    int best_value = -1;

    for (int i = moves_noisy(position, moves) - 1; i >= 0; i--) {
        const int value = SEE_VALUES[position_victim(position, moves[i])];

        if (value > best_value && see_at_least(position, moves[i], 1)) {
            best = moves[i];
            best_value = value;
        }
    }
    return best;
}

bool position_is_quiet(const Position *position)
{
    return !position_in_check(position) && winning_capture(position) == NO_MOVE;
}

/* The best of a few random moves that lose nothing. An even trade that comes up is made half the time. */
static Move plausible_move(Engine *judge, const Position *position, Rng *rng)
{
    Move best = NO_MOVE;
    Score best_score = -SCORE_INFINITE;
    MoveList left;
    Position after;

    moves_legal(position, &left);
    for (int compared = 0; compared < MOVES_COMPARED && left.count > 0;) {
        const Move move = take_random_move(&left, rng);

        if (!see_at_least(position, move, 0))
            continue;
        if (position_is_capture(position, move) && rng_below(rng, 2) == 0)
            return move;
        best = best == NO_MOVE ? move : best;
        position_play(&after, position, move);
        if (!position_is_quiet(&after))
            continue;

        const Score score = -engine_evaluate(judge, &after);
        compared++;
        if (score > best_score) {
            best = move;
            best_score = score;
        }
    }
    return best;
}

bool playout_run(Engine *judge, Position *position, int plies, Rng *rng)
{
    for (int ply = 0; ply < plies + MOST_EXTRA_PLIES; ply++) {
        Move move = winning_capture(position);

        if (move == NO_MOVE && ply >= plies && !position_in_check(position))
            return true;
        move = move != NO_MOVE ? move : plausible_move(judge, position, rng);
        if (move == NO_MOVE)
            return false;
        position_advance(position, move);
    }
    return false;
}

bool playout_goes_on(Engine *judge, const Position *position, Rng *rng)
{
    return abs(engine_evaluate(judge, position)) < DECIDED_SCORE || rng_below(rng, DECIDED_KEPT_ONE_IN) == 0;
}

/* Games spend most of their plies in endings and in won positions, but are decided before those. */
int playouts_deserved(const Position *position, int score, Rng *rng)
{
    if (position->halfmove_clock > SHUFFLING_PLIES)
        return 0;
    if (abs(score) >= DECIDED_SCORE)
        return rng_below(rng, DECIDED_KEPT_ONE_IN) == 0;
    return bits_count(position_occupied(position)) >= MIDDLEGAME_MEN ? 2 : 1;
}
