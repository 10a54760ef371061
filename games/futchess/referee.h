/* The course of a match: kickoffs, turns, goals and penalties. */
#pragma once

#include "games/futchess/field.h"

/* Lines up both teams, and starts a turn for `team` with the ball on the centre spot. */
void referee_kick_off(Field *field, Seat team);

void referee_start_turn(Field *field, Seat team);
void referee_end_turn(Field *field);

/* For the team whose turn it is. */
void referee_award_goal(Field *field);

int referee_penalty_chance(const Field *field, int shot_zone, int dive_zone);
void referee_record_penalty(Field *field, bool scored);

/* NO_SEAT until the match is over. */
Seat referee_winner(const Field *field);
