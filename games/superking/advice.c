#include "games/superking/advice.h"

#include "games/superking/ordering.h"
#include "games/superking/raid.h"
#include "games/superking/text.h"
#include "notation/names.h"
#include "sys/numbers.h"

/* A capture counts as won if the line does not give as much back within this many turns. */
enum { TURNS_TO_SETTLE = 4 };

enum { GIVEAWAY_NODES = 10000, GIVEAWAY_LOSS = 200 };

/* The advised turn, and the position before each of its moves and after the last. */
typedef struct {
    const SuperLine *line;
    Color side;
    int move_count;
    Move moves[2];
    SuperPosition stages[3];
    const SuperPosition *before;
    const SuperPosition *after;
    Reasons *reasons;
    Sentence spare; /* takes the reasons that there is no room for */
} Study;

static Sentence *add_reason(Study *study, ReasonKind kind)
{
    if (study->reasons->count == MAX_REASONS)
        return &study->spare;

    Reason *reason = &study->reasons->items[study->reasons->count++];
    *reason = (Reason){.kind = kind};
    return &reason->why;
}

static Sentence phrase_check(const SuperPosition *checked)
{
    const Position *board = &checked->board;
    Sentence phrase;

    if (board->side == BLACK)
        return raid_in(board);
    sentence_set(&phrase, "the %s could take the king on %s", phrase_pieces(board, board->checkers).text,
                 square_name(position_king(board, WHITE)));
    return phrase;
}

static void note_mate(Study *study)
{
    const int turns = score_mate_moves(study->line->score);

    if (!score_is_mate(study->line->score) || turns < 0)
        return;
    if (turns > 1)
        sentence_set(add_reason(study, REASON_MATE), "It forces mate of the king on %s within %d turns.",
                     square_name(position_king(&study->before->board, opponent_of(study->side))), turns);
    else
        sentence_set(add_reason(study, REASON_MATE), "It is mate: %s, and %s.",
                     phrase_check(study->after).text,
                     study->side == WHITE ? "no move stops that" : "no two moves get it to safety");
}

static bool has_other_outcome(const Study *study, const SuperPosition *position)
{
    MoveList list;
    SuperPosition after;

    super_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        super_play(&after, position, list.moves[i]);
        if (after.mid_turn ? has_other_outcome(study, &after) : super_key(&after) != super_key(study->after))
            return true;
    }
    return false;
}

static void note_necessity(Study *study)
{
    if (!has_other_outcome(study, study->before))
        sentence_set(add_reason(study, REASON_ONLY_MOVE),
                     "Nothing else keeps the king on %s from being taken.",
                     square_name(position_king(&study->before->board, study->side)));
    else if (super_in_check(study->before))
        sentence_set(add_reason(study, REASON_ESCAPES_ATTACK), "It escapes the check: otherwise %s.",
                     phrase_check(study->before).text);
}

static int net_gain(const Study *study)
{
    SuperPosition position = *study->before;
    int gain = 0;

    for (int i = 0; i < min_int(study->line->length, TURNS_TO_SETTLE); i++) {
        const SuperPosition before = position;

        gain += (i % 2 == 0 ? 1 : -1) * turn_gain(&before.board, study->line->turns[i]);
        super_play_turn(&position, &before, study->line->turns[i]);
    }
    return gain;
}

static void note_capture(Study *study, int index)
{
    const Position *board = &study->stages[index].board;
    const Move move = study->moves[index];
    const Square victim =
        move_kind(move) == MOVE_EN_PASSANT ? en_passant_victim(move_to(move)) : move_to(move);
    const bool leaves = index + 1 < study->move_count && move_from(study->moves[1]) == move_to(move);
    Sentence *why = add_reason(study, net_gain(study) > 0 ? REASON_WINS_MATERIAL : REASON_IMPROVES);

    sentence_set(why, "The %s takes the %s", phrase_piece(board, move_from(move)).text,
                 phrase_piece(board, victim).text);
    if (leaves && !position_is_capture(&study->stages[1].board, study->moves[1]))
        sentence_add(why, " and moves on to %s", square_name(move_to(study->moves[1])));
    sentence_add(why, ".");
}

static void note_gains(Study *study)
{
    for (int i = 0; i < study->move_count; i++) {
        const Move move = study->moves[i];

        if (position_is_capture(&study->stages[i].board, move))
            note_capture(study, i);
        if (move_is_promotion(move))
            sentence_set(add_reason(study, REASON_PROMOTION), "The pawn becomes a %s on %s.",
                         piece_type_name(move_promotion(move)), square_name(move_to(move)));
    }
}

static bool find_mating_turn(const SuperPosition *position, SuperTurn *turn)
{
    MoveList list;
    SuperPosition after;

    super_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        SuperTurn rest = {NO_MOVE, NO_MOVE};

        super_play(&after, position, list.moves[i]);
        if (after.mid_turn ? find_mating_turn(&after, &rest)
                           : super_in_check(&after) && !super_has_move(&after)) {
            *turn = (SuperTurn){list.moves[i], rest.first};
            return true;
        }
    }
    return false;
}

/* The mate that the side which is not to move could give at once if it were. Empty if there is none. */
static TurnText threatened_mate(const SuperPosition *position)
{
    SuperPosition passed = {.mid_turn = false};
    SuperTurn turn;

    position_pass(&passed.board, &position->board);
    if (super_in_check(position) || !find_mating_turn(&passed, &turn))
        return (TurnText){""};
    return super_turn_san(&passed, turn);
}

static void note_threats(Study *study)
{
    const TurnText theirs = threatened_mate(study->before);
    const TurnText ours = threatened_mate(study->after);
    SuperTurn mate;

    if (theirs.text[0] != '\0' && !find_mating_turn(study->after, &mate))
        sentence_set(add_reason(study, REASON_STOPS_THREAT), "It stops %s's threat of mate by %s.",
                     color_name(opponent_of(study->side)), theirs.text);
    if (ours.text[0] != '\0')
        sentence_set(add_reason(study, REASON_IMPROVES), "It threatens mate by %s.", ours.text);
    if (super_in_check(study->after) && super_has_move(study->after))
        sentence_set(add_reason(study, REASON_IMPROVES), "It gives check: %s.",
                     phrase_check(study->after).text);
}

/* Whether White, if it were its turn, could take the piece on the square and end the turn safely. */
static bool white_could_take(const SuperPosition *position, Square square)
{
    MoveList list;
    SuperPosition after;

    super_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        super_play(&after, position, list.moves[i]);
        if (move_to(list.moves[i]) == square || (after.mid_turn && white_could_take(&after, square)))
            return true;
    }
    return false;
}

static void note_retreat(Study *study)
{
    const Move move = study->moves[0];
    SuperPosition passed = {.mid_turn = false};

    if (study->side == WHITE || super_in_check(study->before))
        return;
    position_pass(&passed.board, &study->before->board);
    if (white_could_take(&passed, move_from(move)) && !white_could_take(study->after, move_destination(move)))
        sentence_set(add_reason(study, REASON_ESCAPES_ATTACK),
                     "White could have taken the %s, but cannot on %s.",
                     phrase_piece(&passed.board, move_from(move)).text, square_name(move_destination(move)));
}

/* The unattacked squares that White's king can reach in two steps. */
static Bitboard white_king_havens(const Position *board)
{
    const Square king = position_king(board, WHITE);
    const Bitboard friends = board->by_color[WHITE] ^ square_bit(king);
    Bitboard reach = 0;

    for (Bitboard steps = king_attacks(king) & ~friends; steps;)
        reach |= king_attacks(bits_pop(&steps));
    return reach & ~friends & ~position_attacks(board, BLACK, position_occupied(board) ^ square_bit(king));
}

static void describe_black_move(Study *study)
{
    const Position *before = &study->before->board;
    const Position *after = &study->after->board;
    const Move move = study->moves[0];
    const PieceType type = piece_type(position_mover(before, move));
    const Sentence piece = phrase_piece(before, move_from(move));
    const char *to = square_name(move_destination(move));
    const int havens = bits_count(white_king_havens(after));
    const int havens_before = bits_count(white_king_havens(before));

    if (move_kind(move) == MOVE_CASTLING)
        sentence_set(add_reason(study, REASON_KING_SAFETY),
                     "Castling takes the king out of the centre, to %s.", to);
    else if (havens < havens_before)
        sentence_set(add_reason(study, REASON_IMPROVES),
                     "It hems in the king on %s, whose safe squares within two steps fall from %d to %d.",
                     square_name(position_king(after, WHITE)), havens_before, havens);
    else if (type != KING && square_rank(move_from(move)) == RANK_8 && square_rank(move_to(move)) != RANK_8)
        sentence_set(add_reason(study, REASON_DEVELOPS), "It brings the %s into play on %s.", piece.text, to);
    else
        sentence_set(add_reason(study, REASON_IMPROVES), "The search finds the %s best placed on %s.",
                     piece_type_name(type), to);
}

static void describe_white_turn(Study *study)
{
    const Position *before = &study->before->board;
    const Position *after = &study->after->board;
    const Square target = position_king(before, BLACK);
    const Square king = position_king(after, WHITE);
    const Bitboard advanced = position_pieces(after, WHITE, PAWN) & ~before->by_color[WHITE];

    if (advanced)
        sentence_set(add_reason(study, REASON_IMPROVES), "It brings the %s nearer to promotion.",
                     phrase_pieces(after, advanced).text);
    if (square_distance(king, target) < square_distance(position_king(before, WHITE), target))
        sentence_set(add_reason(study, REASON_IMPROVES), "On %s the king closes in on Black's king on %s.",
                     square_name(king), square_name(target));
    if (study->reasons->count == 0)
        sentence_set(add_reason(study, REASON_IMPROVES),
                     "The search finds nothing better than to wait, with the king on %s.", square_name(king));
}

static void note_lost_cause(Study *study)
{
    const int turns = -score_mate_moves(study->line->score);

    if (score_is_mate(study->line->score) && turns > 0)
        sentence_set(add_reason(study, REASON_IMPROVES),
                     "%s can force mate in %d turn%s; the search found no longer defence.",
                     color_name(opponent_of(study->side)), turns, turns == 1 ? "" : "s");
}

void super_reasons_find(const SuperPosition *position, const SuperLine *line, Reasons *reasons)
{
    const SuperTurn turn = line->turns[0];
    Study study = {.line = line,
                   .side = position->board.side,
                   .move_count = turn.second == NO_MOVE ? 1 : 2,
                   .moves = {turn.first, turn.second},
                   .stages = {*position},
                   .before = position,
                   .reasons = reasons};

    for (int i = 0; i < study.move_count; i++)
        super_play(&study.stages[i + 1], &study.stages[i], study.moves[i]);
    study.after = &study.stages[study.move_count];
    reasons->count = 0;
    note_mate(&study);
    if (line->score == score_mating_in(1))
        return;
    note_necessity(&study);
    note_gains(&study);
    note_threats(&study);
    note_retreat(&study);
    note_lost_cause(&study);
    if (reasons->count == 0)
        (study.side == WHITE ? describe_white_turn : describe_black_move)(&study);
}

bool super_gives_away(SuperSearch *search, const SuperRecord *record, SuperTurn turn, Sentence *warning)
{
    const SuperLimits limits = super_limits_of_nodes(GIVEAWAY_NODES);
    const Color us = record->position.board.side;
    SuperRecord after = *record;

    super_record_play_turn(&after, turn);
    if (after.position.mid_turn || super_status(&after) != STATUS_ONGOING)
        return false;

    const Score best = super_search_run(search, record, &limits).lines->score;
    const SuperLine *reply = super_search_run(search, &after, &limits).lines;
    const bool mates = reply->score == score_mating_in(1);
    SuperRecord answered = after;
    super_record_play_turn(&answered, reply->turns[0]);

    const Bitboard lost = after.position.board.by_color[us] & ~answered.position.board.by_color[us];
    if (best + reply->score < GIVEAWAY_LOSS || (!mates && lost == 0))
        return false;
    sentence_set(warning, "%s could answer %s", color_name(opponent_of(us)),
                 super_turn_san(&after.position, reply->turns[0]).text);
    if (mates)
        sentence_add(warning, ", which is checkmate.");
    else
        sentence_add(warning, " and take your %s.", phrase_pieces(&after.position.board, lost).text);
    return true;
}
