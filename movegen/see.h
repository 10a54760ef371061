/* Static exchange evaluation: what a move wins if both sides go on capturing on its square. */
#pragma once

#include "movegen/position.h"

/* In centipawns, by piece type. The king and NO_PIECE_TYPE are worth nothing. */
extern const int SEE_VALUES[PIECE_TYPE_COUNT + 1];

bool see_at_least(const Position *position, Move move, int threshold);
