#include "games/futchess/roll.h"

#include "games/futchess/referee.h"
#include "games/futchess/walking.h"
#include "sys/checksum.h"

enum { DIE_FACES = 6, KEY_OF_PENALTY = -1, KEY_OF_TOSS = -2 };

int roll_held_in_six(const Field *field, CheckKind kind)
{
    return kind == CHECK_INTERCEPTION ? field->numbers->controlled_in_six
           : kind == CHECK_SAVE       ? field->numbers->caught_in_six
                                      : 0;
}

static Rng dice_for(uint64_t seed, const int *key, size_t size)
{
    return rng_seeded(rng_mix(seed) ^ checksum_of(key, size));
}

Roll roll_dice(const Field *field, const Attempt *attempt, uint64_t seed)
{
    /* Only a kick can be tried twice in a turn by the same player against the same opponent. */
    const bool is_kick = attempt->order.kind == ORDER_PASS || attempt->order.kind == ORDER_SHOOT;

    for (int i = 0; i < attempt->check_count; i++) {
        const Check *check = &attempt->checks[i];
        const int key[] = {field->turns_played, attempt->order.kind, attempt->actor, check->player,
                           is_kick ? field->ball_actions : 0};
        Rng dice = dice_for(seed, key, sizeof key);

        if (rng_below(&dice, 100) < check->risk) {
            const bool held = rng_below(&dice, DIE_FACES) < roll_held_in_six(field, check->kind);

            return (Roll){i, held, (uint32_t)rng_next(&dice)};
        }
    }
    return roll_of_success(attempt);
}

bool roll_of_penalty(const Field *field, int chance, uint64_t seed)
{
    const int key[] = {KEY_OF_PENALTY, field->shootout.taken};
    Rng dice = dice_for(seed, key, sizeof key);

    return rng_below(&dice, 100) < chance;
}

Seat roll_of_toss(uint64_t seed)
{
    const int key[] = {KEY_OF_TOSS};
    Rng dice = dice_for(seed, key, sizeof key);

    return rng_below(&dice, SEAT_COUNT) == 0 ? SEAT_FIRST : SEAT_SECOND;
}

/* One of the squares nearest to `centre` but for itself: those that are empty, or any but the ball's. */
static Spot stray_from(const Field *field, Spot centre, bool must_be_empty, uint32_t bounce)
{
    Spot spots[SPOT_COUNT];
    uint32_t count = 0;

    for (int radius = 1; count == 0; radius++) {
        for (int row = centre.row - radius; row <= centre.row + radius; row++) {
            for (int column = centre.column - radius; column <= centre.column + radius; column++) {
                const Spot spot = spot_at(column, row);

                if (spot_exists(spot) && !spot_is(spot, centre) &&
                    (must_be_empty ? field_is_empty(field, spot) : !spot_is(spot, field->ball)))
                    spots[count++] = spot;
            }
        }
    }
    return spots[bounce % count];
}

/* Whoever stands there has the ball, but it runs on past a player who may not collect it. */
static void land_pass(Field *field, Spot spot, uint32_t bounce)
{
    const PlayerId receiver = field_occupant(field, spot);

    if (receiver != NOBODY && field_may_collect(field, receiver)) {
        field_give_ball(field, receiver, team_of(receiver) != field->side);
        return;
    }
    field_drop_ball(field,
                    receiver == NOBODY ? spot : stray_from(field, spot, true, bounce / DIRECTION_COUNT));
    field->passed_by = field->side;
}

/* Each defender whom the ball gets to steps in and pays for it, whether or not it then stops the ball. */
static void move_defenders(Field *field, const Attempt *attempt, Roll roll)
{
    for (int i = 0; i < attempt->check_count && i <= roll.cleared; i++) {
        const Check *check = &attempt->checks[i];
        Footballer *defender = &field->players[check->player];

        if (check->steps > 0) {
            field_place(field, check->player, check->spot);
            defender->stamina = (int8_t)(defender->stamina - check->steps * STAMINA_A_SQUARE);
        }
    }
}

static void stop_ball(Field *field, const Check *check, Roll roll)
{
    if (roll.held) {
        field_give_ball(field, check->player, true);
        return;
    }
    field_drop_ball(field, stray_from(field, check->spot, true, roll.bounce));
    field->kicker = NOBODY;
}

static void carry_out_pass(Field *field, const Attempt *attempt, Roll roll)
{
    const Order *order = &attempt->order;

    if (spot_depth(field->side, order->to) > spot_depth(field->side, order->from))
        field->offside = field_offside_players(field, field->side);
    move_defenders(field, attempt, roll);
    if (roll_is_success(attempt, roll))
        land_pass(field, order->to, roll.bounce);
    else if (attempt->checks[roll.cleared].kind == CHECK_AIM)
        land_pass(field, stray_from(field, order->to, false, roll.bounce), roll.bounce);
    else
        stop_ball(field, &attempt->checks[roll.cleared], roll);
}

static void carry_out_shot(Field *field, const Attempt *attempt, Roll roll)
{
    move_defenders(field, attempt, roll);
    if (roll_is_success(attempt, roll))
        referee_award_goal(field);
    else if (attempt->checks[roll.cleared].kind == CHECK_AIM)
        field_drop_ball(field, stray_from(field, attempt->order.to, true, roll.bounce));
    else
        stop_ball(field, &attempt->checks[roll.cleared], roll);
}

static void walk_by_hand(Field *field, const Attempt *attempt, int steps)
{
    if (steps > 0)
        field->players[attempt->actor].route = NO_SPOT;
    walk_along(field, attempt->actor, &attempt->way, steps);
}

static void carry_out_dribble(Field *field, const Attempt *attempt, Roll roll)
{
    Footballer *carrier = &field->players[attempt->actor];

    carrier->dribbled = true;
    for (int i = 0; i < attempt->check_count && i <= roll.cleared; i++)
        carrier->challengers |= squad_of(attempt->checks[i].player);
    if (roll_is_success(attempt, roll)) {
        walk_by_hand(field, attempt, attempt->way.length);
        return;
    }

    /* The tackler is next to that square already, so it stays where it is even if it marks the carrier. */
    walk_by_hand(field, attempt, attempt->checks[roll.cleared].steps);
    field_give_ball(field, attempt->checks[roll.cleared].player, true);
}

static void carry_out_tackle(Field *field, const Attempt *attempt, Roll roll)
{
    Footballer *tackler = &field->players[attempt->actor];

    walk_by_hand(field, attempt, attempt->way.length);
    tackler->tackled = true;
    tackler->stamina -= field->numbers->challenge_stamina;
    if (roll_is_success(attempt, roll))
        field_give_ball(field, attempt->actor, true);
}

static void carry_out_push(Field *field, const Attempt *attempt, Roll roll)
{
    Footballer *pusher = &field->players[attempt->actor];
    const PlayerId pushed = attempt->checks[0].player;

    pusher->pushed = true;
    pusher->stamina -= field->numbers->challenge_stamina;
    if (roll_is_success(attempt, roll))
        field_place(field, pushed, attempt->way.spots[0]);
}

static void carry_out_move(Field *field, const Attempt *attempt, Roll roll)
{
    (void)roll;
    walk_by_hand(field, attempt, attempt->way.length);
}

/* A route and a mark both live on the movement that is left, so each replaces the other. */
static void give_standing_order(Field *field, const Attempt *attempt, Roll roll)
{
    const Order *order = &attempt->order;
    Footballer *player = &field->players[attempt->actor];

    (void)roll;
    player->route = order->kind == ORDER_ROUTE ? order->to : NO_SPOT;
    player->marks = order->kind == ORDER_MARK ? field_occupant(field, order->to) : NOBODY;
}

void roll_carry_out(Field *field, const Attempt *attempt, Roll roll)
{
    static void (*const CARRY_OUT[])(Field *, const Attempt *, Roll) = {
        [ORDER_MOVE] = carry_out_move,        [ORDER_DRIBBLE] = carry_out_dribble,
        [ORDER_PASS] = carry_out_pass,        [ORDER_SHOOT] = carry_out_shot,
        [ORDER_TACKLE] = carry_out_tackle,    [ORDER_PUSH] = carry_out_push,
        [ORDER_MARK] = give_standing_order,   [ORDER_ROUTE] = give_standing_order,
        [ORDER_CANCEL] = give_standing_order,
    };

    field->ball_actions -= attempt->costs_ball_action;
    if (attempt->order.kind == ORDER_END)
        referee_end_turn(field);
    else
        CARRY_OUT[attempt->order.kind](field, attempt, roll);
}
