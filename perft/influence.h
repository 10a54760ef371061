/* Where a piece of the side to move can matter to the number of the opponent's replies. */
#pragma once

#include "movegen/position.h"

/* On a square outside its type's set a piece is idle: the opponent has as many legal moves as if it were off
 * the board. The sets may be too large, but never too small. They also hold once any one piece of ours has
 * been lifted, unless it is a pawn that was not idle. They include the opponent's own squares, so a capture
 * never ends on an idle one. */
typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT];
} Influence;

Influence influence_on_replies(const Position *position);
