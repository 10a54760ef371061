/* What one line leaves on the board a few moves on, and its rival does not. */
#pragma once

#include "coach/forecast.h"
#include "coach/reason.h"

/* Something new that favours `gainer`, as "after Bxe3 fxe3, White has doubled pawns on the e-file". The moves
 * are told from `first_ply` on. */
bool contrast_find(const Forecast *line, const Forecast *rival, Color gainer, int first_ply, Reason *reason);
