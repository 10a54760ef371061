#include "coach/refusal.h"

#include <ctype.h>
#include <string.h>

#include "coach/shape.h"
#include "notation/names.h"

const char *refusal_code(RefusalKind kind)
{
    static const char *const codes[] = {
        [REFUSAL_UNREADABLE] = "unreadable",
        [REFUSAL_AMBIGUOUS] = "ambiguous",
        [REFUSAL_NO_PIECE] = "no-piece",
        [REFUSAL_NOT_YOURS] = "not-yours",
        [REFUSAL_OWN_PIECE] = "own-piece",
        [REFUSAL_WRONG_SHAPE] = "wrong-shape",
        [REFUSAL_BLOCKED] = "blocked",
        [REFUSAL_PINNED] = "pinned",
        [REFUSAL_INTO_CHECK] = "into-check",
        [REFUSAL_STILL_IN_CHECK] = "still-in-check",
        [REFUSAL_PAWN_NEEDS_CAPTURE] = "pawn-needs-capture",
        [REFUSAL_PAWN_BLOCKED] = "pawn-blocked",
        [REFUSAL_EN_PASSANT_EXPIRED] = "en-passant-expired",
        [REFUSAL_CASTLING_RIGHTS] = "castling-rights",
        [REFUSAL_CASTLING_BLOCKED] = "castling-blocked",
        [REFUSAL_CASTLING_IN_CHECK] = "castling-in-check",
        [REFUSAL_CASTLING_THROUGH_CHECK] = "castling-through-check",
        [REFUSAL_GAME_OVER] = "game-over",
    };

    return codes[kind];
}

static Bitboard enemies_attacking(const Position *position, Square square, Bitboard occupied)
{
    return position_attackers(position, square, occupied) & position->by_color[opponent_of(position->side)];
}

static void refuse_castling(const Position *position, Move move, Refusal *refusal)
{
    const Square king = move_from(move);
    const Square target = move_destination(move);
    const Bitboard occupied = position_occupied(position);

    if (position_in_check(position)) {
        REFUSE(refusal, REFUSAL_CASTLING_IN_CHECK,
               "You cannot castle while your king on %s is in check from the %s.", square_name(king),
               phrase_pieces(position, position->checkers).text);
        return;
    }
    for (Bitboard crossed = squares_between(king, target); crossed;) {
        const Square square = bits_pop(&crossed);
        const Bitboard attackers = enemies_attacking(position, square, occupied);

        if (attackers) {
            REFUSE(refusal, REFUSAL_CASTLING_THROUGH_CHECK,
                   "To castle, your king would cross %s, which is attacked by the %s.", square_name(square),
                   phrase_pieces(position, attackers).text);
            return;
        }
    }

    /* In Chess960 the castling rook itself may have been the shield. */
    const Bitboard attackers = enemies_attacking(position, target, occupied ^ square_bit(move_to(move)));
    REFUSE(refusal, REFUSAL_INTO_CHECK, "Castling would leave your king on %s, in check from the %s.",
           square_name(target), phrase_pieces(position, attackers).text);
}

/* The pieces that would attack the mover's king after a move that is not castling. */
static Bitboard attackers_after(const Position *position, Move move)
{
    const Square to = move_to(move);
    const Square king = position_king(position, position->side);
    const Bitboard taken = square_bit(move_kind(move) == MOVE_EN_PASSANT ? en_passant_victim(to) : to);
    const Bitboard occupied =
        (position_occupied(position) & ~square_bit(move_from(move)) & ~taken) | square_bit(to);

    return enemies_attacking(position, move_from(move) == king ? to : king, occupied) & ~taken;
}

void refusal_by_check(const Position *position, Move move, Refusal *refusal)
{
    if (move_kind(move) == MOVE_CASTLING) {
        refuse_castling(position, move, refusal);
        return;
    }

    const Square king = position_king(position, position->side);
    const Bitboard attackers = attackers_after(position, move);
    const Bitboard checkers = attackers & position->checkers;
    const Sentence by = phrase_pieces(position, attackers);

    if (move_from(move) == king && position_is_capture(position, move))
        REFUSE(refusal, REFUSAL_INTO_CHECK, "Your king cannot take the %s, which is guarded by the %s.",
               phrase_piece(position, move_to(move)).text, by.text);
    else if (move_from(move) == king)
        REFUSE(refusal, REFUSAL_INTO_CHECK, "On %s your king would %sbe in check from the %s.",
               square_name(move_to(move)), checkers ? "still " : "", by.text);
    else if (checkers)
        REFUSE(refusal, REFUSAL_STILL_IN_CHECK, "Your king on %s would still be in check from the %s.%s",
               square_name(king), phrase_pieces(position, checkers).text,
               bits_several(position->checkers) ? " In a double check the king must move." : "");
    else if (!bits_contain(position->pinned, move_from(move)))
        REFUSE(refusal, REFUSAL_PINNED, "Taking en passant on %s would expose your king on %s to the %s.",
               square_name(move_to(move)), square_name(king), by.text);
    else
        REFUSE(refusal, REFUSAL_PINNED, "The %s shields your king from the %s.",
               phrase_piece(position, move_from(move)).text, by.text);
}

static Word trimmed(const char *text)
{
    Word word = {skip_space(text), 0};

    word.length = (int)strnlen(word.start, SENTENCE_CAPACITY);
    while (word.length > 0 && isspace((unsigned char)word.start[word.length - 1]))
        word.length--;
    return word;
}

SanVerdict refusal_read_among(const Position *position, const MoveList *allowed, const char *text, Move *move,
                              Refusal *refusal)
{
    const Word token = trimmed(text);
    MoveSketch sketch;
    Error error;
    const SanVerdict verdict = san_read_among(position, allowed, token, move, &error);

    if (verdict == SAN_ILLEGAL && san_sketch(token, &sketch))
        *move = shape_judge(position, &sketch, refusal);
    else if (verdict == SAN_UNREADABLE)
        REFUSE(refusal, REFUSAL_UNREADABLE, "%s. Write a move like e4, Nf3, O-O or g1f3.", error.cause);
    else if (verdict != SAN_READ)
        REFUSE(refusal, REFUSAL_AMBIGUOUS, "%s.", error.cause);
    return verdict;
}

/* Whether the pawn could once take en passant, and neither pawn has left its square since. */
static bool en_passant_was_possible(const GameRecord *record, Move capture)
{
    const Bitboard pawns = square_bit(move_from(capture)) | square_bit(en_passant_victim(move_to(capture)));
    Position position = record->start;
    bool possible = false;

    for (int ply = 0; ply < record->length; ply++) {
        const Move played = record->played[ply].move;

        possible |= position.side == record->position.side && move_is_legal(&position, capture);
        possible &= !bits_contain(pawns, move_from(played));
        position_advance(&position, played);
    }
    return possible;
}

/* A position keeps no en passant square when the capture is illegal, so ask the game. With no moves to
 * go by, it is enough that the double step could have been the last move. */
static bool just_stepped_twice(const GameRecord *record, Square passed)
{
    const Square pawn = en_passant_victim(passed);
    const Square origin = (Square)(2 * passed - pawn);

    if (record->length == 0)
        return record->position.board[origin] == NO_PIECE && record->position.halfmove_clock == 0;
    return record->played[record->length - 1].move == move_of(origin, pawn, MOVE_NORMAL);
}

/* A pawn's diagonal step onto an empty square may have been meant as en passant. */
static void reconsider_as_en_passant(const GameRecord *record, const MoveSketch *sketch, Refusal *refusal)
{
    const Position *position = &record->position;
    const Color them = opponent_of(position->side);
    const Square victim = en_passant_victim(sketch->to);

    if (square_rank(sketch->to) != rank_relative(them, RANK_3) ||
        position->board[victim] != piece_of(them, PAWN))
        return;
    for (Bitboard pawns = shape_candidates(position, sketch) & pawn_attacks(them, sketch->to); pawns;) {
        const Move capture = move_of(bits_pop(&pawns), sketch->to, MOVE_EN_PASSANT);

        if (just_stepped_twice(record, sketch->to) && attackers_after(position, capture))
            refusal_by_check(position, capture, refusal);
        else if (en_passant_was_possible(record, capture))
            REFUSE(refusal, REFUSAL_EN_PASSANT_EXPIRED,
                   "The pawn on %s could be taken en passant on %s only straight after its double step.",
                   square_name(victim), square_name(sketch->to));
    }
}

void refusal_of_finished_game(const Position *position, Status status, Refusal *refusal)
{
    static const char *const draws[] = {
        [STATUS_STALEMATE] = "by stalemate",
        [STATUS_REPETITION] = "because the same position has come up three times",
        [STATUS_FIFTY_MOVES] = "after fifty moves with no capture or pawn move",
        [STATUS_INSUFFICIENT_MATERIAL] = "because neither side has the pieces to give mate",
    };

    if (status == STATUS_CHECKMATE)
        REFUSE(refusal, REFUSAL_GAME_OVER, "The game is over: %s's king on %s is checkmated.",
               color_name(position->side), square_name(position_king(position, position->side)));
    else
        REFUSE(refusal, REFUSAL_GAME_OVER, "The game is over: it is drawn %s.", draws[status]);
}

SanVerdict refusal_read_move(const GameRecord *record, const char *text, Move *move, Refusal *refusal)
{
    const Position *position = &record->position;
    const Status status = game_record_status(record);
    MoveSketch sketch;
    MoveList legal;

    *move = NO_MOVE;
    if (status != STATUS_ONGOING) {
        refusal_of_finished_game(position, status, refusal);
        return SAN_ILLEGAL;
    }
    moves_legal(position, &legal);

    const SanVerdict verdict = refusal_read_among(position, &legal, text, move, refusal);
    if (verdict != SAN_ILLEGAL)
        return verdict;
    if (*move != NO_MOVE)
        refusal_by_check(position, *move, refusal);
    else if (refusal->kind == REFUSAL_PAWN_NEEDS_CAPTURE && san_sketch(trimmed(text), &sketch))
        reconsider_as_en_passant(record, &sketch, refusal);
    *move = NO_MOVE;
    return SAN_ILLEGAL;
}

Sentence refusal_of_square(const Position *position, Square from)
{
    const MoveSketch sketch = {
        .piece = NO_PIECE_TYPE, .from_file = square_file(from), .from_rank = square_rank(from), .to = from};
    Refusal refusal;
    MoveList list;

    if (!bits_contain(position->by_color[position->side], from)) {
        shape_judge(position, &sketch, &refusal);
        return refusal.why;
    }
    sentence_set(&refusal.why, "The %s has nowhere to go.", phrase_piece(position, from).text);
    moves_ignoring_check(position, &list);
    for (int i = 0; i < list.count && from != position_king(position, position->side); i++) {
        if (move_from(list.moves[i]) == from)
            refusal_by_check(position, list.moves[i], &refusal);
    }
    return refusal.why;
}
