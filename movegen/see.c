#include "movegen/see.h"

const int SEE_VALUES[PIECE_TYPE_COUNT + 1] = {100, 320, 320, 500, 950, 0, 0};

static PieceType cheapest_of(const Position *position, Bitboard pieces)
{
    PieceType type = PAWN;

    while (!(pieces & position->by_type[type]))
        type++;
    return type;
}

/* Sliders that stood behind a piece which has just captured. */
static Bitboard uncovered_attackers(const Position *position, Square square, PieceType gone,
                                    Bitboard occupied)
{
    Bitboard attackers = 0;

    if (gone == PAWN || gone == BISHOP || gone == QUEEN)
        attackers |= bishop_attacks(square, occupied) & position_diagonal_sliders(position);
    if (gone == ROOK || gone == QUEEN)
        attackers |= rook_attacks(square, occupied) & position_straight_sliders(position);
    return attackers;
}

/* The side that is behind captures next, with its cheapest piece. `surplus` is how far ahead the other
 * side is; whoever is behind and cannot catch up has lost the exchange. */
static bool mover_wins_exchange(const Position *position, Square square, Bitboard occupied, int surplus)
{
    Bitboard attackers = position_attackers(position, square, occupied);
    Color side = opponent_of(position->side);

    for (;;) {
        attackers &= occupied;
        const Bitboard own = attackers & position->by_color[side];
        if (!own)
            return side != position->side;

        const PieceType type = cheapest_of(position, own);
        if (type == KING)
            return (attackers == own) == (side == position->side);
        surplus = -surplus - 1 - SEE_VALUES[type];
        if (surplus >= 0)
            return side == position->side;
        occupied ^= square_bit(bits_first(own & position->by_type[type]));
        attackers |= uncovered_attackers(position, square, type, occupied);
        side = opponent_of(side);
    }
}

bool see_at_least(const Position *position, Move move, int threshold)
{
    const Square to = move_to(move);
    Bitboard occupied = position_occupied(position) ^ square_bit(move_from(move));
    PieceType standing = piece_type(position_mover(position, move));
    int gain = SEE_VALUES[position_victim(position, move)];

    if (move_kind(move) == MOVE_CASTLING)
        return threshold <= 0;
    if (move_kind(move) == MOVE_EN_PASSANT)
        occupied ^= square_bit(en_passant_victim(to));
    if (move_is_promotion(move)) {
        standing = move_promotion(move);
        gain += SEE_VALUES[standing] - SEE_VALUES[PAWN];
    }
    if (gain < threshold)
        return false;

    const int surplus_if_retaken = gain - SEE_VALUES[standing] - threshold;
    return surplus_if_retaken >= 0 || mover_wins_exchange(position, to, occupied, surplus_if_retaken);
}
