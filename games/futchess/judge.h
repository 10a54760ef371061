/* What a field is worth to a team that ends its turn there, in goals. */
#pragma once

#include "games/futchess/attempt.h"

/* How much a team cares about each end of the pitch, which depends on the score and the time left. */
typedef struct {
    Seat team;
    Spot ball; /* where it was when planning began: the team keeps its shape around that */
    double scoring;
    double conceding;
    bool plays_again;
    bool opponent_plays_again;
    int leans; /* 1 if it foresees runs to either side, as well as at the goal; else 0 */
} Judge;

Judge judge_for(const Field *field, bool thorough);

double judge_field(const Judge *judge, const Field *field);

/* The same, just after the team has scored. */
double judge_goal(const Judge *judge, const Field *field);

/* What having the ball on a square is worth to a team, shots aside. */
double judge_ground(Seat team, Spot spot);

/* The chance of the player's best shot if it stood on `from`; 0 out of range. `zone` may be NULL. */
double judge_shot(const Field *field, PlayerId shooter, Spot from, bool after_dribble, Spot *zone);

/* The same for the carrier, as it stands now. */
double judge_carriers_shot(const Field *field, Spot *zone);

/* The chance that a carrier on that square survives every tackle that can reach it in the next turn. */
double judge_safety(const Field *field, PlayerId carrier, Spot spot);
