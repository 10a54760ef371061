#include <string.h>

#include "notation/names.h"
#include "notation/san.h"

static char *write_origin(const Position *position, Move move, const MoveList *rivals, char *out)
{
    const Square from = move_from(move);
    Bitboard others = 0;

    for (int i = 0; i < rivals->count; i++) {
        const Move rival = rivals->moves[i];

        if (move_to(rival) == move_to(move) && position_mover(position, rival) == position->board[from])
            others |= square_bit(move_from(rival));
    }
    others &= ~square_bit(from);

    const bool shares_file = (others & file_bits(square_file(from))) != 0;
    const bool shares_rank = (others & rank_bits(square_rank(from))) != 0;
    if (others && (!shares_file || shares_rank))
        *out++ = square_name(from)[0];
    if (shares_file)
        *out++ = square_name(from)[1];
    return out;
}

MoveText san_among(const Position *position, Move move, const MoveList *rivals)
{
    const PieceType type = piece_type(position_mover(position, move));
    MoveText san = {{0}};
    char *out = san.text;

    if (move_kind(move) == MOVE_CASTLING)
        return move_to(move) > move_from(move) ? (MoveText){"O-O"} : (MoveText){"O-O-O"};
    if (type != PAWN) {
        *out++ = piece_letter(piece_of(WHITE, type));
        out = write_origin(position, move, rivals, out);
    } else if (position_is_capture(position, move)) {
        *out++ = square_name(move_from(move))[0];
    }
    if (position_is_capture(position, move))
        *out++ = 'x';
    *out++ = square_name(move_to(move))[0];
    *out++ = square_name(move_to(move))[1];
    if (move_is_promotion(move)) {
        *out++ = '=';
        *out = piece_letter(piece_of(WHITE, move_promotion(move)));
    }
    return san;
}

MoveText san_of(const Position *position, Move move)
{
    MoveList legal;
    Position after;

    moves_legal(position, &legal);
    position_play(&after, position, move);

    MoveText san = san_among(position, move, &legal);
    if (position_in_check(&after))
        san.text[strlen(san.text)] = moves_count(&after) == 0 ? '#' : '+';
    return san;
}
