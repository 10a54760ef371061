#include "games/futchess/commentary.h"

#include "games/futchess/referee.h"
#include "sys/rng.h"

typedef struct {
    const Field *before;
    const Field *after;
    const Attempt *attempt;
    Roll roll;
    Sentence line;
} Moment;

/* Varies the words, but never for the same moment of the same match. */
static const char *one_of(const Moment *moment, const char *first, const char *second, const char *third)
{
    const uint64_t choice = rng_mix(field_fingerprint(moment->before)) % 3;

    return choice == 0 ? first : choice == 1 ? second : third;
}

static const Check *stumble_of(const Moment *moment)
{
    return roll_is_success(moment->attempt, moment->roll) ? NULL
                                                          : &moment->attempt->checks[moment->roll.cleared];
}

static void tell_where_ball_is(Moment *moment)
{
    const Field *after = moment->after;

    if (after->carrier == NOBODY)
        sentence_add(&moment->line, " Loose on %s.", spot_name(after->ball).text);
    else
        sentence_add(&moment->line, " %s's %s has it.", team_name(field_possession(after)),
                     phrase_player(after, after->carrier).text);
}

static void tell_move(Moment *moment)
{
    const Order *order = &moment->attempt->order;
    const int length = moment->attempt->way.length;
    const bool retreats =
        spot_depth(moment->before->side, order->to) < spot_depth(moment->before->side, order->from);

    if (spot_is(order->to, moment->before->ball))
        sentence_add(&moment->line, " %s on %s.",
                     one_of(moment, "collects the ball", "is first to the ball", "picks it up"),
                     spot_name(order->to).text);
    else
        sentence_add(&moment->line, " %s to %s.",
                     retreats              ? "drops back"
                     : length == 1         ? "steps"
                     : length > MOVE_RANGE ? "sprints"
                                           : "runs",
                     spot_name(order->to).text);
}

static void tell_dribble(Moment *moment)
{
    const Attempt *attempt = moment->attempt;
    const Check *stumble = stumble_of(moment);

    if (stumble != NULL) {
        sentence_add(&moment->line, " sets off, but %s by the %s!",
                     one_of(moment, "is robbed", "is tackled", "is stopped dead"),
                     phrase_player(moment->after, stumble->player).text);
    } else if (attempt->check_count == 0) {
        sentence_add(&moment->line, " %s to %s.", one_of(moment, "carries the ball", "dribbles", "takes it"),
                     spot_name(attempt->order.to).text);
    } else {
        sentence_add(&moment->line, " %s ", one_of(moment, "skips past", "beats", "slips by"));
        if (attempt->check_count == 1)
            sentence_add(&moment->line, "the %s", role_name(moment->before, attempt->checks[0].player));
        else
            sentence_add(&moment->line, "%d opponents", attempt->check_count);
        sentence_add(&moment->line, " to %s!", spot_name(attempt->order.to).text);
    }
}

static void tell_pass(Moment *moment)
{
    const Field *after = moment->after;
    const Check *stumble = stumble_of(moment);
    const SpotName target = spot_name(moment->attempt->order.to);

    if (stumble == NULL && after->carrier == NOBODY) {
        sentence_add(&moment->line, " %s into space on %s.",
                     one_of(moment, "plays it", "rolls it", "sends it"), target.text);
    } else if (stumble == NULL) {
        sentence_add(&moment->line, " %s the %s.",
                     moment->attempt->check_count > 1 ? "threads it through to"
                                                      : one_of(moment, "finds", "passes to", "picks out"),
                     phrase_player(after, after->carrier).text);
    } else if (stumble->kind == CHECK_AIM) {
        sentence_add(&moment->line, " %s the pass to %s.", one_of(moment, "mishits", "misplaces", "scuffs"),
                     target.text);
        tell_where_ball_is(moment);
    } else if (moment->roll.held) {
        sentence_add(&moment->line, " tries for %s. %s by the %s!", target.text,
                     one_of(moment, "Cut out", "Intercepted", "Picked off"),
                     phrase_player(after, stumble->player).text);
    } else {
        sentence_add(&moment->line, " tries for %s. The %s deflects it!", target.text,
                     role_name(after, stumble->player));
        tell_where_ball_is(moment);
    }
}

static void tell_shot(Moment *moment)
{
    const Field *after = moment->after;
    const Check *stumble = stumble_of(moment);

    sentence_add(&moment->line, " %s...",
                 moment->attempt->way.length > AREA_DEPTH + 1 ? "lets fly" : "shoots");
    if (stumble == NULL) {
        sentence_add(&moment->line, " GOAL! Home %d, Away %d.", after->goals[SEAT_FIRST],
                     after->goals[SEAT_SECOND]);
        return;
    }
    if (stumble->kind == CHECK_AIM)
        sentence_add(&moment->line, " %s!", one_of(moment, "wide", "off the post", "off the bar"));
    else if (stumble->kind == CHECK_BLOCK)
        sentence_add(&moment->line, " blocked by the %s!", role_name(after, stumble->player));
    else if (moment->roll.held)
        sentence_add(&moment->line, " %s by the keeper!", one_of(moment, "caught", "held", "gathered"));
    else
        sentence_add(&moment->line, " %s by the keeper!",
                     one_of(moment, "parried", "palmed away", "beaten out"));
    if (after->carrier == NOBODY)
        tell_where_ball_is(moment);
}

static void tell_challenge(Moment *moment)
{
    const Attempt *attempt = moment->attempt;
    const Phrase opponent = phrase_player(moment->before, attempt->checks[0].player);
    const bool won = stumble_of(moment) == NULL;

    if (attempt->order.kind == ORDER_PUSH && won)
        sentence_add(&moment->line, " shoves the %s back to %s.", opponent.text,
                     spot_name(attempt->way.spots[0]).text);
    else if (attempt->order.kind == ORDER_PUSH)
        sentence_add(&moment->line, " pushes, but the %s stands firm.", opponent.text);
    else if (won)
        sentence_add(&moment->line, " %s, and has the ball on %s!",
                     one_of(moment, "slides in", "tackles cleanly", "times the tackle"),
                     spot_name(moment->after->ball).text);
    else
        sentence_add(&moment->line, " %s, but the %s keeps it.",
                     one_of(moment, "slides in", "lunges", "tackles"), opponent.text);
}

static void tell_standing_order(Moment *moment)
{
    const Order *order = &moment->attempt->order;

    if (order->kind == ORDER_MARK)
        sentence_add(&moment->line, " marks the %s.",
                     phrase_player(moment->before, field_occupant(moment->before, order->to)).text);
    else if (order->kind == ORDER_ROUTE)
        sentence_add(&moment->line, " will make for %s.", spot_name(order->to).text);
    else
        sentence_add(&moment->line, " will stay put.");
}

/* Players of the team who moved without an order of their own. */
static void tell_shifts(Moment *moment, Seat team, const char *heading)
{
    int told = 0;

    FOR_TEAM(id, moment->before, team)
    {
        const Spot from = moment->before->players[id].spot;
        const Spot to = moment->after->players[id].spot;

        if (!spot_is(from, to))
            sentence_add(&moment->line, "%s %s-%s", told++ == 0 ? heading : ",", spot_name(from).text,
                         spot_name(to).text);
    }
    sentence_add(&moment->line, "%s", told > 0 ? "." : "");
}

static void tell_period(Moment *moment)
{
    const Field *after = moment->after;

    if (after->period == PERIOD_PENALTIES)
        sentence_add(&moment->line, " Full time, and all square: penalties!");
    else if (after->period == PERIOD_OVER && after->turns_played < MATCH_TURNS)
        sentence_add(&moment->line, " A lead of three: %s wins!", team_name(referee_winner(after)));
    else if (after->period == PERIOD_OVER)
        sentence_add(&moment->line, " Full time: Home %d, Away %d.", after->goals[SEAT_FIRST],
                     after->goals[SEAT_SECOND]);
}

Sentence commentary_on(const Field *before, const Attempt *attempt, Roll roll, const Field *after)
{
    static void (*const TELL[])(Moment *) = {
        [ORDER_MOVE] = tell_move,
        [ORDER_DRIBBLE] = tell_dribble,
        [ORDER_PASS] = tell_pass,
        [ORDER_SHOOT] = tell_shot,
        [ORDER_TACKLE] = tell_challenge,
        [ORDER_PUSH] = tell_challenge,
        [ORDER_MARK] = tell_standing_order,
        [ORDER_ROUTE] = tell_standing_order,
        [ORDER_CANCEL] = tell_standing_order,
    };
    const OrderKind kind = attempt->order.kind;
    Moment moment = {before, after, attempt, roll, {""}};

    if (kind == ORDER_END) {
        sentence_set(&moment.line, "%s ends the turn.", team_name(before->side));
        tell_shifts(&moment, before->side, " On their routes:");
        if (before->carrier != after->carrier)
            tell_where_ball_is(&moment);
    } else {
        sentence_set(&moment.line, "%s's %s", team_name(before->side),
                     phrase_player(before, attempt->actor).text);
        TELL[kind](&moment);
    }
    if (kind == ORDER_END || kind == ORDER_MOVE || kind == ORDER_DRIBBLE || kind == ORDER_TACKLE)
        tell_shifts(&moment, other_seat(before->side), " Followed:");
    tell_period(&moment);
    return moment.line;
}

Sentence commentary_on_penalty(const Field *after, Seat taker, int shot_zone, int dive_zone, bool scored)
{
    const bool guessed = shot_zone == dive_zone;
    Sentence line;

    sentence_set(&line, "%s shoots at %s, the keeper ", team_name(taker),
                 spot_name(spot_of_zone(taker, shot_zone)).text);
    if (guessed)
        sentence_add(&line, "guesses right... %s", scored ? "but GOAL!" : "SAVED!");
    else
        sentence_add(&line, "covers %s... %s", spot_name(spot_of_zone(taker, dive_zone)).text,
                     scored ? "GOAL!" : "over the bar!");
    sentence_add(&line, " Penalties %d-%d.", after->shootout.scored[SEAT_FIRST],
                 after->shootout.scored[SEAT_SECOND]);
    if (after->period == PERIOD_OVER)
        sentence_add(&line, " %s wins!", team_name(referee_winner(after)));
    return line;
}
