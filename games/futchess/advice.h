/* A hint: the turn that the hard bot would play, for as long as each step succeeds. */
#pragma once

#include "games/futchess/attempt.h"
#include "games/futchess/fixture.h"

enum { LONGEST_ADVICE = 32 };

typedef struct {
    Order order;
    double chance;
} AdviceStep;

/* Ends with a goal, or with the end of the turn. */
typedef struct {
    int count;
    AdviceStep steps[LONGEST_ADVICE];
} Advice;

/* `level` must be one of MANAGER_LEVELS. */
void advice_plan(const Field *field, const char *level, Advice *advice);

/* For advice of at least one step. */
void advice_tell(const Field *field, const Advice *advice, Verdict *verdict);

/* For any period of the match, as GameRules has it. */
void advice_give(const Fixture *fixture, Seat team, Verdict *verdict);
