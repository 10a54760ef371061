/* Which turns to search first. Exchange evaluation is no use here: White can take a guarded piece and leave.
 */
#pragma once

#include "games/superking/turns.h"

enum { KILLERS_A_PLY = 2, MAX_MERIT = 1 << 14 };

/* How often each quiet move, by its squares, has been part of a refutation. */
typedef struct {
    int16_t of[COLOR_COUNT][SQUARE_COUNT * SQUARE_COUNT];
} Merits;

/* Hands out a node's turns, the most promising first. */
typedef struct {
    SuperTurn *turns;
    int *priorities;
    int count;
    int picked;
} TurnQueue;

/* Roughly what a turn captures and promotes, in centipawns; 0 if it is quiet. */
int turn_gain(const Position *board, SuperTurn turn);

int turn_merit(const Merits *merits, Color side, SuperTurn turn);
void turn_reward(Merits *merits, Color side, SuperTurn turn, int bonus);

/* The order is: `first`, gains by size, the killers, then the rest by merit. */
void turn_queue_rank(TurnQueue *queue, const Position *board, const Merits *merits, SuperTurn first,
                     const SuperTurn killers[KILLERS_A_PLY]);
SuperTurn turn_queue_pick(TurnQueue *queue);
