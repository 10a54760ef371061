#include "games/futchess/orders.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "games/futchess/judge.h"
#include "sys/args/spelling.h"

static const OrderKind NO_VERB = ORDER_KIND_COUNT;

/* The canonical verbs come first, in the order of their kinds. */
static const struct {
    const char *word;
    OrderKind kind;
} VERBS[] = {
    {"move", ORDER_MOVE},     {"dribble", ORDER_DRIBBLE}, {"pass", ORDER_PASS}, {"shoot", ORDER_SHOOT},
    {"tackle", ORDER_TACKLE}, {"push", ORDER_PUSH},       {"mark", ORDER_MARK}, {"route", ORDER_ROUTE},
    {"cancel", ORDER_CANCEL}, {"end", ORDER_END},         {"run", ORDER_MOVE},  {"collect", ORDER_MOVE},
    {"shot", ORDER_SHOOT},    {"done", ORDER_END},
};

static const char *const FILLERS[] = {"to", "from", "at", "on", "with", "the", "turn", "ball", "goal"};

static void add_if_allowed(const Field *field, Order order, OrderList *list)
{
    Attempt attempt;

    if (attempt_prepare(field, order, &attempt) == ALLOWED)
        list->items[list->count++] = order;
}

void orders_allowed(const Field *field, OrderKind kind, OrderList *list)
{
    list->count = 0;
    if (kind == ORDER_END) {
        add_if_allowed(field, END_OF_TURN, list);
        return;
    }
    FOR_TEAM(id, field, field->side)
    {
        const Spot from = field->players[id].spot;

        if (kind == ORDER_CANCEL)
            add_if_allowed(field, (Order){kind, from, NO_SPOT}, list);
        for (Cell cell = 0; kind != ORDER_CANCEL && cell < SPOT_COUNT; cell++)
            add_if_allowed(field, (Order){kind, from, spot_of_cell(cell)}, list);
    }
}

const char *order_verb(OrderKind kind)
{
    return VERBS[kind].word;
}

void order_write(Order order, char text[ACTION_SIZE])
{
    if (order.kind == ORDER_END)
        snprintf(text, ACTION_SIZE, "%s", order_verb(order.kind));
    else if (order.kind == ORDER_CANCEL)
        snprintf(text, ACTION_SIZE, "%s %s", order_verb(order.kind), spot_name(order.from).text);
    else
        snprintf(text, ACTION_SIZE, "%s %s %s", order_verb(order.kind), spot_name(order.from).text,
                 spot_name(order.to).text);
}

int order_zone_named(Seat team, Word word)
{
    const int left = team == SEAT_FIRST ? 0 : GOAL_WIDTH - 1;
    const int zone = tolower((unsigned char)word.start[0]) - 'a' - spot_of_zone(team, 0).column;

    if (word_is(word, "left"))
        return left;
    if (word_is(word, "right"))
        return GOAL_WIDTH - 1 - left;
    if (word_is(word, "centre") || word_is(word, "center") || word_is(word, "middle"))
        return GOAL_WIDTH / 2;
    return word.length == 1 && zone >= 0 && zone < GOAL_WIDTH ? zone : -1;
}

/* What was typed. */
typedef struct {
    OrderKind kind;
    int count;
    Spot spots[2];
} TypedOrder;

static bool add_spot(TypedOrder *typed, Spot spot, Error *error)
{
    if (typed->count == COUNT_OF(typed->spots))
        return FAIL(error, "An order names two squares at most: the player's, then the target.");
    typed->spots[typed->count++] = spot;
    return true;
}

static bool reject_word(Word word, Error *error)
{
    char typed[ACTION_SIZE];

    snprintf(typed, sizeof typed, "%.*s", word_quoted_length(word), word.start);
    if (strpbrk(typed, "0123456789") != NULL)
        return FAIL(error, "\"%s\" is not a square: the pitch runs from a1 to i15.", typed);

    Spelling spelling = spelling_begin(typed);
    for (OrderKind kind = ORDER_MOVE; kind < ORDER_KIND_COUNT; kind++)
        spelling_consider(&spelling, order_verb(kind));
    if (spelling_is_close(&spelling))
        return FAIL(error, "\"%s\" is not an order. Did you mean %s?", typed, spelling.nearest);
    return FAIL(error, "\"%s\" is not an order. Try two squares, or pass, shoot, tackle or end.", typed);
}

/* Such as "e5", "e5e7" or "e5-e7". */
static bool read_spots(Word word, TypedOrder *typed, Error *error)
{
    for (Word rest = word; rest.length > 0;) {
        if (strchr("->,", rest.start[0]) != NULL) {
            rest = (Word){rest.start + 1, rest.length - 1};
            continue;
        }

        const Spot spot = spot_take(&rest);
        if (!spot_exists(spot))
            return reject_word(word, error);
        if (!add_spot(typed, spot, error))
            return false;
    }
    return true;
}

static bool read_word(Seat team, Word word, TypedOrder *typed, Error *error)
{
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (!word_is(word, VERBS[i].word))
            continue;
        if (typed->kind != NO_VERB)
            return FAIL(error, "Give one order at a time.");
        typed->kind = VERBS[i].kind;
        return true;
    }
    for (int i = 0; i < COUNT_OF(FILLERS); i++) {
        if (word_is(word, FILLERS[i]))
            return true;
    }
    if (typed->kind == ORDER_SHOOT && order_zone_named(team, word) >= 0)
        return add_spot(typed, spot_of_zone(team, order_zone_named(team, word)), error);
    return read_spots(word, typed, error);
}

static bool is_allowed(const Field *field, OrderKind kind, Spot from, Spot to)
{
    Attempt attempt;

    return attempt_prepare(field, (Order){kind, from, to}, &attempt) == ALLOWED;
}

static bool is_of_team(const Field *field, Seat team, Spot spot)
{
    return field_occupant(field, spot) != NOBODY && team_of(field_occupant(field, spot)) == team;
}

static OrderKind implied_for_carrier(const Field *field, Spot to)
{
    if (is_allowed(field, ORDER_DRIBBLE, field->ball, to))
        return ORDER_DRIBBLE;
    if (spot_is_zone_for(field->side, to) && !is_of_team(field, field->side, to))
        return ORDER_SHOOT;
    if (is_of_team(field, other_seat(field->side), to) && spot_distance(field->ball, to) == 1)
        return ORDER_PUSH;

    /* A dribble that is not allowed should be refused, and not turn into a pass. */
    const bool is_near = spot_distance(field->ball, to) <= footballer_range(&field->players[field->carrier]);
    return field_is_empty(field, to) && is_near && !field_awaits_kickoff(field) ? ORDER_DRIBBLE : ORDER_PASS;
}

OrderKind order_implied(const Field *field, Spot from, Spot to)
{
    if (field->carrier != NOBODY && spot_is(from, field->ball))
        return implied_for_carrier(field, to);
    if (is_of_team(field, other_seat(field->side), to))
        return spot_is(to, field->ball)       ? ORDER_TACKLE
               : spot_distance(from, to) == 1 ? ORDER_PUSH
                                              : ORDER_MARK;
    return !is_allowed(field, ORDER_MOVE, from, to) && is_allowed(field, ORDER_ROUTE, from, to) ? ORDER_ROUTE
                                                                                                : ORDER_MOVE;
}

/* Of the players who may, the likeliest to succeed and then the nearest; if none may, the nearest. */
static Spot best_actor(const Field *field, OrderKind kind, Spot to)
{
    Spot best = NO_SPOT;
    double best_merit = 0;
    Attempt attempt;

    FOR_TEAM(id, field, field->side)
    {
        const Spot from = field->players[id].spot;
        const bool allowed = attempt_prepare(field, (Order){kind, from, to}, &attempt) == ALLOWED;
        const double merit = (allowed ? INT32_MAX * attempt_chance(&attempt) : 0) - spot_separation(from, to);

        if (!spot_exists(best) || merit > best_merit) {
            best = from;
            best_merit = merit;
        }
    }
    return best;
}

static Spot best_zone(const Field *field)
{
    Spot zone = spot_of_zone(field->side, GOAL_WIDTH / 2);

    if (field_possession(field) == field->side)
        judge_carriers_shot(field, &zone);
    return zone;
}

static bool complete_ball_order(const Field *field, const TypedOrder *typed, Order *order, Error *error)
{
    const bool names_target = typed->count > 0 && !spot_is(typed->spots[0], field->ball);

    order->from =
        field_possession(field) == field->side ? field->ball : best_actor(field, ORDER_MOVE, field->ball);
    if (!names_target && typed->kind != ORDER_SHOOT)
        return FAIL(error, "Say where to, as in: %s d7", order_verb(typed->kind));
    order->to = names_target ? typed->spots[0] : best_zone(field);
    return true;
}

/* A tackle, or a move with no target, goes to the ball. */
static bool complete_off_ball_order(const Field *field, const TypedOrder *typed, Order *order, Error *error)
{
    const bool names_actor = typed->count > 0 && is_of_team(field, field->side, typed->spots[0]);
    const bool names_target = typed->count > 0 && !names_actor;
    const bool goes_to_ball =
        typed->kind == ORDER_TACKLE || (typed->kind == ORDER_MOVE && field->carrier == NOBODY);

    if (!names_target && !goes_to_ball)
        return FAIL(error, "Name your player's square and then the target, as in: %s e5 e7",
                    order_verb(typed->kind));
    order->to = names_target ? typed->spots[0] : field->ball;
    order->from = names_actor ? typed->spots[0] : best_actor(field, typed->kind, order->to);
    return true;
}

static bool complete(const Field *field, const TypedOrder *typed, Order *order, Error *error)
{
    *order = (Order){typed->kind, typed->spots[0], typed->spots[1]};
    if (typed->kind == ORDER_END)
        return typed->count == 0 || FAIL(error, "To end the turn, type end alone.");
    if (typed->kind == ORDER_CANCEL)
        return typed->count == 1 ||
               FAIL(error, "Name the player whose route or mark to cancel, as in: cancel e5");
    if (typed->kind == NO_VERB) {
        if (typed->count < 2)
            return FAIL(error, "Name your player's square and then the target, as in: e5 e7");
        order->kind = order_implied(field, order->from, order->to);
    }
    if (typed->count == 2)
        return true;
    if (typed->kind == ORDER_DRIBBLE || typed->kind == ORDER_PASS || typed->kind == ORDER_SHOOT)
        return complete_ball_order(field, typed, order, error);
    return complete_off_ball_order(field, typed, order, error);
}

bool order_read(const Field *field, const char *text, Order *order, Error *error)
{
    TypedOrder typed = {NO_VERB, 0, {NO_SPOT, NO_SPOT}};

    for (Word word = word_next(&text); word.length > 0; word = word_next(&text)) {
        if (!read_word(field->side, word, &typed, error))
            return false;
    }
    if (!complete(field, &typed, order, error))
        return false;

    /* A dribble is the carrier's move. */
    if (order->kind == ORDER_MOVE && field->carrier != NOBODY && spot_is(order->from, field->ball))
        order->kind = ORDER_DRIBBLE;
    return true;
}
