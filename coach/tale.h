/* How a line wins, told for someone who has not seen it. Each tale is a Reason whose words follow "It allows"
 * or "It misses", and whose plain words follow "The other side can" or "You could". */
#pragma once

#include "coach/gain.h"
#include "coach/reason.h"

/* The forecast starts with the winner's move. */
void tale_of_mate(const Forecast *forecast, Reason *tale);
void tale_of_gain(const Forecast *forecast, const Gain *gain, Reason *tale);

/* For a large score that no early gain explains: a later one, a promotion, or a hunted king. */
bool tale_of_long_win(const Forecast *forecast, int points_at_least, Reason *tale);
