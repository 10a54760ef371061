/* The history heuristic: what a thread learns as it searches about which moves tend to be good. */
#pragma once

#include "engine/frame.h"

enum { LARGEST_HISTORY = 1 << 14, FRAMES_BEFORE_ROOT = 4, QUIET_SITUATIONS = COLOR_COUNT * 2 * 2 };

typedef struct {
    /* Butterfly history: by side, by whether the origin and the target are attacked, and by both squares. */
    int16_t quiet[QUIET_SITUATIONS][SQUARE_COUNT * SQUARE_COUNT];
    /* Capture history: by victim, and by whether it is defended. */
    PieceToHistory noisy[PIECE_TYPE_COUNT + 1][2];
    /* Continuation history, by an earlier move: whether it was quiet, its piece and its target. NO_PIECE is
     * for a pass. */
    PieceToHistory continuation[2][PIECE_COUNT + 1][SQUARE_COUNT];
} History;

/* Between searches: what was good at the last root is less sure to be good at this one. */
void history_age(History *history);

/* History gravity: the nearer a value is to its limit, the less it grows and the faster it falls. */
static inline void history_update(int16_t *value, int bonus)
{
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / LARGEST_HISTORY);
}

/* Asks for what the side to move will need to know of its replies to the last move. */
void history_prefetch_continuation(const Frame *frame);

/* These need the frame's threats. */
int history_quiet_score(History *history, const Frame *frame, Move move);
int history_noisy_score(History *history, const Frame *frame, Move move);
void history_reward_quiet(History *history, const Frame *frame, Move move, int bonus);
void history_reward_noisy(History *history, const Frame *frame, Move move, int bonus);

/* The two halves of a quiet move's reward: for the move itself, and for it as a reply. */
void history_reward_butterfly(History *history, const Frame *frame, Move move, int bonus);
void history_reward_continuation(const Frame *frame, Move move, int bonus);

/* The size of a reward for a success, and of a penalty for a failure, at this depth. */
int history_bonus(int depth);
int history_penalty(int depth);
