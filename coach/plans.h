/* Reasons for quiet moves: what changes on the board when no tactic explains the move. */
#pragma once

#include "coach/forecast.h"
#include "coach/reasons.h"

/* Castling, air for the king, or development. */
bool plan_follows_principle(const Forecast *forecast, Reason *reason);

/* Always has something to say, if only that it has nothing better. */
void plan_improves(const Forecast *forecast, Reason *reason);
