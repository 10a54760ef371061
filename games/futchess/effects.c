#include "games/futchess/effects.h"

#include <assert.h>
#include <math.h>

#include "games/futchess/orders.h"
#include "games/futchess/preview.h"
#include "games/futchess/walking.h"

static_assert((int)LONGEST_WAY <= (int)LONGEST_PATH && TEAM_SIZE + 1 <= MAX_RISKS,
              "an effect holds any attempt");

static const char *const CHECK_NAMES[] = {
    [CHECK_AIM] = "aim",       [CHECK_INTERCEPTION] = "interception",
    [CHECK_BLOCK] = "block",   [CHECK_SAVE] = "save",
    [CHECK_TACKLE] = "tackle", [CHECK_RESISTANCE] = "resistance",
};

static Shift shift_of_player(const Field *field, PlayerId id, const char *kind, Spot to)
{
    const Footballer *player = &field->players[id];

    return (Shift){kind, team_of(id), sheet_of(player)->letter, spot_cell(player->spot), spot_cell(to), 1};
}

static Shift shift_of_ball(Spot from, Spot to)
{
    return (Shift){"ball", NO_SEAT, BALL_SYMBOL, spot_cell(from), spot_cell(to), 1};
}

static void describe_attempt(const Field *field, const Attempt *attempt, Effect *effect)
{
    *effect = (Effect){.kind = order_verb(attempt->order.kind)};
    if (attempt->order.kind == ORDER_END)
        return;
    for (; effect->path_length < attempt->way.length; effect->path_length++)
        effect->path[effect->path_length] = spot_cell(attempt->way.spots[effect->path_length]);
    for (; effect->risk_count < attempt->check_count; effect->risk_count++) {
        const Check *check = &attempt->checks[effect->risk_count];

        effect->risks[effect->risk_count] =
            (Risk){CHECK_NAMES[check->kind], spot_cell(field->players[check->player].spot),
                   spot_cell(check->spot), check->risk};
    }
    effect_add_figure(effect, "stamina", attempt->stamina);
    effect_add_figure(effect, "ball_actions", attempt->costs_ball_action);
    if (attempt->order.kind == ORDER_ROUTE)
        effect_add_figure(effect, "turns",
                          walk_turns_needed(field, &field->players[attempt->actor], attempt->way.length));
}

void effect_add_step(const Field *field, Order order, double chance, Effect *effect)
{
    if (!spot_exists(order.to))
        return;

    Shift step = shift_of_player(field, field_occupant(field, order.from), order_verb(order.kind), order.to);
    step.chance = (float)chance;
    effect_add_shift(effect, step);
}

void effect_of_attempt(const Field *field, const Attempt *attempt, Effect *effect)
{
    const Squad reactors = attempt->order.kind == ORDER_END ? 0 : preview_reactors(field, attempt);
    const bool is_into_space = attempt->order.kind == ORDER_PASS && field_is_empty(field, attempt->order.to);
    const Squad collectors = is_into_space ? preview_collectors(field, attempt) : 0;

    describe_attempt(field, attempt, effect);
    effect_add_step(field, attempt->order, attempt_chance(attempt), effect);
    for (PlayerId id = 0; id < PLAYER_COUNT; id++) {
        if (reactors & squad_of(id))
            effect_add_shift(effect, shift_of_player(field, id, "reacts", field->players[id].spot));
        if (collectors & squad_of(id))
            effect_add_shift(effect, shift_of_player(field, id, "collects", attempt->order.to));
    }
    if (attempt->order.kind == ORDER_DRIBBLE)
        effect_add_figure(effect, "shot_after", (int)rint(100 * preview_shot_after(field, attempt)));
}

void effect_of_roll(const Field *before, const Attempt *attempt, Roll roll, const Field *after,
                    Effect *effect)
{
    const bool is_goal = after->goals[before->side] != before->goals[before->side];

    describe_attempt(before, attempt, effect);
    effect->was_stopped = !roll_is_success(attempt, roll);
    effect->stopped_by = roll.cleared;
    effect_add_figure(effect, "goal", is_goal);
    if (is_goal || !spot_is(before->ball, after->ball))
        effect_add_shift(effect, shift_of_ball(before->ball, is_goal ? attempt->order.to : after->ball));
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
        FOR_TEAM(id, before, team)
        {
            if (!spot_is(before->players[id].spot, after->players[id].spot))
                effect_add_shift(effect, shift_of_player(before, id, "move", after->players[id].spot));
        }
    }
}

void effect_of_penalty(Seat taker, int shot_zone, int dive_zone, bool scored, Effect *effect)
{
    *effect = (Effect){.kind = "penalty"};
    effect_add_shift(effect, shift_of_ball(spot_of_penalty(taker), spot_of_zone(taker, shot_zone)));
    effect_add_shift(effect, (Shift){"move", other_seat(taker), ROLES[KEEPER].letter,
                                     spot_cell(spot_of_zone(taker, GOAL_WIDTH / 2)),
                                     spot_cell(spot_of_zone(taker, dive_zone)), 1});
    effect_add_figure(effect, "taker", taker);
    effect_add_figure(effect, "goal", scored);
}
