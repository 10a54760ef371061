/* Material that a move loses, or fails to win. */
#include "coach/mistakes/case.h"
#include "coach/mistakes/ledger.h"
#include "sys/numbers.h"

enum {
    MOST_FOR_POINT = 230, /* of the swing that one point of material may be said to explain */

    SOON_PLIES = 3,
    SLOW_PLIES = 5,
    FORCED_PLIES = 7,
    LONGEST_PLIES = 9,
    LATE_PLIES = 10
};

static int points_won(const Forecast *forecast, Color winner)
{
    Gain gain;

    return gain_find_patiently(forecast, winner, &gain) ? gain.points : 0;
}

/* The best line takes the same thing, now or a move later. */
static bool capture_is_shared(const Case *c)
{
    return case_both_take_the_same(c) ||
           (c->played_step.settled_ply == 1 && c->best.length > 2 && c->best.moves[2] == c->played_step.move);
}

static bool is_lost_either_way(const Case *c, const Gain *loss)
{
    if (loss->points_taken <= 0 || gain_prize(&c->reply, loss) == c->played_step.to)
        return false;

    const PieceFuture future = forecast_piece(&c->best, 0, gain_prize(&c->reply, loss));
    const int level = ledger_level(&c->best, c->them);
    if (future.capture == 1 && c->best.moves[1] == c->reply.moves[0] && !c->best_step.captures &&
        ledger_points(&c->best, SLOW_PLIES + 1, c->them) >= loss->points)
        return true;
    return level >= ledger_level(&c->played, c->them) &&
           future.capture <= (future.first_move == NEVER && level > 1 ? LONGEST_PLIES : SOON_PLIES);
}

/* Returns the points that the move loses and the best one does not. */
static int points_lost(const Case *c, Gain *loss)
{
    const int taken = points_of_move(c->played.boards, c->played.moves[0]);
    const int best_taken = points_of_move(c->best.boards, c->best.moves[0]);

    if (c->reply.length == 0 || !gain_find_patiently(&c->reply, c->them, loss) || is_lost_either_way(c, loss))
        return 0;

    /* Both moves may take something, and give some of it back. */
    Forecast best_reply;
    const Line best_rest = line_from_ply(c->best.line, 1);
    forecast_play(&best_reply, &c->best.boards[1], &best_rest);
    const int unavoidable = max_int(0, points_won(&best_reply, c->them) - best_taken);
    const int net = loss->points - (points_won(&c->best, c->us) >= taken && capture_is_shared(c) ? 0 : taken);
    const int in_the_end = ledger_level(&c->played, c->them) - ledger_level(&c->best, c->them);
    return max_int(net - unavoidable, min_int(net, in_the_end));
}

/* A move that takes the same piece another way has not missed it, whatever it gives back later. */
static int points_missed(const Case *c, Gain *win)
{
    const CloseUp *step = &c->played_step;

    if (!gain_find_patiently(&c->best, c->us, win))
        return 0;

    const bool takes_prize =
        step->captures && win->points_taken > 0 && gain_prize(&c->best, win) == victim_square(step->move);
    const int taken = takes_prize || capture_is_shared(c) ? points_of_move(step->before, step->move) : 0;
    return win->points - max_int(points_won(&c->played, c->us), taken);
}

/* A check, a capture, a threat of mate, or an attack on what then moves or is taken. */
static bool is_forcing(const Forecast *forecast, int ply)
{
    const Position *before = &forecast->boards[ply];
    const Position *after = before + 1;
    Bitboard targets = 0;

    if (position_in_check(after) || points_of_move(before, forecast->moves[ply]) > 0 ||
        threatened_mate(after) != NO_MOVE)
        return true;
    if (ply + 1 < forecast->length)
        targets |= square_bit(move_from(forecast->moves[ply + 1]));
    if (ply + 2 < forecast->length)
        targets |= square_bit(victim_square(forecast->moves[ply + 2])) & after->by_color[after->side];
    while (targets) {
        const Square target = bits_pop(&targets);

        if (attackers_of(after, target, before->side) & ~attackers_of(before, target, before->side))
            return true;
    }
    return false;
}

/* Whether the first move can be said to win these points. What falls far down a quiet line is only one way
 * among many, and the less it is, the more forced the way must be. */
static bool is_forced(const Forecast *forecast, const Gain *gain, int points)
{
    if (gain->points == 1 && ledger_is_gambit(forecast, 0, gain->winner))
        return false;
    if (gain->promoting_pawn != NO_SQUARE ||
        (gain->wins[0] && (gain_plies_told(gain) <= LONGEST_PLIES || !forecast_sacrifices(forecast))))
        return true;

    const int plies = gain_plies_told(gain);
    int quiet_moves = 0;
    for (int ply = 0; ply < plies; ply += 2)
        quiet_moves += !is_forcing(forecast, ply);
    if (points >= points_of(KNIGHT))
        return plies <= LONGEST_PLIES;
    if (ledger_has_offer(forecast, gain->plies, gain->winner))
        return false;

    /* A pawn that is pushed to where it falls is only the price of stopping something else. */
    const PieceFuture prize = forecast_piece(forecast, 0, gain_prize(forecast, gain));
    if (prize.first_move == 1 && prize.capture != NEVER &&
        type_on(forecast->boards, move_from(forecast->moves[1])) == PAWN &&
        !position_is_capture(&forecast->boards[1], forecast->moves[1]))
        return false;
    return quiet_moves < points && plies <= (points == 1 ? SLOW_PLIES : FORCED_PLIES);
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

    if (gain->points >= points_of(KNIGHT) || !is_slow(forecast, gain) ||
        threatened_mate(step.after) != NO_MOVE || !idea_makes_threat(&step, idea) || idea->discount > 0)
        return false;

    const Position passed = after_pass(step.after);
    const Threat threat = threat_find(c->probe, &passed, forecast->score);
    return threat.exists &&
           (type_on(&passed, threat.target) == KING || points_on(&passed, threat.target) > gain->points + 1);
}

static bool only_takes_back(const Case *c, const Gain *loss)
{
    return c->played_step.settled_ply > 1 &&
           loss->points <= points_of_move(c->played.boards, c->played_step.move);
}

/* A pawn does not explain a swing of ten. */
static bool fits(const Case *c, int points)
{
    return points >= points_of(KNIGHT) || points * MOST_FOR_POINT >= c->swing;
}

/* What the reply nets by simply taking, less what the played move took on that square. */
static int points_taken_at_once(const Case *c)
{
    const Forecast *reply = &c->reply;

    if (reply->length == 0 || !position_is_capture(reply->boards, reply->moves[0]))
        return 0;
    return exchange_points(reply->boards, reply->moves[0]) -
           (move_to(reply->moves[0]) == c->played_step.to
                ? points_of_move(c->played.boards, c->played_step.move)
                : 0);
}

static bool best_keeps_victim(const Case *c)
{
    const Square target = victim_square(c->reply.moves[0]);

    return forecast_piece(&c->best, 0, target == c->played_step.to ? c->played_step.from : target).capture >
           SLOW_PLIES;
}

static bool takes_prize_next(const Case *c, const Gain *win)
{
    return win->points_taken > 0 && forecast_piece(&c->played, 0, gain_prize(&c->best, win)).capture == 2;
}

/* Beside a gain that is missed, a piece that is taken must be named too: it is the price of taking the prize
 * a turn later, or is what the best move saves or sells dearly. */
static bool leaves_piece(const Case *c, const Gain *win)
{
    return points_taken_at_once(c) > 1 &&
           (best_keeps_victim(c) ||
            (points_taken_at_once(c) >= points_of(KNIGHT) && !c->played_step.captures && c->best.length > 1 &&
             c->best.moves[1] != c->reply.moves[0]) ||
            takes_prize_next(c, win));
}

bool losses_tell(Case *c, bool must_fit_swing)
{
    Gain loss;
    Gain win;
    int lost = max_int(0, points_lost(c, &loss));
    int missed = max_int(0, points_missed(c, &win));
    Reason idea;

    if (lost > 0 && lost >= missed && finds_greater_threat(c, &c->reply, &loss, &idea)) {
        case_say_reply(c, FAULT_ALLOWS_TACTIC, &idea, 1);
        better_tell(c);
        return true;
    }
    if (lost > 0 && (!is_forced(&c->reply, &loss, lost) || only_takes_back(c, &loss)))
        lost = 0;
    if (missed == 1 && capture_is_shared(c) && !case_both_take_the_same(c))
        missed = 0; /* the order of the moves is the point */
    if (missed > 0 && win.wins[0] && takes_prize_next(c, &win) && !leaves_piece(c, &win) &&
        ledger_points(&c->played, SOON_PLIES, c->us) >= win.points)
        return false; /* it is only put off */
    if (missed > 0 && lost > 0 && !win.wins[0] && c->best.score <= -LARGE_SWING)
        missed = 0; /* it is only what the winning side chooses to give back */
    if (missed > 0 && score_is_mate(c->best.score) && gain_plies_told(&win) > SOON_PLIES)
        return false; /* it is only thrown in the way of a mate */
    if (missed > 0 && (!is_forced(&c->best, &win, missed) ||
                       (missed > lost && finds_greater_threat(c, &c->best, &win, &idea))))
        missed = 0;

    const int points = missed + (lost > 0 ? max_int(lost, min_int(loss.points, 2)) : 0);
    const bool is_plain = points > 1 || (lost > 0 && loss.wins[0]) || (missed > 0 && win.wins[0]);
    if (points == 0 || !(fits(c, points) || (is_plain && !must_fit_swing)))
        return false;
    if (lost > 0 && (2 * lost > missed || (loss.wins[0] && !win.wins[0])))
        loss_say_lost(c, &loss);
    else if (missed > 0 && leaves_piece(c, &win))
        loss_say_capture(c);
    else if (missed > 0 && win.promoting_pawn == c->played_step.from)
        loss_say_hasty_push(c);
    else if (!fits(c, points))
        drift_tell_sting(c);
    if (missed > 0 && (missed > 1 || !c->blames_tactic) && 3 * missed > lost)
        loss_say_missed(c, &win);
    else
        better_tell(c);
    return true;
}

bool losses_tell_own(Case *c)
{
    Gain loss;

    if (c->reply.length == 0 || !gain_find_patiently(&c->reply, c->them, &loss) ||
        loss.points <= points_of_move(c->played.boards, c->played.moves[0]))
        return false;
    loss_say_lost(c, &loss);
    return true;
}

bool losses_tell_missed_piece(Case *c)
{
    Gain win;
    const int missed = points_missed(c, &win);

    if (c->best.score < WINNING_SCORE || missed < 2 || !is_forced(&c->best, &win, missed))
        return false;
    loss_say_missed(c, &win);
    return true;
}

/* Whether the line wins in a way that its rival does not. */
static bool wins_late(const Forecast *line, const Forecast *rival, Reason *tale)
{
    Reason other;

    return tale_of_lasting_edge(line, tale) &&
           !(tale_of_lasting_edge(rival, &other) && other.kind == tale->kind &&
             abs(rival->score) >= (tale->kind == REASON_PROMOTION ? 2 * WINNING_SCORE : WINNING_SCORE / 2));
}

/* The reply takes a piece at a profit, and after the best move nothing as dear can be had. What the winner
 * gives back later is its own choice. */
static bool tell_of_simple_capture(Case *c)
{
    const Forecast *reply = &c->reply;
    Gain loss;

    if (reply->length < 2 || c->swing < LARGE_SWING || c->played_step.captures ||
        !position_is_capture(reply->boards, reply->moves[0]) ||
        points_of_move(&reply->boards[1], reply->moves[1]) >= points_of_move(reply->boards, reply->moves[0]))
        return false;

    const int points = exchange_points(reply->boards, reply->moves[0]);
    const int ply = position_in_check(c->best_step.after) ? 4 : 2;
    if (points < 2 || ledger_points(&c->best, ply, c->them) >= points)
        return false;
    if (gain_find_patiently(reply, c->them, &loss) && loss.wins[0])
        loss_say_lost(c, &loss);
    else
        loss_say_capture(c);
    better_tell(c);
    return true;
}

/* The reply simply takes something that the best move keeps, and is not itself taken for it. No feature of
 * the position comes before that, whatever the rest of the line does. */
bool losses_tell_capture(Case *c)
{
    const Forecast *reply = &c->reply;
    const int points = points_taken_at_once(c);

    if (points <= 0 || !best_keeps_victim(c) || ledger_points(&c->played, 2, c->them) < 0 ||
        points_of_move(c->played.boards, c->played_step.move) == points_of(QUEEN))
        return false;

    const bool stays = position_in_check(&reply->boards[1]) ||
                       forecast_piece(reply, 1, move_to(reply->moves[0])).capture > SLOW_PLIES;
    if (points == 1 && !(stays && fits(c, points)))
        return false;
    loss_say_capture(c);
    better_tell(c);
    return true;
}

/* A piece that goes at once, in a line too wild for a Gain to be read from it. */
bool losses_tell_giveaway(Case *c)
{
    const int ply = c->played_step.settled_ply;
    const Sentence paid = ledger_phrase(c->played.boards, c->played_step.settled, c->them);
    Reason reason;

    if (ply < 2 || paid.text[0] == '\0' || ledger_points(&c->played, ply + 2, c->them) < 2 ||
        ledger_level(&c->played, c->them) <= max_int(ledger_level(&c->best, c->them), 0))
        return tell_of_simple_capture(c);
    if (ply == 2 && !c->played_step.captures) {
        loss_say_capture(c);
    } else {
        reason_give(&reason, REASON_SACRIFICE, "gives a piece away",
                    "gives up %s (%s), and gets too little in return", paid.text,
                    forecast_phrase(&c->played, 1, ply).text);
        case_say(c, FAULT_HANGS_PIECE, &reason, "It", "It");
    }
    better_tell(c);
    return true;
}

/* A piece that falls far down a line is still likelier to explain a large swing than any quiet feature. */
bool losses_tell_late(Case *c)
{
    const int lost = ledger_points(&c->played, LATE_PLIES, c->them);
    const int won = ledger_points(&c->best, LATE_PLIES, c->us);
    const bool is_loss = lost >= won;
    const int taken_back = is_loss ? points_of_move(c->played.boards, c->played_step.move) : 0;
    Reason tale;

    if (c->swing < WINNING_SCORE || lost + won < points_of(KNIGHT) ||
        max_int(lost, won) < points_of(KNIGHT) ||
        !tale_of_long_win(is_loss ? &c->reply : &c->best, points_of(KNIGHT) + taken_back, &tale))
        return false;
    if (is_loss) {
        case_say_allowed(c, FAULT_ALLOWS_TACTIC, &tale, case_cause(c, false).text);
        better_tell(c);
    } else {
        case_say_missed(c, FAULT_MISSES_TACTIC, &tale);
    }
    return true;
}

bool losses_tell_long_win(Case *c)
{
    const Fault fault = is_ending_for(c->played.boards, c->us) ? FAULT_ENDGAME : FAULT_ALLOWS_TACTIC;
    const Line best_rest = line_from_ply(c->best.line, 1);
    Forecast best_reply;
    Reason tale;

    if (c->swing < WINNING_SCORE / 2)
        return false;
    forecast_play(&best_reply, &c->best.boards[1], &best_rest);
    if (c->played.score <= -WINNING_SCORE / 2 && -c->played.score >= c->best.score &&
        wins_late(&c->reply, &best_reply, &tale)) {
        case_say_allowed(c, tale.kind == REASON_KING_ATTACK ? FAULT_KING_SAFETY : fault, &tale, "It allows");
        c->blames_tactic = false;
        better_tell(c);
        return true;
    }
    if (c->best.score < WINNING_SCORE / 2 || !wins_late(&c->best, &c->played, &tale) ||
        (tale.kind == REASON_PROMOTION &&
         type_on(c->played_step.after, c->played_step.to) != c->played_step.type))
        return false;
    case_say_missed(c, fault == FAULT_ENDGAME ? fault : FAULT_MISSES_TACTIC, &tale);
    return true;
}
