/* White's second move follows the rules of chess exactly. Its first needs only the right shape, and Black's
 * moves are those of chess that also pass the test in exposure.h. */
#include "games/superking/rules.h"

#include "games/superking/exposure.h"
#include "movegen/zobrist.h"

static bool can_finish_turn(const SuperPosition *position, Move first)
{
    SuperPosition after;

    super_play(&after, position, first);
    return moves_count(&after.board) > 0;
}

static bool black_may_play(const Position *board, Move move)
{
    if (move_kind(move) == MOVE_CASTLING &&
        (king_is_exposed(board) || move_exposes_king(board, castling_first_step(move))))
        return false;
    return !move_exposes_king(board, move);
}

static void list_candidates(const SuperPosition *position, MoveList *list)
{
    if (super_has_two_moves(position))
        moves_ignoring_check(&position->board, list);
    else
        moves_legal(&position->board, list);
}

static bool candidate_is_legal(const SuperPosition *position, Move move)
{
    if (position->board.side == BLACK)
        return black_may_play(&position->board, move);
    return position->mid_turn || can_finish_turn(position, move);
}

static void keep_legal(const SuperPosition *position, MoveList *list)
{
    int kept = 0;

    for (int i = 0; i < list->count; i++) {
        if (candidate_is_legal(position, list->moves[i]))
            list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
}

void super_moves(const SuperPosition *position, MoveList *list)
{
    list_candidates(position, list);
    keep_legal(position, list);
}

void super_noisy_moves(const SuperPosition *position, MoveList *list)
{
    list->count = moves_noisy(&position->board, list->moves);
    keep_legal(position, list);
}

bool super_has_move(const SuperPosition *position)
{
    MoveList list;

    list_candidates(position, &list);
    for (int i = 0; i < list.count; i++) {
        if (candidate_is_legal(position, list.moves[i]))
            return true;
    }
    return false;
}

bool super_in_check(const SuperPosition *position)
{
    const Position *board = &position->board;

    return board->side == WHITE ? position_in_check(board) : king_is_exposed(board);
}

static void set_en_passant(Position *board, Square target)
{
    board->key ^= zobrist.en_passant[board->en_passant] ^ zobrist.en_passant[target];
    board->en_passant = target;
}

/* A pawn has just stepped over `target`. As in chess, the square counts only if taking on it is legal, so
 * that a repetition is not missed; but what is legal differs. */
static void offer_en_passant(SuperPosition *position, Square target)
{
    Position *board = &position->board;
    Bitboard takers =
        position_pieces(board, board->side, PAWN) & pawn_attacks(opponent_of(board->side), target);
    bool legal = false;

    while (takers && !legal)
        legal = candidate_is_legal(position, move_of(bits_pop(&takers), target, MOVE_EN_PASSANT));
    set_en_passant(board, legal ? target : NO_SQUARE);
}

void super_play(SuperPosition *after, const SuperPosition *before, Move move)
{
    after->mid_turn = super_has_two_moves(before);
    if (after->mid_turn) {
        Position moved;

        position_play(&moved, &before->board, move);
        position_pass(&after->board, &moved);
        return;
    }
    position_play(&after->board, &before->board, move);
    /* The first move has counted this turn already. */
    if (before->mid_turn && after->board.halfmove_clock > 0)
        after->board.halfmove_clock = before->board.halfmove_clock;
    if (is_double_step(&before->board, move))
        offer_en_passant(after, en_passant_victim(move_to(move)));
}

uint64_t super_perft(const SuperPosition *position, int depth)
{
    MoveList list;
    SuperPosition after;
    uint64_t nodes = 0;

    if (depth == 0)
        return 1;
    super_moves(position, &list);
    if (depth == 1)
        return (uint64_t)list.count;
    for (int i = 0; i < list.count; i++) {
        super_play(&after, position, list.moves[i]);
        nodes += super_perft(&after, depth - 1);
    }
    return nodes;
}

void super_keep_pieces(SuperPosition *position, const Position *source, Bitboard kept)
{
    Position *board = &position->board;

    position_clear(board);
    while (kept) {
        const Square square = bits_pop(&kept);

        position_put(board, source->board[square], square);
    }
    board->castling_rooks = source->castling_rooks & source->by_color[BLACK];
    position_refresh(board);
    position->mid_turn = false;
}

void super_start(SuperPosition *position)
{
    const Bitboard white_pawns = squares_between(B2, G2);
    Position chess;

    position_start(&chess, STANDARD_START);
    super_keep_pieces(position, &chess, chess.by_color[BLACK] | white_pawns | square_bit(E1));
}

static bool pawn_has_stepped_over(const Position *board, Square target)
{
    const Color us = board->side;

    return target != NO_SQUARE && square_rank(target) == rank_relative(us, RANK_6) &&
           board->board[en_passant_victim(target)] == piece_of(opponent_of(us), PAWN) &&
           board->board[target] == NO_PIECE && board->board[target + pawn_step(us)] == NO_PIECE;
}

bool super_set_up(SuperPosition *position, const Position *board, Error *error)
{
    const Square target = pawn_has_stepped_over(board, board->en_passant) ? board->en_passant : NO_SQUARE;
    Position *ours = &position->board;

    if (!position_check_pieces(board, error))
        return false;
    *position = (SuperPosition){*board, false};
    ours->castling_rooks &= ours->board[E8] == BLACK_KING ? square_bit(A8) | square_bit(H8) : 0;
    position_refresh(ours);
    set_en_passant(ours, target);
    if (ours->side == WHITE && king_is_exposed(ours))
        return FAIL(error, "Black is in check, since one or two White moves would take its king, but it is "
                           "White's turn");
    if (ours->side == BLACK &&
        position_is_attacked(ours, position_king(ours, WHITE), BLACK, position_occupied(ours)))
        return FAIL(error, "White is in check, but it is Black's turn");
    if (target != NO_SQUARE)
        offer_en_passant(position, target);
    return true;
}
