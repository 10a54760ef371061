#include "notation/coordinates.h"

#include "movegen/moves.h"
#include "notation/names.h"

MoveText coordinates_of(Move move, Dialect dialect)
{
    const Square from = move_from(move);
    Square to = move_to(move);

    if (move == NO_MOVE)
        return (MoveText){"(none)"};
    /* From any other file the king's new square could also be an ordinary step, or its old square. */
    if (dialect == DIALECT_STANDARD && square_file(from) == FILE_E)
        to = move_destination(move);

    MoveText result = {{square_name(from)[0], square_name(from)[1], square_name(to)[0], square_name(to)[1]}};
    if (move_is_promotion(move))
        result.text[4] = piece_letter(piece_of(BLACK, move_promotion(move)));
    return result;
}

static Move castling_between(const Position *position, Square king, Square to)
{
    for (Bitboard rooks = position->castling_rooks & position->by_color[position->side]; rooks;) {
        const Square rook = bits_pop(&rooks);

        if (to == rook || (to == castling_king_target(king, rook) && square_distance(king, to) > 1 &&
                           (to > king) == (rook > king)))
            return move_of(king, rook, MOVE_CASTLING);
    }
    return move_of(king, to, MOVE_NORMAL);
}

Move coordinates_parse(const Position *position, Word word)
{
    if (word.length != 4 && word.length != 5)
        return NO_MOVE;

    const Square from = square_from_name(word.start);
    const Square to = square_from_name(word.start + 2);
    if (from == NO_SQUARE || to == NO_SQUARE)
        return NO_MOVE;

    Move move = move_of(from, to, MOVE_NORMAL);
    if (word.length == 5) {
        const PieceType type = piece_type(piece_from_letter(word.start[4]));

        if (type < KNIGHT || type > QUEEN)
            return NO_MOVE;
        move = move_promoting(from, to, type);
    } else if (piece_type(position->board[from]) == KING) {
        move = castling_between(position, from, to);
    } else if (piece_type(position->board[from]) == PAWN && to == position->en_passant) {
        move = move_of(from, to, MOVE_EN_PASSANT);
    }
    return move_is_legal(position, move) ? move : NO_MOVE;
}
