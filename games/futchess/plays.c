#include "games/futchess/plays.h"

#include <math.h>

#include "games/futchess/judge.h"
#include "games/futchess/odds.h"
#include "games/futchess/walking.h"

/* A shot that must wait a turn is often closed down. */
static const double SHOT_DELAYED = 0.6;

static void offer(Plays *plays, Play play)
{
    int place = plays->count;

    if (plays->count < plays->limit)
        plays->count++;
    for (; place > 0 && plays->items[place - 1].promise < play.promise; place--) {
        if (place < plays->limit)
            plays->items[place] = plays->items[place - 1];
    }
    if (place < plays->limit)
        plays->items[place] = play;
}

/* Only a few plays of one sort may go on, so that the list is not full of near twins. */
static void begin_sort(Plays *sort, const Plays *plays)
{
    sort->count = 0;
    sort->limit = 1 + plays->limit / 6;
}

static void end_sort(const Plays *sort, Plays *plays)
{
    for (int i = 0; i < sort->count; i++)
        offer(plays, sort->items[i]);
}

/* For a player who has the ball there after one more ball action. */
static double outlook(const Field *field, PlayerId id, Spot spot, bool by_dribble)
{
    const double ground = judge_ground(field->side, spot);

    if (field->ball_actions > 1)
        return ground + judge_shot(field, id, spot, by_dribble, NULL);
    return (ground + SHOT_DELAYED * judge_shot(field, id, spot, false, NULL)) * judge_safety(field, id, spot);
}

/* A pass into the run if the runner is onside now; otherwise it has to come back first. */
static Play pass_and_run(const Field *field, Spot runner, Spot spot, bool onside)
{
    const Order pass = {ORDER_PASS, field->ball, spot};
    const Order run = {ORDER_MOVE, runner, spot};

    if (spot_is(runner, spot))
        return (Play){.count = 1, .orders = {pass}};
    return (Play){.count = 2, .orders = {onside ? pass : run, onside ? run : pass}};
}

static void offer_passes_to(const Field *field, PlayerId id, int longest_run, Plays *plays)
{
    const Footballer *mate = &field->players[id];
    const int line = field_offside_line(field, field->side);
    const bool onside = spot_depth(field->side, mate->spot) <= line;
    Attempt pass = {.actor = field->carrier};
    StepMap map;
    Plays sort;

    begin_sort(&sort, plays);
    walk_map(field, mate->spot, min_int(longest_run, footballer_steps(mate)), &map);
    for (Cell cell = 0; cell < SPOT_COUNT; cell++) {
        const Spot spot = spot_of_cell(cell);

        if (map.steps[cell] == UNREACHED || (map.steps[cell] > 0 && !field_is_empty(field, spot)) ||
            spot_distance(field->ball, spot) > field->numbers->pass_range ||
            (!onside && spot_depth(field->side, spot) > line))
            continue;
        pass.order = (Order){ORDER_PASS, field->ball, spot};
        odds_of_pass(field, &pass);

        Play play = pass_and_run(field, mate->spot, spot, onside);
        play.promise = attempt_chance(&pass) * outlook(field, id, spot, false);
        offer(&sort, play);
    }
    end_sort(&sort, plays);
}

static void offer_dribbles(const Field *field, Plays *plays)
{
    const int steps = footballer_steps(&field->players[field->carrier]);
    Attempt attempt;
    Plays sort;

    begin_sort(&sort, plays);
    for (Cell cell = 0; cell < SPOT_COUNT; cell++) {
        const Order order = {ORDER_DRIBBLE, field->ball, spot_of_cell(cell)};

        if (spot_distance(order.from, order.to) <= steps &&
            attempt_prepare(field, order, &attempt) == ALLOWED)
            offer(&sort, (Play){1,
                                {order},
                                attempt_chance(&attempt) * outlook(field, field->carrier, order.to, true)});
    }
    end_sort(&sort, plays);
}

/* Whoever would stand up to the shot may be pushed out of its way first. */
static void offer_pushes(const Field *field, Order shot, double promise, Plays *plays)
{
    Attempt attempt;
    Attempt push;

    attempt_prepare(field, shot, &attempt);
    for (int i = 0; i < attempt.check_count; i++) {
        FOR_TEAM(id, field, field->side)
        {
            const Order order = {ORDER_PUSH, field->players[id].spot,
                                 field->players[attempt.checks[i].player].spot};

            if (attempt_prepare(field, order, &push) == ALLOWED)
                offer(plays, (Play){1, {order}, promise});
        }
    }
}

static void offer_shot(const Field *field, Repertoire repertoire, Plays *plays)
{
    Order shot = {ORDER_SHOOT, field->ball, NO_SPOT};
    const double chance = judge_carriers_shot(field, &shot.to);
    const double promise = chance + judge_ground(field->side, field->ball);

    if (chance == 0)
        return;
    offer(plays, (Play){1, {shot}, promise});
    if (repertoire & KIND_BIT(ORDER_PUSH))
        offer_pushes(field, shot, promise, plays);
}

static void offer_ways_to_the_ball(const Field *field, OrderKind kind, Plays *plays)
{
    Attempt attempt;

    FOR_TEAM(id, field, field->side)
    {
        const Order order = {kind, field->players[id].spot, field->ball};

        if (attempt_prepare(field, order, &attempt) == ALLOWED)
            offer(plays,
                  (Play){1,
                         {order},
                         attempt_chance(&attempt) * (field->numbers->max_stamina + 2 - attempt.stamina)});
    }
}

void plays_find(const Field *field, Repertoire repertoire, int longest_run, int limit, Plays *plays)
{
    plays->count = 0;
    plays->limit = min_int(limit, MAX_PLAYS);
    if (field_possession(field) != field->side) {
        const OrderKind kind = field->carrier == NOBODY ? ORDER_MOVE : ORDER_TACKLE;

        if (repertoire & KIND_BIT(kind))
            offer_ways_to_the_ball(field, kind, plays);
        return;
    }
    if (field->ball_actions == 0)
        return;
    offer_shot(field, repertoire, plays);
    if ((repertoire & KIND_BIT(ORDER_DRIBBLE)) && !field->players[field->carrier].dribbled)
        offer_dribbles(field, plays);

    /* Even a team that does not pass has to kick off. */
    FOR_TEAM(id, field, field->side)
    {
        if (id != field->carrier && ((repertoire & KIND_BIT(ORDER_PASS)) || field_awaits_kickoff(field)))
            offer_passes_to(field, id, longest_run, plays);
    }
}
