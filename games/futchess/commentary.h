/* What happened, in a line. */
#pragma once

#include "games/futchess/roll.h"
#include "games/futchess/wording.h"

Sentence commentary_on(const Field *before, const Attempt *attempt, Roll roll, const Field *after);

/* `taker` shot at one zone and the keeper chose another, or the same. */
Sentence commentary_on_penalty(const Field *after, Seat taker, int shot_zone, int dive_zone, bool scored);
