#include "engine/corrections.h"

#include "engine/history.h"
#include "engine/parameters.h"
#include "sys/numbers.h"

static inline Key minor_key(const Position *position)
{
    const Bitboard minors = position->by_type[KNIGHT] | position->by_type[BISHOP] | position->by_type[KING];

    return ((minors & position->by_color[WHITE]) * 0x9e3779b97f4a7c15U + minors * 0xbf58476d1ce4e5b9U) >> 50;
}

ALWAYS_INLINE int16_t *entry_for(Corrections *corrections, const Position *position, CorrectionKey kind)
{
    const Key keys[] = {position->pawn_key, position->piece_keys[WHITE], position->piece_keys[BLACK],
                        minor_key(position)};

    return &corrections->by_key[kind][keys[kind] % CORRECTION_SLOTS][position->side];
}

/* For the last move, together with the one that was made `back` plies before the frame. */
static inline int16_t *entry_after(const Frame *frame, int back)
{
    return piece_to_entry(frame[-back].corrections, frame - 1, frame[-1].move);
}

void corrections_prefetch(Corrections *corrections, const Frame *frame)
{
    for (CorrectionKey kind = 0; kind < CORRECTION_KEY_COUNT; kind++)
        __builtin_prefetch(entry_for(corrections, &frame->position, kind));
    __builtin_prefetch(entry_after(frame, 2));
    __builtin_prefetch(entry_after(frame, 3));
}

Score corrections_for(Corrections *corrections, const Frame *frame)
{
    const Position *position = &frame->position;
    int sum = CORRECTION_PAWNS * *entry_for(corrections, position, KEY_OF_PAWNS) +
              CORRECTION_MINORS * *entry_for(corrections, position, KEY_OF_MINOR_PIECES) +
              CORRECTION_PIECES * (*entry_for(corrections, position, KEY_OF_WHITE_PIECES) +
                                   *entry_for(corrections, position, KEY_OF_BLACK_PIECES));

    if (frame[-1].move != NO_MOVE)
        sum += CORRECTION_MOVES * *entry_after(frame, 2) + CORRECTION_OLDER_MOVES * *entry_after(frame, 3);
    return sum / LARGEST_HISTORY;
}

void corrections_learn(Corrections *corrections, const Frame *frame, int depth, Score error)
{
    const int bonus =
        clamp_int(error * depth * CORRECTION_RATE_16 / 16, -CORRECTION_STEP_LIMIT, CORRECTION_STEP_LIMIT);

    for (CorrectionKey kind = 0; kind < CORRECTION_KEY_COUNT; kind++)
        history_update(entry_for(corrections, &frame->position, kind), bonus);
    if (frame[-1].move != NO_MOVE) {
        history_update(entry_after(frame, 2), bonus);
        history_update(entry_after(frame, 3), bonus);
    }
}
