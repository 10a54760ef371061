/* What a thread learns as it searches about which moves tend to be good ("history"). */
#pragma once

#include "engine/frame.h"

enum { LARGEST_STATISTIC = 1 << 14, FRAMES_BEFORE_ROOT = 4, QUIET_SITUATIONS = COLOR_COUNT * 2 * 2 };

typedef struct {
    /* By side, by whether the origin and the target are attacked, and by both squares. */
    int16_t quiet[QUIET_SITUATIONS][SQUARE_COUNT * SQUARE_COUNT];
    /* By victim, and by whether it is defended. */
    ArrivalTable noisy[PIECE_TYPE_COUNT + 1][2];
    /* By an earlier move: whether it was quiet, its piece and its target. NO_PIECE is for a pass. */
    ArrivalTable replies[2][PIECE_COUNT + 1][SQUARE_COUNT];
} Statistics;

/* Between searches: what was good at the last root is less sure to be good at this one. */
void statistics_age(Statistics *statistics);

/* The nearer a value is to its limit, the less it grows and the faster it falls: old lessons fade. */
static inline void statistic_nudge(int16_t *value, int bonus)
{
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / LARGEST_STATISTIC);
}

/* Asks for what the side to move will need to know of its replies to the last move. */
void statistics_prefetch_replies(const Frame *frame);

/* These need the frame's threats. */
int statistics_quiet_score(Statistics *statistics, const Frame *frame, Move move);
int statistics_noisy_score(Statistics *statistics, const Frame *frame, Move move);
void statistics_reward_quiet(Statistics *statistics, const Frame *frame, Move move, int bonus);
void statistics_reward_noisy(Statistics *statistics, const Frame *frame, Move move, int bonus);

/* The two halves of a quiet move's reward: for the move itself, and for it as a reply. */
void statistics_reward_squares(Statistics *statistics, const Frame *frame, Move move, int bonus);
void statistics_reward_reply(const Frame *frame, Move move, int bonus);

/* The size of a reward for a success, and of a penalty for a failure, at this depth. */
int statistics_bonus(int depth);
int statistics_penalty(int depth);
