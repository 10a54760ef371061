#include "games/futchess/attempt.h"

#include "games/futchess/odds.h"
#include "games/futchess/walking.h"

double attempt_chance(const Attempt *attempt)
{
    double chance = 1;

    for (int i = 0; i < attempt->check_count; i++)
        chance *= (100 - attempt->checks[i].risk) * 0.01;
    return chance;
}

static Ruling check_destination(const Field *field, const Attempt *attempt)
{
    if (!field_is_empty(field, attempt->order.to))
        return DENIED_OCCUPIED;
    if (!spot_is(attempt->order.to, field->ball) || field_may_collect(field, attempt->actor))
        return ALLOWED;
    return attempt->actor == field->kicker ? DENIED_SECOND_TOUCH : DENIED_WAS_OFFSIDE;
}

static Ruling charge_stamina(const Field *field, Attempt *attempt, int stamina)
{
    attempt->stamina = stamina;
    return stamina <= field->players[attempt->actor].stamina ? ALLOWED : DENIED_TIRED;
}

static Ruling find_way(const Field *field, Attempt *attempt)
{
    const Order *order = &attempt->order;
    const int limit = (uint8_t)field->players[attempt->actor].moves_left;
    const Ruling ruling = check_destination(field, attempt);

    if (ruling != ALLOWED)
        return ruling;
    if (!walk_find(field, order->from, order->to, limit, &attempt->way))
        return spot_distance(order->from, order->to) > limit ? DENIED_TOO_FAR : DENIED_BLOCKED;
    return charge_stamina(field, attempt, attempt->way.length * STAMINA_A_SQUARE);
}

static Ruling prepare_move(const Field *field, Attempt *attempt)
{
    return attempt->actor == field->carrier ? DENIED_HAS_BALL : find_way(field, attempt);
}

/* Tries each way on from the first `taken` squares of the trial's way that is as short as the best's. */
static void find_safest_way(const Field *field, Attempt *trial, int taken, Attempt *best)
{
    const Spot here = taken == 0 ? trial->order.from : trial->way.spots[taken - 1];

    if (taken == trial->way.length) {
        odds_of_dribble(field, trial);
        if (attempt_chance(trial) > attempt_chance(best))
            *best = *trial;
        return;
    }
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Spot next = spot_beside(here, direction);

        if (field_is_clear(field, next) && spot_distance(next, trial->order.to) < trial->way.length - taken) {
            trial->way.spots[taken] = next;
            find_safest_way(field, trial, taken + 1, best);
        }
    }
}

static Ruling prepare_dribble(const Field *field, Attempt *attempt)
{
    attempt->costs_ball_action = !field->players[attempt->actor].dribbled;
    if (attempt->actor != field->carrier)
        return DENIED_NEEDS_BALL;
    if (field_awaits_kickoff(field))
        return DENIED_KICKOFF;
    if (attempt->costs_ball_action && field->ball_actions == 0)
        return DENIED_NO_ACTIONS;

    const Ruling ruling = find_way(field, attempt);
    if (ruling != ALLOWED)
        return ruling;
    odds_of_dribble(field, attempt);
    if (attempt->check_count > 0) {
        Attempt trial = *attempt;

        find_safest_way(field, &trial, 0, attempt);
    }
    return ALLOWED;
}

static Ruling check_kick(const Field *field, Attempt *attempt, int range)
{
    attempt->costs_ball_action = true;
    if (attempt->actor != field->carrier)
        return DENIED_NEEDS_BALL;
    if (field->ball_actions == 0)
        return DENIED_NO_ACTIONS;
    return spot_distance(attempt->order.from, attempt->order.to) > range ? DENIED_OUT_OF_RANGE : ALLOWED;
}

static Ruling prepare_pass(const Field *field, Attempt *attempt)
{
    const PlayerId receiver = field_occupant(field, attempt->order.to);
    const Ruling ruling = check_kick(field, attempt, field->numbers->pass_range);

    if (ruling != ALLOWED)
        return ruling;
    if (receiver != NOBODY && team_of(receiver) != field->side)
        return DENIED_OCCUPIED;
    if (receiver != NOBODY &&
        spot_depth(field->side, attempt->order.to) > field_offside_line(field, field->side))
        return DENIED_OFFSIDE;
    odds_of_pass(field, attempt);
    return ALLOWED;
}

static Ruling prepare_shot(const Field *field, Attempt *attempt)
{
    if (!spot_is_zone_for(field->side, attempt->order.to))
        return DENIED_NOT_GOAL;

    const Ruling ruling = check_kick(field, attempt, field->numbers->shot_range);
    attempt->after_dribble = field->players[attempt->actor].dribbled;
    if (ruling == ALLOWED)
        odds_of_shot(field, attempt);
    return ruling;
}

static bool aims_at_opponent(const Field *field, const Attempt *attempt)
{
    const PlayerId target = field_occupant(field, attempt->order.to);

    return target != NOBODY && team_of(target) != field->side;
}

static Ruling check_challenge(const Field *field, const Attempt *attempt, bool repeated)
{
    if (!aims_at_opponent(field, attempt))
        return DENIED_NO_OPPONENT;
    if (field->keeper_protected && spot_is(attempt->order.to, field->ball))
        return DENIED_PROTECTED;
    return repeated ? DENIED_REPEATED : ALLOWED;
}

static void add_resistance(const Field *field, Attempt *attempt, int chance)
{
    attempt->checks[attempt->check_count++] =
        (Check){CHECK_RESISTANCE, field_occupant(field, attempt->order.to), attempt->order.to, 0,
                (int8_t)(100 - chance)};
}

static Ruling prepare_tackle(const Field *field, Attempt *attempt)
{
    const Order *order = &attempt->order;
    const Footballer *tackler = &field->players[attempt->actor];
    const Ruling ruling = check_challenge(field, attempt, tackler->tackled);

    if (ruling != ALLOWED)
        return ruling;
    if (!spot_is(order->to, field->ball))
        return DENIED_NOT_CARRIER;
    if (!walk_find_beside(field, order->from, order->to, tackler->moves_left, &attempt->way))
        return spot_distance(order->from, order->to) - 1 > tackler->moves_left ? DENIED_TOO_FAR
                                                                               : DENIED_BLOCKED;
    add_resistance(field, attempt, odds_of_tackle(field, tackler, &field->players[field->carrier]));
    return charge_stamina(field, attempt,
                          attempt->way.length * STAMINA_A_SQUARE + field->numbers->challenge_stamina);
}

static Ruling prepare_push(const Field *field, Attempt *attempt)
{
    const Order *order = &attempt->order;
    const Footballer *pusher = &field->players[attempt->actor];
    const Spot behind =
        spot_at(2 * order->to.column - order->from.column, 2 * order->to.row - order->from.row);
    const Ruling ruling = check_challenge(field, attempt, pusher->pushed);

    if (ruling != ALLOWED)
        return ruling;
    if (spot_is(order->to, field->ball))
        return DENIED_IS_CARRIER;
    if (spot_distance(order->from, order->to) > 1)
        return DENIED_NOT_ADJACENT;
    if (!field_is_clear(field, behind))
        return DENIED_NO_ROOM;
    attempt->way.spots[attempt->way.length++] = behind;
    add_resistance(field, attempt,
                   odds_of_push(field, pusher, &field->players[field_occupant(field, order->to)]));
    return charge_stamina(field, attempt, field->numbers->challenge_stamina);
}

static Ruling prepare_mark(const Field *field, Attempt *attempt)
{
    const Footballer *marker = &field->players[attempt->actor];

    if (attempt->actor == field->carrier)
        return DENIED_HAS_BALL;
    if (!aims_at_opponent(field, attempt))
        return DENIED_NO_OPPONENT;
    if (marker->moves_left == 0)
        return DENIED_TOO_FAR;
    return footballer_steps(marker) == 0 ? DENIED_TIRED : ALLOWED;
}

static Ruling prepare_route(const Field *field, Attempt *attempt)
{
    const Order *order = &attempt->order;

    if (attempt->actor == field->carrier)
        return DENIED_HAS_BALL;

    const Ruling ruling = check_destination(field, attempt);
    if (ruling != ALLOWED)
        return ruling;
    return walk_find(field, order->from, order->to, LONGEST_WAY, &attempt->way) ? ALLOWED : DENIED_BLOCKED;
}

static Ruling prepare_cancel(const Field *field, Attempt *attempt)
{
    const Footballer *player = &field->players[attempt->actor];

    return spot_exists(player->route) || player->marks != NOBODY ? ALLOWED : DENIED_NOTHING_SET;
}

Ruling attempt_prepare(const Field *field, Order order, Attempt *attempt)
{
    static Ruling (*const PREPARE[])(const Field *, Attempt *) = {
        [ORDER_MOVE] = prepare_move,  [ORDER_DRIBBLE] = prepare_dribble, [ORDER_PASS] = prepare_pass,
        [ORDER_SHOOT] = prepare_shot, [ORDER_TACKLE] = prepare_tackle,   [ORDER_PUSH] = prepare_push,
        [ORDER_MARK] = prepare_mark,  [ORDER_ROUTE] = prepare_route,     [ORDER_CANCEL] = prepare_cancel,
    };

    attempt->order = order;
    attempt->actor = NOBODY;
    attempt->way.length = attempt->stamina = attempt->check_count = 0;
    attempt->costs_ball_action = attempt->after_dribble = false;
    if (order.kind == ORDER_END)
        return ALLOWED;

    attempt->actor = field_occupant(field, order.from);
    if (attempt->actor == NOBODY)
        return DENIED_NO_PLAYER;
    if (team_of(attempt->actor) != field->side)
        return DENIED_NOT_YOURS;
    if (order.kind != ORDER_SHOOT && spot_is(order.from, order.to))
        return DENIED_SAME_SQUARE;
    return PREPARE[order.kind](field, attempt);
}
