#include "engine/history.h"

#include "engine/parameters.h"
#include "sys/numbers.h"

static inline int16_t *quiet_entry(History *history, const Frame *frame, Move move)
{
    const bool flees = bits_contain(frame->threats.attacked, move_from(move));
    const bool dares = bits_contain(frame->threats.attacked, move_to(move));

    return &history->quiet[frame->position.side * 4 + flees * 2 + dares][move_squares(move)];
}

static inline int16_t *noisy_entry(History *history, const Frame *frame, Move move)
{
    const bool defended = bits_contain(frame->threats.attacked, move_to(move));

    return piece_to_entry(&history->noisy[position_victim(&frame->position, move)][defended], frame, move);
}

void history_age(History *history)
{
    for (int situation = 0; situation < QUIET_SITUATIONS; situation++) {
        int16_t *values = history->quiet[situation];

        for (int squares = 0; squares < SQUARE_COUNT * SQUARE_COUNT; squares++)
            values[squares] = (int16_t)(values[squares] * HISTORY_KEPT_1024 / 1024);
    }
}

void history_prefetch_continuation(const Frame *frame)
{
    for (PieceType type = PAWN; type <= KING; type++) {
        const int16_t *by_square = (*frame[-1].continuation)[piece_of(frame->position.side, type)];

        for (size_t square = 0; square < SQUARE_COUNT; square += CACHE_LINE / sizeof *by_square)
            __builtin_prefetch(by_square + square);
    }
}

int history_quiet_score(History *history, const Frame *frame, Move move)
{
    const int sixteenths = BUTTERFLY_WEIGHT_16 * *quiet_entry(history, frame, move) +
                           CONTINUATION_1_WEIGHT_16 * *piece_to_entry(frame[-1].continuation, frame, move) +
                           CONTINUATION_2_WEIGHT_16 * *piece_to_entry(frame[-2].continuation, frame, move) +
                           CONTINUATION_4_WEIGHT_16 * *piece_to_entry(frame[-4].continuation, frame, move);

    return sixteenths >> 4;
}

int history_noisy_score(History *history, const Frame *frame, Move move)
{
    return *noisy_entry(history, frame, move);
}

void history_reward_butterfly(History *history, const Frame *frame, Move move, int bonus)
{
    history_update(quiet_entry(history, frame, move), bonus);
}

static inline void reward_continuation(const Frame *earlier, const Frame *frame, Move move, int bonus)
{
    if (earlier->move != NO_MOVE)
        history_update(piece_to_entry(earlier->continuation, frame, move), bonus);
}

void history_reward_continuation(const Frame *frame, Move move, int bonus)
{
    const int share = bonus * HISTORY_CONTINUATION_1024 / 1024;

    reward_continuation(frame - 1, frame, move, share);
    reward_continuation(frame - 2, frame, move, share);
    reward_continuation(frame - 4, frame, move, share / 2);
}

void history_reward_quiet(History *history, const Frame *frame, Move move, int bonus)
{
    history_reward_butterfly(history, frame, move, bonus);
    history_reward_continuation(frame, move, bonus);
}

void history_reward_noisy(History *history, const Frame *frame, Move move, int bonus)
{
    history_update(noisy_entry(history, frame, move), bonus * HISTORY_NOISY_1024 / 1024);
}

int history_bonus(int depth)
{
    return min_int(HISTORY_BONUS_A_PLY * (2 * depth - 1) / 2, HISTORY_BONUS_LIMIT);
}

int history_penalty(int depth)
{
    return -min_int(HISTORY_PENALTY_A_PLY * (2 * depth - 1) / 2, HISTORY_PENALTY_LIMIT);
}
