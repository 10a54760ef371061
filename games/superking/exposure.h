/* Check on Black: whether one or two White moves would take the king. It is asked of every Black move, so it
 * looks outwards from the king and plays nothing. */
#pragma once

#include "movegen/position.h"

/* As the board stands, whoever is to move. */
bool king_is_exposed(const Position *board);

/* After a move by Black. For castling this judges only where the king ends. */
bool move_exposes_king(const Position *board, Move move);

/* Where these White pawns can go in one move, en passant aside. */
static inline Bitboard white_pawn_targets(Bitboard pawns, Bitboard occupied, Bitboard black)
{
    const Bitboard steps = bits_forward(WHITE, pawns) & ~occupied;

    return steps | (bits_forward(WHITE, steps & rank_bits(RANK_3)) & ~occupied) |
           (bits_pawn_attacks(WHITE, pawns) & black);
}
