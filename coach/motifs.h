/* Forks, pins, skewers, discovered attacks, lost guards and traps. The pattern alone is not enough: the line
 * must go on to win the piece that it bears on. */
#pragma once

#include "coach/gain.h"
#include "coach/reasons.h"

/* The tactic of the move at `ply`, which is the winner's. The words have neither a capital nor a full stop.
 * A tactic with no kind of its own is REASON_WINS_MATERIAL. */
bool motif_find(const Forecast *forecast, const Gain *gain, int ply, Reason *motif);

/* Adds a sentence such as " The point is the fork after Kxh8 Nxf7+." if a later move has a tactic. */
void motif_add_sequel(const Forecast *forecast, const Gain *gain, Sentence *sentence);
