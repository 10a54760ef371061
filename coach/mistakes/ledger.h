/* The count of material along a line. Unlike a Gain, it does not ask why anything is won. */
#pragma once

#include "coach/forecast.h"

/* The points that `side` has gained once the exchange under way at `ply` is over. */
int ledger_points(const Forecast *forecast, int ply, Color side);

/* What it has gained for most of the line, whose far end is a guess. */
int ledger_level(const Forecast *forecast, Color side);

/* Whether what `side` has gained by `ply` is more than a step in a combination: most of it stays, or the
 * score bears it out. */
bool ledger_lasts(const Forecast *forecast, int ply, Color side);

/* Whether, before `end`, the other side gives `side` a piece for less that was in no danger. Then what `side`
 * gains is the other's choice. */
bool ledger_has_offer(const Forecast *forecast, int end, Color side);

/* Whether `side` takes a pawn at `ply` that could be taken back at once, and that the score does not count.
 */
bool ledger_is_gambit(const Forecast *forecast, int ply, Color side);

/* "a rook for a bishop and a pawn": what `side` has won between two boards. Empty if it has won nothing, or
 * if a pawn has promoted. */
Sentence ledger_phrase(const Position *start, const Position *end, Color side);
