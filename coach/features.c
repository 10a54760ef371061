#include "coach/features.h"

enum {
    OPENING_PIECES = 24, /* with fewer on the board, leaving the first rank is not development */
    ENDGAME_POINTS = 13  /* in enemy pieces, at most, for the king to come out */
};

int officer_points(const Position *position, Color color)
{
    int points = 0;

    for (Bitboard pieces = officers_of(position, color); pieces;)
        points += points_on(position, bits_pop(&pieces));
    return points;
}

bool is_opening(const Position *position)
{
    return bits_count(position_occupied(position)) >= OPENING_PIECES;
}

bool is_ending_for(const Position *position, Color color)
{
    return officer_points(position, opponent_of(color)) <= ENDGAME_POINTS &&
           !position_pieces(position, opponent_of(color), QUEEN);
}

int distance_from_centre(Square square)
{
    return square_distance(square, square_at(square_file(square) <= FILE_D ? FILE_D : FILE_E,
                                             square_rank(square) <= RANK_4 ? RANK_4 : RANK_5));
}

Bitboard passed_pawns(const Position *position, Color color)
{
    const Color them = opponent_of(color);
    const Bitboard barred = bits_ahead(them, pawns_of(position, them));

    return pawns_of(position, color) & ~barred & ~bits_beside(barred) &
           ~bits_ahead(them, pawns_of(position, color));
}

Bitboard dangerous_passers(const Position *position, Color color)
{
    enum { FEW_MEN = 7 };
    const Rank behind = bits_count(position_occupied(position)) <= FEW_MEN ? RANK_1 : RANK_3;

    return passed_pawns(position, color) & bits_ahead(color, rank_bits(rank_relative(color, behind)));
}

Bitboard isolated_pawns(const Position *position, Color color)
{
    const Bitboard pawns = pawns_of(position, color);

    return pawns & ~bits_beside(pawns | bits_ahead(WHITE, pawns) | bits_ahead(BLACK, pawns));
}

Bitboard doubled_pawns(const Position *position, Color color)
{
    const Bitboard pawns = pawns_of(position, color);

    return pawns & (bits_ahead(WHITE, pawns) | bits_ahead(BLACK, pawns));
}

bool is_outpost(const Position *position, Color color, Square square)
{
    const Color them = opponent_of(color);

    return rank_for(color, square) >= RANK_5 && rank_for(color, square) <= RANK_6 &&
           (pawn_attacks(them, square) & pawns_of(position, color)) &&
           !(bits_beside(bits_ahead(color, square_bit(square))) & pawns_of(position, them));
}

Bitboard undeveloped_pieces(const Position *position, Color color)
{
    return (position->by_type[KNIGHT] | position->by_type[BISHOP]) & position->by_color[color] &
           back_rank_bits(color);
}

bool can_castle_later(const Position *position, Color color)
{
    return (position->castling_rooks & position->by_color[color]) != 0;
}

bool has_bishop_pair(const Position *position, Color color)
{
    const Bitboard bishops = position_pieces(position, color, BISHOP);

    return (bishops & LIGHT_SQUARES) && (bishops & ~LIGHT_SQUARES);
}

Bitboard king_cover(const Position *position, Color color)
{
    const Bitboard king = position_pieces(position, color, KING);
    const Bitboard front = bits_forward(color, king | bits_beside(king));

    return (front | bits_forward(color, front)) & pawns_of(position, color);
}

Bitboard king_attackers(const Position *position, Color color)
{
    const Bitboard zone = king_attacks(position_king(position, color));
    Bitboard attackers = 0;

    for (Bitboard pieces = officers_of(position, opponent_of(color)); pieces;) {
        const Square square = bits_pop(&pieces);

        attackers |= attacks_from(position, square) & zone ? square_bit(square) : 0;
    }
    return attackers;
}

int piece_reach(const Position *position, Square square)
{
    return bits_count(attacks_from(position, square) &
                      ~position->by_color[piece_color(position->board[square])]);
}

Square piece_behind(const Position *position, Square slider, Square front)
{
    const Bitboard without = position_occupied(position) ^ square_bit(front);
    const Bitboard revealed = piece_attacks(position->board[slider], slider, without) &
                              ~attacks_from(position, slider) &
                              position->by_color[piece_color(position->board[front])];

    return revealed ? bits_first(revealed) : NO_SQUARE;
}

Square pinned_to(const Position *position, Square slider, Square front)
{
    const Square back = piece_behind(position, slider, front);

    if (back == NO_SQUARE || bits_contain(attacks_from(position, front), slider) ||
        type_on(position, front) == PAWN || type_on(position, front) == KING)
        return NO_SQUARE;
    return type_on(position, back) == KING ||
                   (type_on(position, back) == QUEEN && type_on(position, slider) != QUEEN)
               ? back
               : NO_SQUARE;
}

Bitboard pinned_pieces(const Position *position, Color color)
{
    Bitboard pinned = 0;

    for (Bitboard sliders = officers_of(position, opponent_of(color)); sliders;) {
        const Square slider = bits_pop(&sliders);

        for (Bitboard fronts = attacks_from(position, slider) & position->by_color[color]; fronts;) {
            const Square front = bits_pop(&fronts);

            pinned |= pinned_to(position, slider, front) != NO_SQUARE ? square_bit(front) : 0;
        }
    }
    return pinned;
}

bool has_safe_move(const Position *position, Square square)
{
    MoveList list;

    moves_legal(position, &list);
    for (int i = 0; i < list.count; i++) {
        if (move_from(list.moves[i]) == square && exchange_points(position, list.moves[i]) >= 0)
            return true;
    }
    return false;
}

Position after_pass(const Position *position)
{
    Position passed;

    position_pass(&passed, position);
    return passed;
}

Position after_move(const Position *position, Move move)
{
    Position after;

    position_play(&after, position, move);
    return after;
}

Move threatened_mate(const Position *position)
{
    if (position_in_check(position))
        return NO_MOVE;

    const Position passed = after_pass(position);

    return mate_in_one(&passed);
}

Grab threatened_grab(const Position *position, Bitboard squares)
{
    const Position passed = after_pass(position);

    return best_grab(&passed, squares);
}
