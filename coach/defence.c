#include "coach/defence.h"

#include "coach/gain.h"
#include "coach/material.h"
#include "notation/names.h"
#include "notation/san.h"

static bool others_allow_mate(const Position *position, const MoveList *list, Move chosen)
{
    Position after;

    for (int i = 0; i < list->count; i++) {
        position_play(&after, position, list->moves[i]);
        if ((mate_in_one(&after) == NO_MOVE) != (list->moves[i] == chosen))
            return false;
    }
    return true;
}

bool defence_is_forced(const Forecast *forecast, Reason *reason)
{
    const Position *position = &forecast->boards[0];
    const Move move = forecast->moves[0];
    MoveList list;

    moves_legal(position, &list);
    if (list.count == 1)
        return reason_give(reason, REASON_ONLY_MOVE, "It is the only move there is.",
                           "The %s has the only legal move.", phrase_piece(position, move_from(move)).text);
    return others_allow_mate(position, &list, move) &&
           reason_give(reason, REASON_ONLY_MOVE, "Any other move gets checkmated.",
                       "Every other move lets the %s be mated at once.",
                       phrase_piece(position, position_king(position, position->side)).text);
}

static bool meets_check(const Forecast *forecast, Reason *reason)
{
    const Position *position = &forecast->boards[0];
    const Move move = forecast->moves[0];
    const Sentence mover = phrase_piece(position, move_from(move));
    const Sentence checkers = phrase_pieces(position, position->checkers);

    if (position->checkers == square_bit(victim_square(move)))
        return reason_give(reason, REASON_ESCAPES_ATTACK, "It takes the piece that gives check.",
                           "The %s ends the check by taking the %s.", mover.text, checkers.text);
    if (piece_type(position_mover(position, move)) == KING)
        return reason_give(reason, REASON_ESCAPES_ATTACK, "It steps out of check.",
                           "The %s steps out of check from the %s.", mover.text, checkers.text);
    return reason_give(reason, REASON_STOPS_THREAT, "It blocks the check.",
                       "The %s blocks the check from the %s.",
                       phrase_piece(&forecast->boards[1], move_to(move)).text, checkers.text);
}

/* The board on which the opponent can next do as it likes. A check only puts a threat off, so
 * it is judged after the forced reply, as though we then passed. False if the line does not show that. */
static bool board_for_threats(const Forecast *forecast, Position *board)
{
    *board = forecast->boards[1];
    if (!position_in_check(board))
        return true;
    if (forecast->length < 2 || position_in_check(&forecast->boards[2]))
        return false;
    position_pass(board, &forecast->boards[2]);
    return true;
}

static bool stops_mate(const Forecast *forecast, const Position *passed, const Position *later,
                       Reason *reason)
{
    const Move mate = mate_in_one(passed);

    return mate != NO_MOVE && mate_in_one(later) == NO_MOVE &&
           reason_give(reason, REASON_STOPS_THREAT, "It stops a checkmate.",
                       "It stops the %s from mating with %s.",
                       phrase_piece(&forecast->boards[0], move_from(mate)).text, san_of(passed, mate).text);
}

static bool saves_material(const Forecast *forecast, const Position *passed, const Position *later,
                           Reason *reason)
{
    const Move move = forecast->moves[0];
    const Grab escaped = best_grab(passed, square_bit(move_from(move)));
    const Grab threat = escaped.move != NO_MOVE ? escaped : best_grab(passed, ALL_SQUARES);
    const Square target = escaped.move != NO_MOVE ? move_destination(move) : move_to(threat.move);
    Gain loss;

    if (threat.move == NO_MOVE || best_grab(later, square_bit(target)).move != NO_MOVE ||
        gain_find(forecast, passed->side, &loss))
        return false;

    const Sentence attacker = phrase_piece(passed, move_from(threat.move));
    if (!position_is_capture(passed, threat.move))
        return reason_give(reason, REASON_STOPS_THREAT, "It stops a pawn from becoming a queen.",
                           "It meets the threat of the %s to promote on %s.", attacker.text,
                           square_name(target));

    const Sentence victim = phrase_piece(passed, move_to(threat.move));
    if (escaped.move == NO_MOVE)
        return reason_give(reason, REASON_STOPS_THREAT, "It saves a piece from being taken.",
                           "It meets the threat of the %s to win the %s.", attacker.text, victim.text);
    /* A piece that is traded off has not escaped. */
    return forecast_piece(forecast, 0, move_from(move)).capture > 1 &&
           reason_give(reason, REASON_ESCAPES_ATTACK, "That piece was in danger, and now it is safe.",
                       "The %s was attacked by the %s, and gets away to %s.", victim.text, attacker.text,
                       square_name(target));
}

bool defence_meets_threat(const Forecast *forecast, Reason *reason)
{
    Position passed;
    Position later;

    if (position_in_check(&forecast->boards[0]))
        return meets_check(forecast, reason);
    if (score_is_loss(forecast->score) || !board_for_threats(forecast, &later))
        return false;
    position_pass(&passed, &forecast->boards[0]);
    return stops_mate(forecast, &passed, &later, reason) || saves_material(forecast, &passed, &later, reason);
}
