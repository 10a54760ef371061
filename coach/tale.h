/* How a line wins, told for someone who has not seen it. Each tale is a Reason whose words follow "It allows"
 * or "It misses", and whose plain words follow "The other side can" or "You could". */
#pragma once

#include "coach/gain.h"
#include "coach/reason.h"

/* The forecast starts with the winner's move. */
void tale_of_mate(const Forecast *forecast, Reason *tale);
void tale_of_gain(const Forecast *forecast, const Gain *gain, Reason *tale);

/* For a large score that no early gain explains: a promotion, or a hunted king. */
bool tale_of_lasting_edge(const Forecast *forecast, Reason *tale);

/* The same, or else a later gain. */
bool tale_of_long_win(const Forecast *forecast, int points_at_least, Reason *tale);

/* The line trades the last pieces soon, and its first mover wins what is left. */
bool tale_of_pawn_ending(const Forecast *forecast, Reason *tale);

/* The line soon leaves the other side with no pawn, and too little to win with. */
bool tale_of_last_pawn(const Forecast *forecast, Reason *tale);

/* The line is a draw because it soon comes back to a position that it has been in. */
bool tale_of_repetition(const Forecast *forecast, Reason *tale);
