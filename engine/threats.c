#include "engine/frame.h"

void threats_find(Threats *threats, const Position *position)
{
    const Color them = opponent_of(position->side);
    const Square king = position_king(position, them);
    const Bitboard by_pawns = bits_pawn_attacks(them, position_pieces(position, them, PAWN));
    const Bitboard by_minors = by_pawns | position_type_attacks(position, them, KNIGHT) |
                               position_type_attacks(position, them, BISHOP);
    const Bitboard by_rooks = by_minors | position_type_attacks(position, them, ROOK);
    const Bitboard guarded = by_rooks | position_type_attacks(position, them, QUEEN);
    const Bitboard diagonals = bishop_attacks(king, position_occupied(position));
    const Bitboard straights = rook_attacks(king, position_occupied(position));
    const Bitboard endangered = (by_pawns & ~position->by_type[PAWN]) |
                                (by_minors & position->by_type[ROOK]) | (by_rooks & position->by_type[QUEEN]);

    *threats = (Threats){
        .attacked = guarded | king_attacks(king),
        .guarded = guarded,
        .by_lesser = {0, by_pawns, by_pawns, by_minors, by_rooks, 0},
        .checking = {pawn_attacks(them, king), knight_attacks(king), diagonals, straights,
                     diagonals | straights, 0},
        .endangers_piece = (endangered & position->by_color[position->side]) != 0,
    };
}
