#include "engine/picker.h"

#include <assert.h>

#include "engine/parameters.h"
#include "movegen/see.h"
#include "sys/numbers.h"

/* Few nodes have more moves than the usual numbers. */
enum { INDEX_RANGE = 512, USUAL_NOISY = 4, USUAL_QUIETS = 40, NO_RANK = INT32_MIN };
static_assert((int)MAX_MOVES <= (int)INDEX_RANGE, "a rank has room for any index");

void picker_start(Picker *picker, History *history, const TranspositionTable *tt, const Frame *frame,
                  Move tt_move, Picking picking)
{
    const Position *position = &frame->position;
    const bool usable = tt_move != NO_MOVE && (picking == PICK_ALL || position_is_noisy(position, tt_move)) &&
                        move_is_legal(position, tt_move);

    picker->history = history;
    picker->tt = tt;
    picker->frame = frame;
    picker->picking = picking;
    picker->stage = usable ? STAGE_TT_MOVE : STAGE_GENERATE_NOISY;
    picker->skips_quiets = picking == PICK_NOISY;
    picker->tt_move = usable ? tt_move : NO_MOVE;
    picker->killer = NO_MOVE;
    picker->bad_count = 0;
    picker->bad_next = 0;
    if (picking == PICK_ALL)
        history_prefetch_continuation(frame);
}

static inline int noisy_score(const Picker *picker, Move move)
{
    const int promotion = move_kind(move) == MOVE_PROMOTE_QUEEN ? SEE_VALUES[QUEEN] : 0;

    return VICTIM_WEIGHT * (SEE_VALUES[position_victim(&picker->frame->position, move)] + promotion) +
           history_noisy_score(picker->history, picker->frame, move);
}

static inline int quiet_score(const Picker *picker, Move move)
{
    const Frame *frame = picker->frame;
    const Bitboard danger = frame->threats.by_lesser[piece_type(position_mover(&frame->position, move))];
    const int escape = bits_contain(danger, move_from(move)) - bits_contain(danger, move_to(move));

    return history_quiet_score(picker->history, frame, move) + THREAT_ORDER_BONUS * escape +
           CHECK_ORDER_BONUS * frame_move_checks(frame, move);
}

ALWAYS_INLINE void rank_moves(Picker *picker, int count, int usual_count, int (*score)(const Picker *, Move))
{
    for (int i = 0; i < usual_count; i++)
        picker->ranks[i] = NO_RANK;
    for (int i = 0; i < count; i++)
        picker->ranks[i] = score(picker, picker->moves[i]) * INDEX_RANGE + i;
    picker->waiting = count;
}

static inline void generate_noisy(Picker *picker)
{
    const Position *position = &picker->frame->position;
    const int count = moves_noisy(position, picker->moves);

    rank_moves(picker, count, USUAL_NOISY, noisy_score);
    for (int i = 0; i < count; i++)
        tt_prefetch_after(picker->tt, position, picker->moves[i]);
}

/* A maximum over a fixed length has no branch to mispredict, and the rank itself says where the move is. */
ALWAYS_INLINE Move take_best(Picker *picker, int usual_count)
{
    int32_t best = NO_RANK;

    for (int i = 0; i < usual_count; i++)
        best = max_int(best, picker->ranks[i]);
    for (int i = usual_count; i < picker->waiting; i++)
        best = max_int(best, picker->ranks[i]);

    /* The last move takes over the place, and so the index, of the one that leaves. */
    const int index = best & (INDEX_RANGE - 1);
    const int last = --picker->waiting;
    const Move move = picker->moves[index];
    picker->moves[index] = picker->moves[last];
    picker->ranks[index] = picker->ranks[last] - last + index;
    picker->ranks[last] = NO_RANK;
    return move;
}

static inline Move next_good_noisy(Picker *picker)
{
    while (picker->waiting > 0) {
        const Move move = take_best(picker, USUAL_NOISY);

        if (move == picker->tt_move)
            continue;
        if (picker->picking == PICK_NOISY ||
            see_at_least(&picker->frame->position, move,
                         -history_noisy_score(picker->history, picker->frame, move) / SEE_HISTORY_DIVISOR -
                             SEE_GOOD_MARGIN))
            return move;
        picker->bad[picker->bad_count++] = move;
    }
    return NO_MOVE;
}

static inline Move usable_killer(const Picker *picker)
{
    const Position *position = &picker->frame->position;
    const Move killer = picker->frame->killer;

    if (picker->skips_quiets || killer == NO_MOVE || killer == picker->tt_move)
        return NO_MOVE;
    return !position_is_noisy(position, killer) && move_is_legal(position, killer) ? killer : NO_MOVE;
}

static inline Move next_quiet(Picker *picker)
{
    while (!picker->skips_quiets && picker->waiting > 0) {
        const Move move = take_best(picker, USUAL_QUIETS);

        if (move != picker->tt_move && move != picker->killer)
            return move;
    }
    return NO_MOVE;
}

Move picker_next(Picker *picker)
{
    const Position *position = &picker->frame->position;
    Move move;

    switch (picker->stage) {
    case STAGE_TT_MOVE:
        picker->stage = STAGE_GENERATE_NOISY;
        return picker->tt_move;
    case STAGE_GENERATE_NOISY:
        generate_noisy(picker);
        picker->stage = STAGE_GOOD_NOISY;
        FALL_THROUGH;
    case STAGE_GOOD_NOISY:
        move = next_good_noisy(picker);
        if (move != NO_MOVE)
            return move;
        picker->stage = STAGE_GENERATE_QUIET;
        picker->killer = usable_killer(picker);
        if (picker->killer != NO_MOVE)
            return picker->killer;
        FALL_THROUGH;
    case STAGE_GENERATE_QUIET:
        if (!picker->skips_quiets)
            rank_moves(picker, moves_quiet(position, picker->moves), USUAL_QUIETS, quiet_score);
        picker->stage = STAGE_QUIET;
        FALL_THROUGH;
    case STAGE_QUIET:
        move = next_quiet(picker);
        if (move != NO_MOVE)
            return move;
        picker->stage = STAGE_BAD_NOISY;
        FALL_THROUGH;
    default:
        return picker->bad_next < picker->bad_count ? picker->bad[picker->bad_next++] : NO_MOVE;
    }
}
