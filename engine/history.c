#include "engine/history.h"

#include "engine/parameters.h"
#include "sys/numbers.h"

static inline int16_t *quiet_entry(Statistics *statistics, const Frame *frame, Move move)
{
    const bool flees = bits_contain(frame->threats.attacked, move_from(move));
    const bool dares = bits_contain(frame->threats.attacked, move_to(move));

    return &statistics->quiet[frame->position.side * 4 + flees * 2 + dares][move_squares(move)];
}

static inline int16_t *noisy_entry(Statistics *statistics, const Frame *frame, Move move)
{
    const bool defended = bits_contain(frame->threats.attacked, move_to(move));

    return arrival_entry(&statistics->noisy[position_victim(&frame->position, move)][defended], frame, move);
}

void statistics_age(Statistics *statistics)
{
    for (int situation = 0; situation < QUIET_SITUATIONS; situation++) {
        int16_t *values = statistics->quiet[situation];

        for (int squares = 0; squares < SQUARE_COUNT * SQUARE_COUNT; squares++)
            values[squares] = (int16_t)(values[squares] * HISTORY_KEPT_1024 / 1024);
    }
}

void statistics_prefetch_replies(const Frame *frame)
{
    for (PieceType type = PAWN; type <= KING; type++) {
        const int16_t *by_square = (*frame[-1].replies)[piece_of(frame->position.side, type)];

        for (size_t square = 0; square < SQUARE_COUNT; square += CACHE_LINE / sizeof *by_square)
            __builtin_prefetch(by_square + square);
    }
}

int statistics_quiet_score(Statistics *statistics, const Frame *frame, Move move)
{
    const int sixteenths = WEIGHT_SQUARES_16 * *quiet_entry(statistics, frame, move) +
                           WEIGHT_REPLY_16 * *arrival_entry(frame[-1].replies, frame, move) +
                           WEIGHT_FOLLOW_UP_16 * *arrival_entry(frame[-2].replies, frame, move) +
                           WEIGHT_PLAN_16 * *arrival_entry(frame[-4].replies, frame, move);

    return sixteenths >> 4;
}

int statistics_noisy_score(Statistics *statistics, const Frame *frame, Move move)
{
    return *noisy_entry(statistics, frame, move);
}

void statistics_reward_squares(Statistics *statistics, const Frame *frame, Move move, int bonus)
{
    statistic_nudge(quiet_entry(statistics, frame, move), bonus);
}

static inline void reward_reply_to(const Frame *earlier, const Frame *frame, Move move, int bonus)
{
    if (earlier->move != NO_MOVE)
        statistic_nudge(arrival_entry(earlier->replies, frame, move), bonus);
}

void statistics_reward_reply(const Frame *frame, Move move, int bonus)
{
    const int share = bonus * HISTORY_REPLY_1024 / 1024;

    reward_reply_to(frame - 1, frame, move, share);
    reward_reply_to(frame - 2, frame, move, share);
    reward_reply_to(frame - 4, frame, move, share / 2);
}

void statistics_reward_quiet(Statistics *statistics, const Frame *frame, Move move, int bonus)
{
    statistics_reward_squares(statistics, frame, move, bonus);
    statistics_reward_reply(frame, move, bonus);
}

void statistics_reward_noisy(Statistics *statistics, const Frame *frame, Move move, int bonus)
{
    statistic_nudge(noisy_entry(statistics, frame, move), bonus * HISTORY_NOISY_1024 / 1024);
}

int statistics_bonus(int depth)
{
    return min_int(HISTORY_BONUS_A_PLY * (2 * depth - 1) / 2, HISTORY_BONUS_LIMIT);
}

int statistics_penalty(int depth)
{
    return -min_int(HISTORY_PENALTY_A_PLY * (2 * depth - 1) / 2, HISTORY_PENALTY_LIMIT);
}
