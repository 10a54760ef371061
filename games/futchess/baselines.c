#include "games/futchess/baselines.h"

#include "games/futchess/judge.h"
#include "games/futchess/orders.h"

/* Its choices follow from the field, so an order that could be taken back might be repeated for ever. */
static bool can_be_repeated(const Field *field, Order order)
{
    const Footballer *player = &field->players[field_occupant(field, order.from)];

    return order.kind == ORDER_CANCEL || ((order.kind == ORDER_ROUTE || order.kind == ORDER_MARK) &&
                                          (spot_exists(player->route) || player->marks != NOBODY));
}

/* By trying random squares, which is far quicker than listing a thousand routes. */
static bool draw_order(const Field *field, OrderKind kind, Rng *rng, Order *order)
{
    const int choices = field->team_size[field->side] * SPOT_COUNT;
    Attempt attempt;

    for (int tries = 0; tries < 2 * choices; tries++) {
        const int choice = rng_below(rng, choices);

        *order = (Order){kind, field->players[keeper_of(field->side) + choice / SPOT_COUNT].spot,
                         spot_of_cell(choice % SPOT_COUNT)};
        if (!can_be_repeated(field, *order) && attempt_prepare(field, *order, &attempt) == ALLOWED)
            return true;
    }
    return false;
}

Order baseline_random(const Field *field, Rng *rng)
{
    for (;;) {
        const OrderKind kind = (OrderKind)rng_below(rng, ORDER_KIND_COUNT);
        Order order;

        if (kind == ORDER_END)
            return END_OF_TURN;
        if (draw_order(field, kind, rng, &order))
            return order;
    }
}

/* The order of that kind which ends nearest the target, if that is nearer than `to_beat`; else the end of
 * the turn. Of equals, the one that starts nearest. */
static Order nearest_order(const Field *field, OrderKind kind, Spot target, int to_beat)
{
    Order best = END_OF_TURN;
    OrderList list;

    orders_allowed(field, kind, &list);
    for (int i = 0; i < list.count; i++) {
        const Order order = list.items[i];
        const int separation = spot_separation(order.to, target);

        if (separation < to_beat || (separation == to_beat && best.kind != ORDER_END &&
                                     spot_distance(order.from, target) < spot_distance(best.from, target))) {
            best = order;
            to_beat = separation;
        }
    }
    return best;
}

static Order chase_ball(const Field *field)
{
    const Order tackle = nearest_order(field, ORDER_TACKLE, field->ball, 1);
    int nearest = INT16_MAX;

    if (tackle.kind != ORDER_END)
        return tackle;
    FOR_TEAM(id, field, field->side)
    nearest = min_int(nearest, spot_separation(field->players[id].spot, field->ball));
    return nearest_order(field, ORDER_MOVE, field->ball, nearest);
}

Order baseline_greedy(const Field *field, Rng *rng)
{
    const Spot goal = spot_of_zone(field->side, GOAL_WIDTH / 2);
    Order shot = {ORDER_SHOOT, field->ball, NO_SPOT};

    (void)rng;
    if (field_possession(field) != field->side)
        return chase_ball(field);
    if (field->ball_actions > 0 && judge_carriers_shot(field, &shot.to) > 0)
        return shot;
    return nearest_order(field, ORDER_DRIBBLE, goal, spot_separation(field->ball, goal));
}
