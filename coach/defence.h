/* Reasons that lie in what the opponent was about to do. */
#pragma once

#include "coach/forecast.h"
#include "coach/reason.h"

/* Whether every other move is illegal, or allows mate in one. */
bool defence_is_forced(const Forecast *forecast, Reason *reason);

/* Whether the first move meets a check, a threat of mate, or a threat to win material. */
bool defence_meets_threat(const Forecast *forecast, Reason *reason);
