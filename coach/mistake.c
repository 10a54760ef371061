/* The order in which explanations are tried, and those that end the game: mates, draws and pawn endings. */
#include "coach/mistake.h"

#include "coach/mistakes/case.h"
#include "coach/mistakes/ledger.h"

enum { PLAIN_MATE_MOVES = 6 };

static bool is_mating(Score score)
{
    return score > 0 && score_is_mate(score);
}

static bool allows_mate(Case *c)
{
    Reason tale;

    if (!is_mating(c->reply.score) || c->reply.length == 0)
        return false;
    tale_of_mate(&c->reply, &tale);
    case_say_allowed(c, FAULT_ALLOWS_MATE, &tale,
                     case_carries_out_threat(c) && score_is_mate(c->pending.line.score)
                         ? "It overlooks the threat of"
                         : case_cause(c, c->reply.length == 1).text);
    return true;
}

static bool misses_mate(Case *c, int longest)
{
    Reason tale;

    if (!is_mating(c->best.score) || score_mate_moves(c->best.score) > longest)
        return false;
    /* A game that has turned round matters more than the mate. */
    if (!case_has_spoken(c) && c->played.score <= -WINNING_SCORE) {
        const Reason outlook = drift_outlook(&c->played);

        reasons_append(&c->mistake->reasons, &outlook);
        c->mistake->fault = FAULT_MISSES_MATE;
        c->mistake->themes = themes_of_line(c->best.boards, c->best.line);
    }
    tale_of_mate(&c->best, &tale);
    case_say_missed(c, FAULT_MISSES_MATE, &tale);
    return true;
}

/* Then the draw is that side's own last resort, and nothing that the other plays for. */
static bool gives_last_check(const Forecast *line, Color side)
{
    int ply = line->length;

    while (ply > 0 && !position_in_check(&line->boards[ply]))
        ply--;
    return ply > 0 && line->boards[ply].side != side;
}

static bool allows_draw(Case *c)
{
    const Position *after = &c->played.boards[1];
    Reason reason;

    if (c->played.score != SCORE_DRAW)
        return false;
    if (is_stalemate(after)) {
        reason_give(&reason, REASON_DRAW, "is stalemate: the other side cannot move, so it is only a draw",
                    "is stalemate: the %s is not in check, and %s has no move",
                    phrase_piece(after, position_king(after, c->them)).text, color_name(c->them));
    } else if (material_is_insufficient(after)) {
        reason_give(&reason, REASON_DRAW, "leaves too few pieces for a checkmate",
                    "leaves too few pieces for either side to give mate");
    } else if (c->reply.length == 0) {
        reason_give(&reason, REASON_DRAW, "makes the game a draw", "draws by %s",
                    after->halfmove_clock >= FIFTY_MOVE_PLIES ? "the fifty-move rule" : "repetition");
    } else {
        const CloseUp reply = step_of(c->probe, &c->reply, NULL);

        if (idea_draws(&reply, &reason))
            case_say_reply(c, FAULT_ALLOWS_DRAW, &reason, 1);
        else if (tale_of_repetition(&c->reply, &reason))
            case_say_allowed(c, FAULT_ALLOWS_DRAW, &reason,
                             gives_last_check(&c->played, c->us) ? "It leaves only" : "It allows");
        return c->blames_tactic = case_has_spoken(c);
    }
    case_say(c, FAULT_ALLOWS_DRAW, &reason, "It", "It");
    return c->blames_tactic = true;
}

static bool loses_last_pawn(Case *c)
{
    Reason tale;

    if (abs(c->played.score) >= BETTER_SCORE || c->best.score < BETTER_SCORE ||
        !tale_of_last_pawn(&c->reply, &tale))
        return false;
    case_say_allowed(c, FAULT_ALLOWS_DRAW, &tale, "It allows");
    return c->blames_tactic = true;
}

static bool repeats_for_third_time(const Forecast *line, const GameRecord *game)
{
    int earlier = 0;

    for (int ply = 0; ply < game->length && line->length > 0; ply++)
        earlier += game->played[ply].key == line->boards[1].key;
    return line->score == SCORE_DRAW && earlier >= 2;
}

static bool misses_third_repetition(Case *c, const GameRecord *game)
{
    Reason reason;

    if (!repeats_for_third_time(&c->best, game))
        return false;
    reason_give(&reason, REASON_DRAW, "repeat moves, for a draw", "%s, which draws by repetition",
                forecast_san(&c->best, 0).text);
    case_say_missed(c, FAULT_MISSES_TACTIC, &reason);
    return true;
}

static bool allows_third_repetition(Case *c, const GameRecord *game)
{
    Reason reason;

    if (!repeats_for_third_time(&c->reply, game))
        return false;
    reason_give(&reason, REASON_DRAW, "repeats moves, for a draw", "draws by repetition");
    case_say_reply(c, FAULT_ALLOWS_DRAW, &reason, 1);
    return c->blames_tactic = true;
}

static bool enters_pawn_ending(Case *c)
{
    Reason reason;

    if (is_pawn_ending(c->best_step.settled))
        return false;
    if (harm_enters_pawn_ending(&c->played_step, &reason))
        case_say(c, FAULT_BAD_TRADE, &reason, "It", "It");
    else if (!c->played_step.captures && tale_of_pawn_ending(&c->reply, &reason) &&
             exchange_points(c->reply.boards, c->reply.moves[0]) < 2)
        case_say_allowed(c, FAULT_BAD_TRADE, &reason, "It allows");
    return c->blames_tactic = case_has_spoken(c);
}

static bool misses_pawn_ending(Case *c)
{
    Reason tale;

    if (c->played.score >= WINNING_SCORE || !tale_of_pawn_ending(&c->best, &tale))
        return false;
    case_say_missed(c, FAULT_ENDGAME, &tale);
    return true;
}

/* What a line takes on its way to a repetition is not won. */
static bool misses_draw(Case *c)
{
    Reason tale;
    const int lead = points_ahead(&c->best.boards[c->best.length], c->us);

    /* In a level game a line may repeat for want of anything better, and that saves nothing. */
    if (c->best.score != SCORE_DRAW || !tale_of_repetition(&c->best, &tale) ||
        (!position_in_check(c->best_step.after) && lead >= 0 && lead < points_of(KNIGHT)))
        return false;
    if (gives_last_check(&c->best, c->them) && losses_tell_capture(c))
        return true;
    if (c->swing >= LARGE_SWING)
        losses_tell_own(c);
    case_say_missed(c, FAULT_MISSES_TACTIC, &tale);
    return true;
}

static void argue(Case *c, const GameRecord *game)
{
    if (allows_mate(c) || allows_third_repetition(c, game) || loses_last_pawn(c) || allows_draw(c) ||
        enters_pawn_ending(c)) {
        if (!misses_mate(c, PLAIN_MATE_MOVES) && !losses_tell_missed_piece(c))
            better_tell(c);
    } else if (is_mating(c->best.score) && score_mate_moves(c->best.score) <= PLAIN_MATE_MOVES) {
        if (c->played.score < WINNING_SCORE || ledger_points(&c->played, 2, c->them) >= points_of(ROOK))
            losses_tell_own(c);
        misses_mate(c, PLAIN_MATE_MOVES);
    } else if (!misses_third_repetition(c, game) && !misses_pawn_ending(c) && !misses_draw(c) &&
               !losses_tell(c, true) && !misses_mate(c, MAX_PLY) && !losses_tell_giveaway(c) &&
               !losses_tell_long_win(c) && !losses_tell(c, false) && !losses_tell_late(c) &&
               !losses_tell_capture(c)) {
        drift_tell(c);
    }
}

void mistake_explain(const Probe *probe, const GameRecord *game, const Line *played, const Line *best,
                     Mistake *mistake)
{
    Case c;

    case_open(&c, probe, &game->position, played, mistake);
    case_compare(&c, best);
    argue(&c, game);
}

Sentence mistake_refute(const Position *position, const Line *tried)
{
    Case c;
    Mistake mistake;

    case_open(&c, &(Probe){0}, position, tried, &mistake);
    if (allows_mate(&c) || allows_draw(&c) || losses_tell_own(&c))
        return mistake.reasons.items[0].why;
    return drift_outlook(&c.played).why;
}
