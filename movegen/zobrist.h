/* A position's key is the XOR of one random number for each thing in it, so a move changes it cheaply. */
#pragma once

#include "movegen/types.h"

typedef struct {
    Key piece[PIECE_COUNT + 1][SQUARE_COUNT]; /* zero for NO_PIECE */
    Key castling_rook[SQUARE_COUNT];
    Key en_passant[SQUARE_COUNT + 1]; /* zero for NO_SQUARE */
    Key black_to_move;
} ZobristKeys;

extern ZobristKeys zobrist;

void zobrist_init(void);
