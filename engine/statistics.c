#include "engine/statistics.h"

#include "engine/parameters.h"
#include "sys/numbers.h"

enum { LARGEST_VALUE = 1 << 14 };

/* The nearer a value is to its limit, the less it grows and the faster it falls: old lessons fade. */
static inline void nudge(int16_t *value, int bonus)
{
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / LARGEST_VALUE);
}

static inline int16_t *arrival_entry(ArrivalTable *table, const Frame *frame, Move move)
{
    return &(*table)[position_mover(&frame->position, move)][move_to(move)];
}

static inline int16_t *quiet_entry(Statistics *statistics, const Frame *frame, Move move)
{
    const bool flees = bits_contain(frame->threats.attacked, move_from(move));
    const bool dares = bits_contain(frame->threats.attacked, move_to(move));

    return &statistics->quiet[frame->position.side][flees][dares][move_squares(move)];
}

static inline int16_t *noisy_entry(Statistics *statistics, const Frame *frame, Move move)
{
    const bool defended = bits_contain(frame->threats.attacked, move_to(move));

    return arrival_entry(&statistics->noisy[position_victim(&frame->position, move)][defended], frame, move);
}

void statistics_note_move(Statistics *statistics, Frame *frame, Move move)
{
    const Piece mover = move == NO_MOVE ? NO_PIECE : position_mover(&frame->position, move);

    frame->move = move;
    frame->move_is_quiet = move != NO_MOVE && !position_is_noisy(&frame->position, move);
    frame->replies = &statistics->replies[frame->move_is_quiet][mover][move_to(move)];
    frame->corrections = &statistics->move_corrections[mover][move_to(move)];
}

int statistics_quiet_score(Statistics *statistics, const Frame *frame, Move move)
{
    return *quiet_entry(statistics, frame, move) + *arrival_entry(frame[-1].replies, frame, move) +
           *arrival_entry(frame[-2].replies, frame, move) +
           *arrival_entry(frame[-4].replies, frame, move) / 2;
}

int statistics_noisy_score(Statistics *statistics, const Frame *frame, Move move)
{
    return *noisy_entry(statistics, frame, move);
}

void statistics_reward_squares(Statistics *statistics, const Frame *frame, Move move, int bonus)
{
    nudge(quiet_entry(statistics, frame, move), bonus);
}

static inline void reward_reply_to(const Frame *earlier, const Frame *frame, Move move, int bonus)
{
    if (earlier->move != NO_MOVE)
        nudge(arrival_entry(earlier->replies, frame, move), bonus);
}

void statistics_reward_reply(const Frame *frame, Move move, int bonus)
{
    reward_reply_to(frame - 1, frame, move, bonus);
    reward_reply_to(frame - 2, frame, move, bonus);
    reward_reply_to(frame - 4, frame, move, bonus / 2);
}

void statistics_reward_quiet(Statistics *statistics, const Frame *frame, Move move, int bonus)
{
    statistics_reward_squares(statistics, frame, move, bonus);
    statistics_reward_reply(frame, move, bonus);
}

void statistics_reward_noisy(Statistics *statistics, const Frame *frame, Move move, int bonus)
{
    nudge(noisy_entry(statistics, frame, move), bonus);
}

int statistics_bonus(int depth)
{
    return min_int(HISTORY_BONUS_A_PLY * (2 * depth - 1) / 2, HISTORY_BONUS_LIMIT);
}

int statistics_penalty(int depth)
{
    return -min_int(HISTORY_PENALTY_A_PLY * (2 * depth - 1) / 2, HISTORY_PENALTY_LIMIT);
}

static inline int16_t *pawn_correction(Statistics *statistics, const Position *position)
{
    return &statistics->pawn_corrections[position->pawn_key % CORRECTION_SLOTS][position->side];
}

static inline int16_t *piece_correction(Statistics *statistics, const Position *position, Color color)
{
    return &statistics
                ->piece_corrections[color][position->piece_keys[color] % CORRECTION_SLOTS][position->side];
}

/* For the pair of moves that led to the frame. */
static inline int16_t *move_correction(const Frame *frame)
{
    return arrival_entry(frame[-2].corrections, frame - 1, frame[-1].move);
}

Score statistics_correction(Statistics *statistics, const Frame *frame)
{
    const Position *position = &frame->position;
    int sum = CORRECTION_PAWNS * *pawn_correction(statistics, position) +
              CORRECTION_PIECES * (*piece_correction(statistics, position, WHITE) +
                                   *piece_correction(statistics, position, BLACK));

    if (frame[-1].move != NO_MOVE)
        sum += CORRECTION_MOVES * *move_correction(frame);
    return sum / LARGEST_VALUE;
}

void statistics_learn_correction(Statistics *statistics, const Frame *frame, int depth, Score error)
{
    const int bonus = clamp_int(error * depth * CORRECTION_RATE, -LARGEST_VALUE / 4, LARGEST_VALUE / 4);

    nudge(pawn_correction(statistics, &frame->position), bonus);
    nudge(piece_correction(statistics, &frame->position, WHITE), bonus);
    nudge(piece_correction(statistics, &frame->position, BLACK), bonus);
    if (frame[-1].move != NO_MOVE)
        nudge(move_correction(frame), bonus);
}
