/* Forks, pins, skewers, discovered attacks, lost guards and traps. The pattern alone is not enough: the line
 * must go on to win the piece that it bears on. */
#pragma once

#include "coach/gain.h"
#include "coach/reason.h"

/* The tactic of the move at `ply`, which is the winner's. The words have neither a capital nor a full stop.
 * A tactic with no kind of its own is REASON_WINS_MATERIAL. */
bool motif_find(const Forecast *forecast, const Gain *gain, int ply, Reason *motif);

/* The tactic of one of the winner's next moves, in a line that the winner begins. Returns its ply, or 0. */
int motif_find_sequel(const Forecast *forecast, const Gain *gain, Reason *motif);
