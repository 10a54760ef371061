#include "coach/shape.h"

#include "notation/names.h"

static const char *const HOW_PIECES_MOVE[PIECE_TYPE_COUNT] = {
    "a pawn steps one square forward, or two from its starting square, and captures diagonally forward",
    "a knight jumps two squares one way and one square to the side",
    "a bishop moves along diagonals",
    "a rook moves along ranks and files",
    "a queen moves along ranks, files and diagonals",
    "a king moves one square at a time",
};

static bool names_origin(const MoveSketch *sketch)
{
    return sketch->from_file != UNSAID && sketch->from_rank != UNSAID;
}

static Square named_origin(const MoveSketch *sketch)
{
    return square_at((File)sketch->from_file, (Rank)sketch->from_rank);
}

static Square nearest_of(Bitboard squares, Square from, Square towards)
{
    return towards > from ? bits_first(squares) : bits_last(squares);
}

static Move judge_castling(const Position *position, Castles castles, Refusal *refusal)
{
    const Color us = position->side;
    const Square king = position_king(position, us);
    const Bitboard west = square_bit(king) - 1;
    const Bitboard wing = back_rank_bits(us) & (castles == CASTLES_SHORT ? ~west : west);
    const char *wing_name = castles == CASTLES_SHORT ? "kingside" : "queenside";

    if (!(position->castling_rooks & wing)) {
        REFUSE(
            refusal, REFUSAL_CASTLING_RIGHTS,
            "Your king on %s has no right to castle %s: that takes a king and a rook that have never moved.",
            square_name(king), wing_name);
        return NO_MOVE;
    }

    const Square rook = bits_first(position->castling_rooks & wing);
    const Bitboard blockers =
        (castling_clearance(king, rook) | squares_between(king, rook)) & position_occupied(position);
    if (blockers) {
        REFUSE(refusal, REFUSAL_CASTLING_BLOCKED, "You cannot castle %s while the %s %s in the way.",
               wing_name, phrase_pieces(position, blockers).text, bits_several(blockers) ? "are" : "is");
        return NO_MOVE;
    }
    return move_of(king, rook, MOVE_CASTLING);
}

/* In coordinates, castling is the king's leap along its first rank, or the king taking its rook. */
static Castles castling_meant(const Position *position, const MoveSketch *sketch)
{
    const Color us = position->side;
    const Square king = position_king(position, us);
    const Square to = sketch->to;

    if (sketch->castles != CASTLES_NOT || !names_origin(sketch) || named_origin(sketch) != king)
        return sketch->castles;
    if (!bits_contain(back_rank_bits(us), king) || !bits_contain(back_rank_bits(us), to) ||
        (sketch->piece != KING && sketch->piece != NO_PIECE_TYPE) || sketch->promotion != NO_PIECE_TYPE)
        return CASTLES_NOT;

    const bool at_home = square_file(king) == FILE_E || (position->castling_rooks & back_rank_bits(us));
    const bool leaps = at_home && square_distance(king, to) > 1 &&
                       (to == castling_king_target(king, to) || position->board[to] == piece_of(us, ROOK));
    if (!leaps && !bits_contain(position->castling_rooks, to))
        return CASTLES_NOT;
    return to > king ? CASTLES_SHORT : CASTLES_LONG;
}

Bitboard shape_candidates(const Position *position, const MoveSketch *sketch)
{
    Bitboard pieces = position->by_color[position->side];

    if (sketch->piece != NO_PIECE_TYPE)
        pieces &= position->by_type[sketch->piece];
    if (sketch->from_rank != UNSAID)
        pieces &= rank_bits((Rank)sketch->from_rank);
    if (sketch->from_file != UNSAID)
        pieces &= file_bits((File)sketch->from_file);
    else if (sketch->piece == PAWN && !sketch->captures)
        pieces &= file_bits(square_file(sketch->to));
    return pieces;
}

static void refuse_origin(const Position *position, const MoveSketch *sketch, Refusal *refusal)
{
    const Square from = named_origin(sketch);
    const Piece piece = position->board[from];

    if (piece == NO_PIECE)
        REFUSE(refusal, REFUSAL_NO_PIECE, "There is no piece on %s.", square_name(from));
    else if (piece_color(piece) != position->side)
        REFUSE(refusal, REFUSAL_NOT_YOURS, "The %s is %s's, and it is %s's move.",
               phrase_piece(position, from).text, color_name(piece_color(piece)), color_name(position->side));
    else
        REFUSE(refusal, REFUSAL_NO_PIECE, "The piece on %s is a %s, not a %s.", square_name(from),
               piece_type_name(piece_type(piece)), piece_type_name(sketch->piece));
}

static void refuse_missing_piece(const MoveSketch *sketch, Refusal *refusal)
{
    const bool steps = sketch->piece == PAWN && sketch->from_file == UNSAID && !sketch->captures;
    const int file = steps ? (int)square_file(sketch->to) : sketch->from_file;

    REFUSE(refusal, REFUSAL_NO_PIECE, "You have no %s", piece_type_name(sketch->piece));
    if (file != UNSAID)
        sentence_add(&refusal->why, " on the %c-file", 'a' + file);
    if (sketch->from_rank != UNSAID)
        sentence_add(&refusal->why, " on rank %d", sketch->from_rank + 1);
    sentence_add(&refusal->why, " to move to %s.", square_name(sketch->to));
}

/* Where the piece could go on a board that suited it. */
static Bitboard shape_of(Piece piece, Square from)
{
    const Color us = piece_color(piece);
    const Bitboard step = piece_type(piece) == PAWN ? bits_forward(us, square_bit(from)) : 0;

    return piece_attacks(piece, from, 0) | step |
           bits_forward(us, step & rank_bits(rank_relative(us, RANK_3)));
}

static Bitboard obstacles(const Position *position, Square from, Square to)
{
    const bool pawn_steps = piece_type(position->board[from]) == PAWN && square_file(from) == square_file(to);

    return (squares_between(from, to) | (pawn_steps ? square_bit(to) : 0)) & position_occupied(position);
}

/* Of several pieces, the player most likely meant the one that comes nearest to making the move. */
static Square likeliest_of(const Position *position, Bitboard pieces, const MoveSketch *sketch)
{
    enum { FOR_SHAPE = 32, FOR_PURPOSE = 16, FOR_PATH = 8 }; /* each outweighs any distance */
    Square best = bits_first(pieces);
    int best_merit = -SQUARE_COUNT;

    while (pieces) {
        const Square from = bits_pop(&pieces);
        const bool pawn_takes = sketch->piece == PAWN && square_file(from) != square_file(sketch->to);
        int merit = -square_distance(from, sketch->to);

        if (bits_contain(shape_of(position->board[from], from), sketch->to))
            merit += FOR_SHAPE + FOR_PURPOSE * (pawn_takes == sketch->captures) +
                     FOR_PATH * !obstacles(position, from, sketch->to);
        if (merit > best_merit) {
            best = from;
            best_merit = merit;
        }
    }
    return best;
}

static bool refuses_path(const Position *position, Square from, Square to, Refusal *refusal)
{
    const Piece piece = position->board[from];
    const bool is_pawn = piece_type(piece) == PAWN;
    const bool fits = bits_contain(shape_of(piece, from), to);
    const Bitboard blockers = fits ? obstacles(position, from, to) : 0;
    const Sentence mover = phrase_piece(position, from);

    if (from == to)
        REFUSE(refusal, REFUSAL_WRONG_SHAPE, "The %s is there already.", mover.text);
    else if (is_pawn && blockers)
        REFUSE(refusal, REFUSAL_PAWN_BLOCKED,
               "The %s is blocked by the %s: a pawn neither jumps nor captures straight ahead.", mover.text,
               phrase_piece(position, nearest_of(blockers, from, to)).text);
    else if (bits_contain(position->by_color[position->side], to))
        REFUSE(refusal, REFUSAL_OWN_PIECE, "The %s cannot take your own %s.", mover.text,
               phrase_piece(position, to).text);
    else if (!fits)
        REFUSE(refusal, REFUSAL_WRONG_SHAPE, "The %s cannot go to %s: %s.", mover.text, square_name(to),
               HOW_PIECES_MOVE[piece_type(piece)]);
    else if (blockers)
        REFUSE(refusal, REFUSAL_BLOCKED, "The %s cannot reach %s: the %s is in the way.", mover.text,
               square_name(to), phrase_piece(position, nearest_of(blockers, from, to)).text);
    else if (is_pawn && square_file(from) != square_file(to) && position->board[to] == NO_PIECE &&
             to != position->en_passant)
        REFUSE(refusal, REFUSAL_PAWN_NEEDS_CAPTURE,
               "The %s moves diagonally only to capture, and there is nothing on %s.", mover.text,
               square_name(to));
    else
        return false;
    return true;
}

static Move judge_promotion(const Position *position, Square from, const MoveSketch *sketch, Refusal *refusal)
{
    const bool is_pawn = piece_type(position->board[from]) == PAWN;
    const bool promotes = is_pawn && bits_contain(back_rank_bits(opponent_of(position->side)), sketch->to);

    if (sketch->promotion == NO_PIECE_TYPE && promotes)
        return move_promoting(from, sketch->to, QUEEN);
    if (sketch->promotion == NO_PIECE_TYPE)
        return move_of(from, sketch->to,
                       is_pawn && sketch->to == position->en_passant ? MOVE_EN_PASSANT : MOVE_NORMAL);
    if (!promotes)
        REFUSE(refusal, REFUSAL_WRONG_SHAPE,
               "The %s cannot promote on %s: only a pawn that reaches the last rank does.",
               phrase_piece(position, from).text, square_name(sketch->to));
    else if (sketch->promotion == PAWN || sketch->promotion == KING)
        REFUSE(refusal, REFUSAL_WRONG_SHAPE, "On %s the pawn must become a queen, rook, bishop or knight.",
               square_name(sketch->to));
    else
        return move_promoting(from, sketch->to, sketch->promotion);
    return NO_MOVE;
}

Move shape_judge(const Position *position, const MoveSketch *sketch, Refusal *refusal)
{
    const Castles castles = castling_meant(position, sketch);

    if (castles != CASTLES_NOT)
        return judge_castling(position, castles, refusal);

    const Bitboard candidates = shape_candidates(position, sketch);
    if (!candidates) {
        if (names_origin(sketch))
            refuse_origin(position, sketch, refusal);
        else
            refuse_missing_piece(sketch, refusal);
        return NO_MOVE;
    }

    const Square from = likeliest_of(position, candidates, sketch);
    if (refuses_path(position, from, sketch->to, refusal))
        return NO_MOVE;
    return judge_promotion(position, from, sketch, refusal);
}
