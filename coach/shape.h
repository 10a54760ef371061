/* The part of a refusal that ignores check: which piece is meant, how it moves and what is in its way. */
#pragma once

#include "coach/refusal.h"

/* The move that the sketch means, if nothing but check can be wrong with it. Otherwise NO_MOVE, and why. */
Move shape_judge(const Position *position, const MoveSketch *sketch, Refusal *refusal);

/* The pieces of the side to move that the sketch could mean. */
Bitboard shape_candidates(const Position *position, const MoveSketch *sketch);
