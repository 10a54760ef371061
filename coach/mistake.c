#include "coach/mistake.h"

#include "coach/contrast.h"
#include "coach/ideas/ideas.h"
#include "coach/tale.h"
#include "sys/numbers.h"

enum {
    BETTER_SCORE = 60, /* at which a side is said to be better */
    WINNING_SCORE = 250,
    DECIDED = 1200,       /* beyond which scores are all alike */
    MOST_FOR_POINT = 230, /* of the swing that one point of material may be said to explain */
    MODEST_SWING = 110,
    LARGE_SWING = 170,
    SOON_PLIES = 3,
    SLOW_PLIES = 5,
    PLAIN_MATE_MOVES = 6
};

/* The two moves, and what follows each. */
typedef struct {
    const Probe *probe;
    Forecast played;
    Forecast best;
    Line reply_line;
    Forecast reply; /* the played line from the opponent's move on */
    Threat pending;
    CloseUp played_step;
    CloseUp best_step;
    Color us;
    Color them;
    Score swing;
    Mistake *mistake;
} Case;

static bool is_mating(Score score)
{
    return score > 0 && score_is_mate(score);
}

static void say(Case *c, Fault fault, Reason *reason, const char *opening, const char *plain_opening)
{
    if (c->mistake->reasons.count == 0)
        c->mistake->fault = fault;
    idea_frame(reason, opening, plain_opening);
    reasons_append(&c->mistake->reasons, reason);
}

static void say_allowed(Case *c, Fault fault, Reason *tale, const char *opening)
{
    Sentence plain;

    sentence_set(&plain, "Now %s can", color_name(c->them));
    if (c->mistake->reasons.count == 0)
        c->mistake->themes = themes_of_line(c->reply.boards, &c->reply_line);
    say(c, fault, tale, opening, plain.text);
}

static void say_missed(Case *c, Fault fault, Reason *tale)
{
    Sentence plain;

    sentence_set(&plain, "%s had the chance to", color_name(c->us));
    if (c->mistake->reasons.count == 0)
        c->mistake->themes = themes_of_line(c->best.boards, c->best.line);
    say(c, fault, tale, c->mistake->reasons.count == 0 ? "It misses" : "It also misses", plain.text);
}

static int points_won(const Forecast *forecast, Color winner)
{
    Gain gain;

    return gain_find_patiently(forecast, winner, &gain) ? gain.points : 0;
}

static bool carries_out_threat(const Case *c)
{
    return c->pending.exists && c->reply.length > 0 && c->reply.moves[0] == c->pending.line.moves[0] &&
           move_to(c->reply.moves[0]) != c->played_step.to;
}

static bool allows_mate(Case *c)
{
    Reason tale;

    if (!is_mating(c->reply.score) || c->reply.length == 0)
        return false;
    tale_of_mate(&c->reply, &tale);
    say_allowed(c, FAULT_ALLOWS_MATE, &tale,
                carries_out_threat(c) && score_is_mate(c->pending.line.score) ? "It overlooks the threat of"
                                                                              : "It allows");
    return true;
}

static bool allows_draw(Case *c)
{
    const Position *after = &c->played.boards[1];
    Reason reason;

    if (c->best.score < BETTER_SCORE || c->played.score != SCORE_DRAW)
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
        Sentence opening;

        if (!idea_draws(&reply, &reason))
            return false;
        sentence_set(&opening, "It allows %s, which", forecast_san(&c->reply, 0).text);
        say(c, FAULT_ALLOWS_DRAW, &reason, opening.text, "Now the other side");
        return true;
    }
    say(c, FAULT_ALLOWS_DRAW, &reason, "It", "It");
    return true;
}

/* How the move made the loss possible, as the words before the tale. */
static Sentence cause_of_loss(const Case *c, const Gain *loss, Fault *fault)
{
    const CloseUp *step = &c->played_step;
    const Square target = victim_square(c->reply.moves[0]);
    const bool is_plain = loss->wins[0] && exchange_points(step->after, c->reply.moves[0]) > 0;
    Sentence words = {"It allows"};

    *fault = is_plain ? FAULT_HANGS_PIECE : FAULT_ALLOWS_TACTIC;
    if (carries_out_threat(c)) {
        *fault = FAULT_IGNORES_THREAT;
        sentence_set(&words, "It overlooks the threat of");
    } else if (is_plain && target == step->to) {
        sentence_set(&words, "The %s is not safe on %s: it allows", name_on(step->after, target),
                     square_name(target));
    } else if (is_plain && bits_contain(attacks_from(step->before, step->from), target) &&
               !bits_contain(attacks_from(step->after, step->to), target)) {
        sentence_set(&words, "The %s was guarding %s, and moving it allows", step->name, square_name(target));
    } else if (is_plain && bits_contain(squares_between(move_from(c->reply.moves[0]), target), step->from)) {
        sentence_set(&words, "The %s was shielding %s, and moving it allows", step->name,
                     square_name(target));
    }
    return words;
}

/* Returns the points that the move loses and the best one does not. */
static int points_lost(const Case *c, Gain *loss)
{
    const int taken = points_of_move(c->played.boards, c->played.moves[0]);
    const int best_taken = points_of_move(c->best.boards, c->best.moves[0]);

    if (c->reply.length == 0 || !gain_find_patiently(&c->reply, c->them, loss))
        return 0;

    /* Both moves may take something, and give some of it back. */
    Forecast best_reply;
    const Line best_rest = line_from_ply(c->best.line, 1);
    forecast_play(&best_reply, &c->best.boards[1], &best_rest);
    const int unavoidable = max_int(0, points_won(&best_reply, c->them) - best_taken);
    return loss->points -
           (points_won(&c->best, c->us) >= taken && move_to(c->best.moves[0]) == c->played_step.to ? 0
                                                                                                   : taken) -
           unavoidable;
}

/* What was attacked already is lost where it stands, after the opponent has seen to something else. */
static bool postpones_threat(const Case *c, const Gain *loss)
{
    if (!c->pending.exists || c->pending.plies > 2 || loss->points_taken <= 0 ||
        gain_prize(&c->reply, loss) != c->pending.target)
        return false;

    const PieceFuture future = forecast_piece(&c->played, 0, c->pending.target);
    return future.first_move == NEVER && future.capture > 1 && future.capture <= SOON_PLIES;
}

static void say_unmet_threat(Case *c)
{
    const Position *position = c->played.boards;
    const Square target = c->pending.target;
    Reason reason;

    reason_give(&reason, REASON_WINS_MATERIAL, "", "does not save the %s, which is still lost after %s",
                phrase_piece(position, target).text,
                forecast_phrase(&c->played, 1, forecast_piece(&c->played, 0, target).capture + 1).text);
    sentence_set(&reason.plain, "does not save the %s", phrase_piece(position, target).text);
    say(c, FAULT_IGNORES_THREAT, &reason, "It", "It");
}

static void say_loss(Case *c, const Gain *loss)
{
    const CloseUp *step = &c->played_step;
    Fault fault;
    Sentence opening = cause_of_loss(c, loss, &fault);
    Reason tale;

    if (postpones_threat(c, loss)) {
        say_unmet_threat(c);
        return;
    }
    if (step->captures && move_to(c->reply.moves[0]) == step->to)
        sentence_set(&opening, "Taking the %s allows",
                     phrase_piece(step->before, victim_square(step->move)).text);
    tale_of_gain(&c->reply, loss, &tale);
    say_allowed(c, fault, &tale, opening.text);
}

static bool both_take_the_same(const Case *c)
{
    return c->played_step.captures && c->best_step.captures &&
           victim_square(c->played_step.move) == victim_square(c->best_step.move);
}

/* A move that takes the same piece another way has not missed it, whatever it gives back later. */
static int points_missed(const Case *c, Gain *win)
{
    const int taken =
        both_take_the_same(c) ? points_on(c->played.boards, victim_square(c->played_step.move)) : 0;

    if (!gain_find_patiently(&c->best, c->us, win))
        return 0;
    return win->points - max_int(points_won(&c->played, c->us), taken);
}

static void say_missed_win(Case *c, const Gain *win)
{
    const bool is_plain = win->wins[0] && exchange_points(c->best.boards, c->best.moves[0]) >= win->points;
    Reason tale;

    tale_of_gain(&c->best, win, &tale);
    say_missed(c, is_plain ? FAULT_MISSES_CAPTURE : FAULT_MISSES_TACTIC, &tale);
}

static bool is_slow(const Forecast *forecast, const Gain *gain)
{
    return gain->plies >= SLOW_PLIES && !position_is_capture(forecast->boards, forecast->moves[0]) &&
           !position_in_check(&forecast->boards[1]) && gain->promoting_pawn == NO_SQUARE;
}

/* What a quiet move wins in the end is often only the price of stopping something worse, and that is the
 * point. */
static bool finds_greater_threat(const Case *c, const Forecast *forecast, const Gain *gain, Reason *idea)
{
    const CloseUp step = step_of(c->probe, forecast, NULL);

    if (!is_slow(forecast, gain) || threatened_mate(step.after) != NO_MOVE || !idea_makes_threat(&step, idea))
        return false;

    const Position passed = after_pass(step.after);
    const Threat threat = threat_find(c->probe, &passed, forecast->score);
    return threat.exists &&
           (type_on(&passed, threat.target) == KING || points_on(&passed, threat.target) > gain->points + 1);
}

static void say_reply(Case *c, Fault fault, Reason *idea)
{
    const Reason later = *idea;
    Sentence opening;

    /* Its evidence starts a move later. */
    idea->evidence_length = 0;
    reason_cite(idea, c->played.moves, later.evidence_length > 0);
    reason_cite(idea, later.evidence, later.evidence_length);
    sentence_set(&opening, "It allows %s, which", forecast_san(&c->reply, 0).text);
    say(c, fault, idea, opening.text, "Now the other side");
}

/* A pawn does not explain a swing of ten. */
static bool fits(const Case *c, int points)
{
    return points >= points_of(KNIGHT) || points * MOST_FOR_POINT >= c->swing;
}

/* Pawn structure or a square more is not why a game swings by two pawns. */
static bool is_big_enough(const Case *c, const Reason *idea)
{
    return c->swing < LARGE_SWING || (idea->kind != REASON_PAWN_PLAY && idea->kind != REASON_IMPROVES);
}

static bool takes_for_free(const CloseUp *step, Reason *idea)
{
    return step->captures && step->settled_ply == 1 && exchange_points(step->before, step->move) > 0 &&
           idea_captures(step, idea);
}

/* The reply that punishes the played move could not be played safely after the better one. */
static bool prevents_reply(const Case *c, Reason *idea)
{
    const Position *after = c->best_step.after;
    const Move reply = c->reply.length > 0 ? c->reply.moves[0] : NO_MOVE;

    if (!move_is_legal(after, reply) || position_in_check(after) ||
        points_of_move(c->reply.boards, reply) > 0 || c->best_step.captures ||
        exchange_points(c->reply.boards, reply) < 0 || exchange_points(after, reply) >= 0 ||
        (c->best.length > 1 && move_to(c->best.moves[1]) == move_to(reply)))
        return false;
    reason_give(idea, REASON_PREVENTS, "", "keeps the %s out of %s", name_on(after, move_from(reply)),
                square_name(move_to(reply)));
    idea->plain = idea->why;
    return true;
}

static bool better_has_idea(const Case *c, Reason *idea)
{
    const CloseUp *step = &c->best_step;
    const CloseUp *played = &c->played_step;
    const bool has_spoken = c->mistake->reasons.count > 0;
    const bool takes_other = step->captures && !both_take_the_same(c);

    if (has_spoken && c->mistake->fault <= FAULT_ALLOWS_TACTIC)
        return (idea_stops_threat(step, idea) && step_succumbs(played) && !carries_out_threat(c)) ||
               (takes_other && c->reply.length > 0 && step->to == move_from(c->reply.moves[0]) &&
                idea_captures(step, idea)) ||
               prevents_reply(c, idea);
    if (has_spoken && c->mistake->fault == FAULT_BAD_TRADE && c->swing >= LARGE_SWING)
        return false;
    if ((takes_other && takes_for_free(step, idea)) || (has_spoken && prevents_reply(c, idea)))
        return true;
    /* A modest virtue is not the point of a large swing, least of all once the point has been made. */
    return idea_find(step, played, c->swing < (has_spoken ? MODEST_SWING : LARGE_SWING), idea) &&
           (is_big_enough(c, idea) || idea->arrow_count > 0);
}

/* Names the better move, with what it does that the played one does not. Returns whether there was such a
 * thing. */
static bool say_better(Case *c)
{
    const CloseUp *step = &c->best_step;
    const MoveText better = san_of(step->before, step->move);
    Reason idea;
    const bool has_idea = better_has_idea(c, &idea);
    const bool has_contrast = !has_idea && c->mistake->fault > FAULT_BAD_TRADE &&
                              contrast_find(&c->best, &c->played, c->us, 0, &idea);
    const Sentence plain = has_idea ? idea.plain : (Sentence){""};

    if (!has_idea && !has_contrast)
        reason_give(&idea, REASON_IMPROVES, "", "%s", "");

    const Sentence clause = idea.why;
    sentence_set(&idea.why, "%s was better%s%s.", better.text,
                 has_idea       ? ": it "
                 : has_contrast ? ": "
                                : "",
                 clause.text);
    sentence_set(&idea.plain, "Better was the %s to %s%s%s.", step->name, square_name(step->to),
                 plain.text[0] != '\0' ? ": it " : "", plain.text);
    reasons_append(&c->mistake->reasons, &idea);
    return has_idea || has_contrast;
}

/* Returns false if material does not tell the moves apart, or not by enough, unless `settles`. */
static bool tell_of_material(Case *c, bool settles)
{
    Gain loss;
    Gain win;
    int lost = max_int(0, points_lost(c, &loss));
    int missed = max_int(0, points_missed(c, &win));
    Reason idea;

    if (lost > 0 && lost >= missed && finds_greater_threat(c, &c->reply, &loss, &idea)) {
        say_reply(c, FAULT_ALLOWS_TACTIC, &idea);
        say_better(c);
        return true;
    }
    /* A pawn that falls far down a quiet line is one way among many, and no reason. */
    lost = lost == 1 && is_slow(&c->reply, &loss) ? 0 : lost;
    missed = missed > lost && (finds_greater_threat(c, &c->best, &win, &idea) ||
                               (missed == 1 && is_slow(&c->best, &win)))
                 ? 0
                 : missed;
    if (lost + missed == 0 || (!settles && !fits(c, lost + missed)))
        return false;
    if (lost > 0 && 2 * lost > missed)
        say_loss(c, &loss);
    if (missed > 0 && (missed > 1 || lost == 0) && 3 * missed > lost)
        say_missed_win(c, &win);
    else
        say_better(c);
    return true;
}

static bool tell_of_long_win(Case *c)
{
    const int least_points = c->swing > 2 * WINNING_SCORE ? points_of(KNIGHT) : 2;
    const Fault fault = is_ending_for(c->played.boards, c->us) ? FAULT_ENDGAME : FAULT_ALLOWS_TACTIC;
    Reason tale;
    Reason other;

    if (c->swing < WINNING_SCORE / 2)
        return false;
    if (c->played.score <= -WINNING_SCORE / 2 && -c->played.score >= c->best.score &&
        tale_of_long_win(&c->reply, least_points + points_of_move(c->played.boards, c->played.moves[0]),
                         &tale)) {
        say_allowed(c, tale.kind == REASON_KING_ATTACK ? FAULT_KING_SAFETY : fault, &tale, "It allows");
        say_better(c);
        return true;
    }
    if (c->best.score < WINNING_SCORE / 2 || !tale_of_long_win(&c->best, least_points, &tale) ||
        (tale_of_long_win(&c->played, least_points, &other) && other.kind == tale.kind))
        return false;
    say_missed(c, fault == FAULT_ENDGAME ? fault : FAULT_MISSES_TACTIC, &tale);
    return true;
}

/* The opponent's reply, if it does something and the better move would have taken its sting. */
static bool tell_of_reply(Case *c)
{
    Reason idea;

    if (c->reply.length == 0 || (c->best.length > 1 && c->best.moves[1] == c->reply.moves[0]))
        return false;

    const CloseUp reply = step_of(c->probe, &c->reply, NULL);
    if ((c->played_step.captures && reply.to == c->played_step.to) ||
        !(takes_for_free(&reply, &idea) || (idea_find_pointed(&reply, &idea) && is_big_enough(c, &idea))))
        return false;
    say_reply(c,
              idea.kind == REASON_KING_ATTACK          ? FAULT_KING_SAFETY
              : is_ending_for(c->played.boards, c->us) ? FAULT_ENDGAME
                                                       : FAULT_POSITIONAL,
              &idea);
    return true;
}

/* As in "Black is winning". */
static Sentence standing(Color side, Score score)
{
    Sentence words;

    if (abs(score) < BETTER_SCORE)
        sentence_set(&words, "the game is about level");
    else
        sentence_set(&words, "%s is %s", color_name(score > 0 ? side : opponent_of(side)),
                     abs(score) < WINNING_SCORE ? "better" : "winning");
    return words;
}

static Reason outlook_after(const Forecast *played)
{
    enum { SHOWN_PLIES = 4 };
    const Sentence outlook = standing(played->boards[0].side, played->score);
    Reason reason;

    reason_give(&reason, REASON_OUTLOOK, "", "After %s %s.",
                played->length < 2 ? "it"
                                   : forecast_phrase(played, 1, forecast_rest(played, SHOWN_PLIES)).text,
                outlook.text);
    return reason;
}

static void tell_of_drift(Case *c)
{
    Reasons *reasons = &c->mistake->reasons;
    Reason harm;

    c->mistake->fault = is_ending_for(c->played.boards, c->us) ? FAULT_ENDGAME : FAULT_POSITIONAL;
    if (harm_find(&c->played_step, &c->best_step, &harm) && is_big_enough(c, &harm))
        say(c,
            harm.kind == REASON_TRADE         ? FAULT_BAD_TRADE
            : harm.kind == REASON_KING_SAFETY ? FAULT_KING_SAFETY
                                              : c->mistake->fault,
            &harm, "It", "It");
    if (!tell_of_reply(c) && reasons->count == 0 && contrast_find(&c->played, &c->best, c->them, 1, &harm)) {
        sentence_capitalise(&harm.why);
        sentence_add(&harm.why, ".");
        reasons_append(reasons, &harm);
    }
    if (!say_better(c) && reasons->count == 1) {
        reasons->items[1] = reasons->items[0];
        reasons->items[0] = outlook_after(&c->played);
        reasons->count = 2;
    }
}

static bool misses_mate(Case *c, int longest)
{
    Reason tale;

    if (!is_mating(c->best.score) || score_mate_moves(c->best.score) > longest)
        return false;
    tale_of_mate(&c->best, &tale);
    say_missed(c, FAULT_MISSES_MATE, &tale);
    return true;
}

static bool enters_pawn_ending(Case *c)
{
    Reason harm;

    if (!harm_enters_pawn_ending(&c->played_step, &harm) || is_pawn_ending(c->best_step.settled))
        return false;
    say(c, FAULT_BAD_TRADE, &harm, "It", "It");
    return true;
}

static void open_case(Case *c, const Probe *probe, const Position *position, const Line *played,
                      Mistake *mistake)
{
    c->probe = probe;
    c->mistake = mistake;
    c->us = position->side;
    c->them = opponent_of(c->us);
    c->pending = (Threat){0};
    c->reply_line = line_from_ply(played, 1);
    forecast_play(&c->played, position, played);
    forecast_play(&c->reply, &c->played.boards[1], &c->reply_line);
    c->played_step = step_of(probe, &c->played, &c->pending);
    mistake->fault = FAULT_POSITIONAL;
    mistake->themes = 0;
    mistake->reasons.count = 0;
}

static void argue(Case *c)
{
    Gain loss;

    if (allows_mate(c) || allows_draw(c) || enters_pawn_ending(c)) {
        if (!misses_mate(c, PLAIN_MATE_MOVES))
            say_better(c);
    } else if (is_mating(c->best.score) && score_mate_moves(c->best.score) <= PLAIN_MATE_MOVES) {
        if (points_lost(c, &loss) > 0 && c->played.score < WINNING_SCORE)
            say_loss(c, &loss);
        misses_mate(c, PLAIN_MATE_MOVES);
    } else if (!tell_of_material(c, false) && !tell_of_long_win(c) && !misses_mate(c, MAX_PLY) &&
               !tell_of_material(c, true)) {
        tell_of_drift(c);
    }
}

void mistake_explain(const Probe *probe, const Position *position, const Line *played, const Line *best,
                     Mistake *mistake)
{
    Case c;

    open_case(&c, probe, position, played, mistake);
    forecast_play(&c.best, position, best);
    c.pending = threat_against(probe, position, best->score);
    c.best_step = step_of(probe, &c.best, &c.pending);
    c.swing = clamp_int(best->score, -DECIDED, DECIDED) - clamp_int(played->score, -DECIDED, DECIDED);
    argue(&c);
}

Sentence mistake_refute(const Position *position, const Line *tried)
{
    Case c;
    Mistake mistake;
    Gain loss;

    open_case(&c, &(Probe){0}, position, tried, &mistake);
    c.best.score = WINNING_SCORE;
    if (!allows_mate(&c) && !allows_draw(&c) && c.reply.length > 0 &&
        gain_find_patiently(&c.reply, c.them, &loss) &&
        loss.points > points_of_move(position, tried->moves[0]))
        say_loss(&c, &loss);
    return mistake.reasons.count > 0 ? mistake.reasons.items[0].why : outlook_after(&c.played).why;
}
