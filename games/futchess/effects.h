/* Attempts, and what came of them, as Effects. */
#pragma once

#include "games/effect.h"
#include "games/futchess/roll.h"

/* Before the dice: the path, the costs and each risk. */
void effect_of_attempt(const Field *field, const Attempt *attempt, Effect *effect);

/* The same, and everyone who moved. After a goal those are the moves back to the kickoff. */
void effect_of_roll(const Field *before, const Attempt *attempt, Roll roll, const Field *after,
                    Effect *effect);

void effect_of_penalty(Seat taker, int shot_zone, int dive_zone, bool scored, Effect *effect);

/* Adds one step of a plan. */
void effect_add_step(const Field *field, Order order, double chance, Effect *effect);
