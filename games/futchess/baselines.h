/* Two bots that do not plan, to measure the others against. */
#pragma once

#include "games/futchess/attempt.h"
#include "sys/rng.h"

/* Any kind of order that is possible, and then any order of that kind. */
Order baseline_random(const Field *field, Rng *rng);

/* Goes for the ball, runs at the goal with it, and shoots as soon as it is in range. */
Order baseline_greedy(const Field *field, Rng *rng);
