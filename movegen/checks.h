/* Attack questions that the files of movegen/ share, inlined so that a constant colour folds away. */
#pragma once

#include "movegen/position.h"

ALWAYS_INLINE void find_checks_and_pins(Position *position, Color us)
{
    const Square king = position_king(position, us);
    const Bitboard enemies = position->by_color[opponent_of(us)];
    const Bitboard occupied = position_occupied(position);
    Bitboard checkers = enemies & ((pawn_attacks(us, king) & position->by_type[PAWN]) |
                                   (knight_attacks(king) & position->by_type[KNIGHT]));
    Bitboard aligned = enemies & ((bishop_rays(king) & position_diagonal_sliders(position)) |
                                  (rook_rays(king) & position_straight_sliders(position)));
    Bitboard shields = 0;

    while (aligned) {
        const Square slider = bits_pop(&aligned);
        const Bitboard blockers = squares_between(king, slider) & occupied;

        checkers |= blockers == 0 ? square_bit(slider) : 0;
        shields |= bits_several(blockers) ? 0 : blockers;
    }
    position->checkers = checkers;
    position->pinned = shields & ~enemies;
}

static inline bool can_capture_en_passant(const Position *position, Square target)
{
    const Color us = position->side;

    for (Bitboard pawns = pawn_attacks(opponent_of(us), target) & position_pieces(position, us, PAWN);
         pawns;) {
        if (position_en_passant_is_legal(position, bits_pop(&pawns), target))
            return true;
    }
    return false;
}

ALWAYS_INLINE Bitboard attacks_of_side(const Position *position, Color color, Bitboard occupied)
{
    const Bitboard own = position->by_color[color];
    Bitboard attacks = bits_pawn_attacks(color, own & position->by_type[PAWN]) |
                       king_attacks(position_king(position, color));

    for (Bitboard knights = own & position->by_type[KNIGHT]; knights;)
        attacks |= knight_attacks(bits_pop(&knights));
    for (Bitboard sliders = own & position_diagonal_sliders(position); sliders;)
        attacks |= bishop_attacks(bits_pop(&sliders), occupied);
    for (Bitboard sliders = own & position_straight_sliders(position); sliders;)
        attacks |= rook_attacks(bits_pop(&sliders), occupied);
    return attacks;
}
