/* The coach explains shapes and blocked paths. What differs here is check, castling and en passant. */
#include "games/superking/refusal.h"

#include <string.h>

#include "coach/shape.h"
#include "games/superking/exposure.h"
#include "games/superking/raid.h"
#include "notation/names.h"

static void refuse_castling(const Position *board, Move move, Refusal *refusal)
{
    const Move crossing = castling_first_step(move);

    if (king_is_exposed(board))
        REFUSE(refusal, REFUSAL_CASTLING_IN_CHECK, "You cannot castle out of check: %s.",
               raid_in(board).text);
    else if (move_exposes_king(board, crossing))
        REFUSE(refusal, REFUSAL_CASTLING_THROUGH_CHECK, "To castle, your king would cross %s, where %s.",
               square_name(move_to(crossing)), raid_after(board, crossing).text);
    else
        REFUSE(refusal, REFUSAL_INTO_CHECK, "Castling would put you in check: %s.",
               raid_after(board, move).text);
}

static void refuse_black_move(const Position *board, Move move, Refusal *refusal)
{
    const Square from = move_from(move);

    if (move_kind(move) == MOVE_CASTLING)
        refuse_castling(board, move, refusal);
    else if (from == position_king(board, BLACK))
        REFUSE(refusal, REFUSAL_INTO_CHECK, "On %s your king would be in check: %s.",
               square_name(move_to(move)), raid_after(board, move).text);
    else if (king_is_exposed(board))
        REFUSE(refusal, REFUSAL_STILL_IN_CHECK, "You would still be in check: %s.",
               raid_after(board, move).text);
    else
        REFUSE(refusal, REFUSAL_PINNED, "Moving the %s to %s would put you in check: %s.",
               phrase_piece(board, from).text, square_name(move_to(move)), raid_after(board, move).text);
}

static void refuse_first_move(const SuperPosition *position, Move move, Refusal *refusal)
{
    const bool king_stays = move_from(move) != position_king(&position->board, WHITE);
    SuperPosition after;

    super_play(&after, position, move);

    const char *king = square_name(position_king(&after.board, WHITE));
    if (!position_in_check(&after.board))
        REFUSE(refusal, REFUSAL_INTO_CHECK,
               "White must make two moves, and after that one no second would leave your king on %s safe.",
               king);
    else
        REFUSE(refusal,
               king_stays && position_in_check(&position->board) ? REFUSAL_STILL_IN_CHECK
                                                                 : REFUSAL_INTO_CHECK,
               "Your king on %s would be in check from the %s, and no second move would get it out.", king,
               phrase_pieces(&after.board, after.board.checkers).text);
}

static void refuse_by_check(const SuperPosition *position, Move move, Refusal *refusal)
{
    if (position->board.side == BLACK) {
        refuse_black_move(&position->board, move, refusal);
    } else if (position->mid_turn) {
        refusal_by_check(&position->board, move, refusal);
        sentence_add(&refusal->why, " White's second move must end safely.");
    } else {
        refuse_first_move(position, move, refusal);
    }
}

static void refuse_en_passant(const SuperRecord *record, Move capture, Refusal *refusal)
{
    const SuperPosition *position = &record->position;
    const Square victim = en_passant_victim(move_to(capture));
    const Move *last = record->last_moves;
    const bool just_stepped = move_to(last[last[1] != NO_MOVE]) == victim;

    if (position->mid_turn)
        REFUSE(refusal, REFUSAL_EN_PASSANT_EXPIRED,
               "The pawn on %s could be taken en passant only with the first move after its double step.",
               square_name(victim));
    else if (just_stepped)
        refuse_by_check(position, capture, refusal);
    else if (position->board.side == BLACK && move_to(last[0]) == victim)
        REFUSE(refusal, REFUSAL_EN_PASSANT_EXPIRED,
               "The pawn on %s cannot be taken en passant: its double step was White's first move, not its "
               "second.",
               square_name(victim));
    else
        REFUSE(refusal, REFUSAL_EN_PASSANT_EXPIRED,
               "The pawn on %s could be taken en passant only straight after its double step.",
               square_name(victim));
}

/* A pawn's diagonal step onto an empty square may have been meant as en passant. */
static void reconsider_as_en_passant(const SuperRecord *record, const MoveSketch *sketch, Refusal *refusal)
{
    const Position *board = &record->position.board;
    const Color them = opponent_of(board->side);
    const Bitboard takers =
        shape_candidates(board, sketch) & pawn_attacks(them, sketch->to) & record->passed_by;

    if (takers && square_rank(sketch->to) == rank_relative(them, RANK_3) &&
        bits_contain(record->stepped_past & board->by_color[them], en_passant_victim(sketch->to)))
        refuse_en_passant(record, move_of(bits_first(takers), sketch->to, MOVE_EN_PASSANT), refusal);
}

SanVerdict super_read_move(const SuperRecord *record, const char *text, Move *move, Refusal *refusal)
{
    const SuperPosition *position = &record->position;
    MoveSketch sketch;
    MoveList legal;

    super_moves(position, &legal);

    const SanVerdict verdict = refusal_read_among(&position->board, &legal, text, move, refusal);
    if (verdict != SAN_ILLEGAL)
        return verdict;
    if (*move != NO_MOVE)
        refuse_by_check(position, *move, refusal);
    else if (refusal->kind == REFUSAL_CASTLING_RIGHTS && position->board.side == WHITE)
        REFUSE(refusal, REFUSAL_CASTLING_RIGHTS, "Only Black may castle.");
    else if (refusal->kind == REFUSAL_PAWN_NEEDS_CAPTURE &&
             san_sketch((Word){text, (int)strlen(text)}, &sketch))
        reconsider_as_en_passant(record, &sketch, refusal);
    *move = NO_MOVE;
    return SAN_ILLEGAL;
}
