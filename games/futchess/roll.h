/* How an attempt turns out, and what that does to the match. */
#pragma once

#include "games/futchess/attempt.h"

typedef struct {
    int cleared;     /* how many hurdles; all of them is success */
    bool held;       /* whether an interception is controlled, or a save caught */
    uint32_t bounce; /* picks among the squares where a stray ball may land */
} Fate;

static inline Fate fate_of_success(const Attempt *attempt)
{
    return (Fate){.cleared = attempt->hurdle_count};
}

static inline bool fate_is_success(const Attempt *attempt, Fate fate)
{
    return fate.cleared == attempt->hurdle_count;
}

/* How many times in six the ball is held by an opponent who stops it at such a hurdle. */
int fate_held_in_six(HurdleKind kind);

/* A roll depends on the seed, the turn and who tries what, and not on the rolls before it. So the same try
 * ends the same way after an undo, even with other moves made in between. */
Fate fate_roll(const Field *field, const Attempt *attempt, uint64_t seed);
bool fate_of_penalty(const Field *field, int chance, uint64_t seed);
Seat fate_of_toss(uint64_t seed);

void fate_carry_out(Field *field, const Attempt *attempt, Fate fate);
