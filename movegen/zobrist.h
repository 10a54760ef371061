/* A position's key is the XOR of one random number for each thing in it, so a move changes it cheaply. */
#pragma once

#include "movegen/position.h"

typedef struct {
    Key piece[PIECE_COUNT + 1][SQUARE_COUNT]; /* zero for NO_PIECE */
    Key castling_rook[SQUARE_COUNT];
    Key en_passant[SQUARE_COUNT + 1]; /* zero for NO_SQUARE */
    Key black_to_move;
} ZobristKeys;

extern ZobristKeys zobrist;

void zobrist_init(void);

/* Wrong for a few special moves, but known without playing the move. */
static inline Key zobrist_likely_key_after(const Position *position, Move move)
{
    const Key *mover = zobrist.piece[position_mover(position, move)];

    return position->key ^ zobrist.black_to_move ^ mover[move_from(move)] ^ mover[move_to(move)] ^
           zobrist.piece[position->board[move_to(move)]][move_to(move)];
}
