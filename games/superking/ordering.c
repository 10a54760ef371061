#include "games/superking/ordering.h"

#include <stdlib.h>

enum {
    KILLER_PRIORITY = 1 << 16,
    GAIN_PRIORITY = 1 << 17,
    FIRST_PRIORITY = 1 << 30,
    /* Past this many a refutation is unlikely, and with several queens there are thousands of turns. */
    SORTED_TURNS = 48
};

/* By the piece's owner. Whatever White has moves twice, and is worth that much more. */
static const int WORTH[COLOR_COUNT][PIECE_TYPE_COUNT + 1] = {
    [WHITE] = {400, 900, 900, 1400, 2000},
    [BLACK] = {100, 300, 300, 500, 900},
};

static int move_gain(Color side, Move move, PieceType victim)
{
    return WORTH[opponent_of(side)][victim] +
           (move_kind(move) == MOVE_PROMOTE_QUEEN ? WORTH[side][QUEEN] - WORTH[side][PAWN] : 0);
}

int turn_gain(const Position *board, SuperTurn turn)
{
    const int gain = move_gain(board->side, turn.first, position_victim(board, turn.first));

    if (turn.second == NO_MOVE)
        return gain;

    const Square to = move_to(turn.second);
    const bool captures = bits_contain(board->by_color[BLACK], to);
    return gain + move_gain(WHITE, turn.second, captures ? piece_type(board->board[to]) : NO_PIECE_TYPE);
}

/* Two moves of one piece count as one longer move, since the road between does not matter. */
static void merit_slots(SuperTurn turn, int slots[2])
{
    slots[0] = slots[1] = move_squares(turn.first);
    if (turn.second == NO_MOVE)
        return;
    if (move_from(turn.second) == move_to(turn.first))
        slots[0] = slots[1] = move_squares(move_of(move_from(turn.first), move_to(turn.second), MOVE_NORMAL));
    else
        slots[1] = move_squares(turn.second);
}

int turn_merit(const Merits *merits, Color side, SuperTurn turn)
{
    int slots[2];

    merit_slots(turn, slots);
    return (merits->of[side][slots[0]] + merits->of[side][slots[1]]) / 2;
}

void turn_reward(Merits *merits, Color side, SuperTurn turn, int bonus)
{
    int slots[2];

    merit_slots(turn, slots);
    for (int i = slots[0] == slots[1]; i < 2; i++) {
        int16_t *merit = &merits->of[side][slots[i]];

        *merit += bonus - *merit * abs(bonus) / MAX_MERIT;
    }
}

void turn_queue_rank(TurnQueue *queue, const Position *board, const Merits *merits, SuperTurn first,
                     const SuperTurn killers[KILLERS_A_PLY])
{
    for (int i = 0; i < queue->count; i++) {
        const SuperTurn turn = queue->turns[i];
        const int gain = turn_gain(board, turn);
        int *priority = &queue->priorities[i];

        if (turns_equal(turn, first))
            *priority = FIRST_PRIORITY;
        else if (gain > 0)
            *priority = GAIN_PRIORITY + gain * MAX_MERIT + turn_merit(merits, board->side, turn);
        else if (turns_equal(turn, killers[0]) || turns_equal(turn, killers[1]))
            *priority = KILLER_PRIORITY + turns_equal(turn, killers[0]);
        else
            *priority = turn_merit(merits, board->side, turn);
    }
}

SuperTurn turn_queue_pick(TurnQueue *queue)
{
    const int next = queue->picked++;
    int best = next;

    for (int i = next + 1; next < SORTED_TURNS && i < queue->count; i++)
        best = queue->priorities[i] > queue->priorities[best] ? i : best;

    const SuperTurn turn = queue->turns[best];
    queue->turns[best] = queue->turns[next];
    queue->priorities[best] = queue->priorities[next];
    queue->turns[next] = turn;
    return turn;
}
