/* How an attempt turns out, and what that does to the match. */
#pragma once

#include "games/futchess/attempt.h"

typedef struct {
    int cleared;     /* how many checks; all of them is success */
    bool held;       /* whether an interception is controlled, or a save caught */
    uint32_t bounce; /* picks among the squares where a stray ball may land */
} Roll;

static inline Roll roll_of_success(const Attempt *attempt)
{
    return (Roll){.cleared = attempt->check_count};
}

static inline bool roll_is_success(const Attempt *attempt, Roll roll)
{
    return roll.cleared == attempt->check_count;
}

/* How many times in six the ball is held by an opponent who stops it at such a check. */
int roll_held_in_six(const Field *field, CheckKind kind);

/* A roll depends on the seed, the turn and who tries what, and not on the rolls before it. So the same try
 * ends the same way after an undo, even with other moves made in between. */
Roll roll_dice(const Field *field, const Attempt *attempt, uint64_t seed);
bool roll_of_penalty(const Field *field, int chance, uint64_t seed);
Seat roll_of_toss(uint64_t seed);

void roll_carry_out(Field *field, const Attempt *attempt, Roll roll);
