/* Plans a turn: an expectimax search over the plays with the ball and every way that each can end, and then
 * a place for each player who is left. */
#pragma once

#include "games/futchess/plays.h"
#include "sys/rng.h"

typedef struct {
    int breadth;         /* how many plays it compares first; fewer as a line gets longer or less likely */
    double least_likely; /* a line less likely than this is judged as it stands */
    int longest_run;     /* by a team-mate, to meet a pass */
    int movers;          /* how many players it brings up in a turn, nearest the ball first */
    double misjudgement; /* the most by which it may overrate a choice, in goals */
    double simplicity; /* what a further play must gain, in goals, lest it chase flaws in its own judgement */
    bool thorough;     /* foresees diagonal runs, at three times the cost */
} Craft;

enum { PLAN_SIZE = 2 * TEAM_SIZE + 1 };

typedef struct {
    int count;
    Order orders[PLAN_SIZE];
} Plan;

/* What to do next, for as long as it all succeeds: the first play of the best line or, if no play helps,
 * the rest of the turn. */
void plan_next(const Field *field, const Craft *craft, Repertoire repertoire, Rng *rng, Plan *plan);

/* Carries out an allowed order as if it succeeded. */
void plan_assume(Field *field, Order order);
