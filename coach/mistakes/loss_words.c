/* The sentences by which material that is lost or missed is told. */
#include "coach/mistakes/case.h"
#include "coach/mistakes/ledger.h"
#include "sys/numbers.h"

enum { SOON_PLIES = 3, SIDELINE_PLIES = 5, CRUSHING_SCORE = 800, PAWN_SCORE = 100 };

static Fault fault_of_loss(const Case *c, bool is_plain)
{
    return case_carries_out_threat(c) ? FAULT_IGNORES_THREAT
           : is_plain                 ? FAULT_HANGS_PIECE
                                      : FAULT_ALLOWS_TACTIC;
}

static Sentence opening_of_loss(const Case *c, bool is_plain)
{
    return case_carries_out_threat(c) && !case_takes_piece(c) ? (Sentence){"It overlooks the threat of"}
                                                              : case_cause(c, is_plain);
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
    c->blames_tactic = true;
    case_say(c, FAULT_IGNORES_THREAT, &reason, "It", "It");
}

/* The move at `ply` seems to put a piece where it can just be taken, and the line does not take it. A player
 * will ask why not. */
static void tell_why_not_taken(Case *c, const Forecast *line, int ply)
{
    const Position *after = &line->boards[ply + 1];
    const Grab grab = best_grab(after, square_bit(move_to(line->moves[ply])));

    if (grab.points < 2 || ply + 1 >= line->length || move_to(line->moves[ply + 1]) == move_to(grab.move))
        return;

    const Position taken = after_move(after, grab.move);
    const Line answer = probe_best(c->probe, &taken);
    Forecast forecast;
    Gain gain;
    Reason tale;
    Sentence opening;

    forecast_play(&forecast, &taken, &answer);
    if (forecast_mates(&forecast) && forecast.length <= SIDELINE_PLIES)
        tale_of_mate(&forecast, &tale);
    else if (gain_find(&forecast, taken.side, &gain) && gain.plies <= SIDELINE_PLIES &&
             gain_has_target(&forecast, &gain) && gain.points >= points_of(KNIGHT) - 1)
        tale_of_gain(&forecast, &gain, &tale);
    else
        return;
    tale.arrow_count = 0;
    tale.plain = (Sentence){""};
    reason_cite(&tale, line->moves, ply + 1);
    reason_cite(&tale, &grab.move, 1);
    reason_cite(&tale, answer.moves, answer.length);
    sentence_set(&opening, "Answering %s with %s runs into", forecast_san(line, ply).text,
                 san_of(after, grab.move).text);
    case_say(c, c->mistake->fault, &tale, opening.text, "");
}

/* If the piece that moved is taken for one as good, that is a trade and no part of the loss. */
static Gain net_of_trade(const Case *c, const Gain *loss)
{
    const CloseUp *step = &c->played_step;
    const int taken = points_of_move(step->before, step->move);
    const int capture = forecast_piece(&c->reply, 0, step->to).capture;
    Gain net = *loss;

    if (taken == points_of(step->type) && gain_includes(loss, capture) &&
        (loss->points_taken > taken || loss->promoting_pawn != NO_SQUARE)) {
        net.wins[capture] = false;
        net.points -= taken;
        net.points_taken -= taken;
    }
    return net;
}

void loss_say_capture(Case *c)
{
    const Square target = victim_square(c->reply.moves[0]);
    const Sentence victim = phrase_piece(c->reply.boards, target);
    Reason tale;

    reason_give(&tale, REASON_WINS_MATERIAL, "", "%s, which takes the %s", forecast_san(&c->reply, 0).text,
                victim.text);
    sentence_set(&tale.plain, "take the %s", victim.text);
    c->victim = target == c->played_step.to ? c->played_step.from : target;
    case_say_allowed(c, fault_of_loss(c, true), &tale, opening_of_loss(c, true).text);
}

void loss_say_hasty_push(Case *c)
{
    const int capture = forecast_piece(&c->played, 0, c->played_step.from).capture;
    Reason reason;

    if (capture > SOON_PLIES)
        return;
    reason_give(&reason, REASON_WINS_MATERIAL, "pushes the pawn too soon",
                "pushes the pawn too soon, and loses it to %s",
                forecast_phrase(&c->played, 1, capture + 1).text);
    case_say(c, FAULT_ENDGAME, &reason, "It", "It");
}

/* The winner may give a piece back far down the line, or the loser throw another after it, but a piece that
 * is simply taken is what went wrong. */
static bool first_capture_tells_more(const Case *c, const Gain *loss)
{
    const int simply = exchange_points(c->reply.boards, c->reply.moves[0]);
    const int after_exchanges = ledger_points(&c->played, 2, c->them);

    if (!position_is_capture(c->reply.boards, c->reply.moves[0]))
        return false;
    if (c->played_step.captures)
        return !case_takes_piece(c) && loss->wins[0] && simply > loss->points &&
               loss->costs[ROOK] + loss->costs[QUEEN] > 0;
    return min_int(simply, after_exchanges) > loss->points + loss->wins[0] ||
           (!loss->wins[0] && simply > 1 && after_exchanges >= simply);
}

/* A piece that falls late in a crushing attack is only what the defender throws in its way. */
static void tale_of_win(const Forecast *forecast, const Gain *gain, Reason *tale)
{
    if (gain_plies_told(gain) < SIDELINE_PLIES || gain->points >= points_of(ROOK) ||
        ledger_points(forecast, SOON_PLIES, gain->winner) >= gain->points ||
        forecast->score < CRUSHING_SCORE + PAWN_SCORE * points_ahead(forecast->boards, gain->winner) ||
        !tale_of_lasting_edge(forecast, tale))
        tale_of_gain(forecast, gain, tale);
}

void loss_say_lost(Case *c, const Gain *loss)
{
    const bool is_plain = loss->wins[0] && exchange_points(c->reply.boards, c->reply.moves[0]) > 0;
    const Gain net = net_of_trade(c, loss);
    Reason tale;

    if (net.points_taken > 0 && net.promoting_pawn == NO_SQUARE && gain_has_target(&c->reply, &net)) {
        const Square prize = gain_prize(&c->reply, &net);

        c->victim = prize == c->played_step.to ? c->played_step.from : prize;
    }
    if (first_capture_tells_more(c, loss)) {
        loss_say_capture(c);
        return;
    }
    if (postpones_threat(c, loss)) {
        say_unmet_threat(c);
        return;
    }
    tale_of_win(&c->reply, &net, &tale);
    case_say_allowed(c, fault_of_loss(c, is_plain), &tale, opening_of_loss(c, is_plain).text);
    tell_why_not_taken(c, &c->played, 1);
}

void loss_say_missed(Case *c, const Gain *win)
{
    const bool is_plain = win->wins[0] && exchange_points(c->best.boards, c->best.moves[0]) >= win->points;
    Reason tale;

    tale_of_win(&c->best, win, &tale);
    case_say_missed(c, is_plain ? FAULT_MISSES_CAPTURE : FAULT_MISSES_TACTIC, &tale);
    tell_why_not_taken(c, &c->best, 0);
}
