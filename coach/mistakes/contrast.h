/* What one line goes on to achieve, and its rival from the same position does not. */
#pragma once

#include "coach/ideas/ideas.h"

/* No outcome is of this kind, so it rules none out. */
static const ReasonKind NOTHING_SAID = REASON_MATE;

/* What it leaves `gainer` with, as "after Bxe3 fxe3, White has a doubled pawn on e3". The moves are told from
 * `first_ply` on, and nothing of the kind that has been `said` already. */
Insight contrast_outcome(const Forecast *line, const Forecast *rival, Color gainer, int first_ply,
                         ReasonKind said);

/* The idea of a later move by the side that moves at `first_ply`, and that move's ply. */
Insight contrast_follow_up(const Forecast *line, const Forecast *rival, int first_ply, int *ply);
