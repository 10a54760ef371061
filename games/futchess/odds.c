#include "games/futchess/odds.h"

static int bounded(const Field *field, int chance)
{
    return clamp_int(chance, field->numbers->least_chance, field->numbers->greatest_chance);
}

static int bonus_for(const Field *field, const Footballer *player, Specialty specialty)
{
    return sheet_of(player)->specialty == specialty ? field->numbers->skill_bonus : 0;
}

static int defender_edge(const Field *field, const Footballer *defender, const Footballer *attacker)
{
    return ratings_of(field, defender).defence - ratings_of(field, attacker).offence;
}

int odds_of_tackle(const Field *field, const Footballer *tackler, const Footballer *carrier)
{
    return bounded(field, field->numbers->tackle_base +
                              field->numbers->duel_a_point * defender_edge(field, tackler, carrier));
}

int odds_of_reactive_tackle(const Field *field, const Footballer *tackler, const Footballer *carrier)
{
    return bounded(field, field->numbers->reactive_tackle_base +
                              field->numbers->duel_a_point * defender_edge(field, tackler, carrier));
}

int odds_of_push(const Field *field, const Footballer *pusher, const Footballer *pushed)
{
    return bounded(field, field->numbers->push_base -
                              field->numbers->duel_a_point * defender_edge(field, pushed, pusher));
}

static int cut_chance(const Field *field, CheckKind kind, const Footballer *defender,
                      const Footballer *kicker, int steps)
{
    const int edge = field->numbers->duel_a_point * defender_edge(field, defender, kicker);

    if (kind == CHECK_BLOCK)
        return bounded(
            field, (steps == 0 ? field->numbers->block_on_path : field->numbers->block_beside_path) + edge);
    return bounded(field, (steps == 0 ? field->numbers->interception_on_path
                                      : field->numbers->interception_beside_path) +
                              edge + bonus_for(field, defender, INTERCEPTION));
}

static void add_check(Attempt *attempt, CheckKind kind, PlayerId player, Spot spot, int steps, int risk)
{
    attempt->checks[attempt->check_count++] = (Check){kind, player, spot, (int8_t)steps, (int8_t)risk};
}

static void add_aim(const Field *field, Attempt *attempt, int chance)
{
    add_check(attempt, CHECK_AIM, attempt->actor, attempt->order.from, 0, 100 - bounded(field, chance));
}

/* The opponents who may yet step into the ball's path. */
typedef struct {
    int count;
    PlayerId ids[TEAM_SIZE];
} Bystanders;

static bool is_near_flight(const Order *order, Spot spot)
{
    return spot.row >= min_int(order->from.row, order->to.row) - 1 &&
           spot.row <= max_int(order->from.row, order->to.row) + 1 &&
           spot.column >= min_int(order->from.column, order->to.column) - 1 &&
           spot.column <= max_int(order->from.column, order->to.column) + 1;
}

static bool is_on_path(const Attempt *attempt, int length, Spot spot)
{
    const int distance = spot_distance(attempt->order.from, spot);

    return distance > 0 && distance <= length && spot_is(attempt->way.spots[distance - 1], spot);
}

static Bystanders bystanders_of(const Field *field, const Attempt *attempt, int length, PlayerId excused)
{
    Bystanders near = {0};

    FOR_TEAM(id, field, other_seat(team_of(attempt->actor)))
    {
        const Footballer *player = &field->players[id];

        if (id != excused && player->stamina >= STAMINA_A_SQUARE &&
            is_near_flight(&attempt->order, player->spot) && !is_on_path(attempt, length, player->spot))
            near.ids[near.count++] = id;
    }
    return near;
}

/* Takes the best defender next to the square from among the bystanders; NOBODY if there is none. */
static PlayerId step_in(const Field *field, Bystanders *near, Spot spot)
{
    PlayerId best = NOBODY;
    int place = 0;

    for (int i = 0; i < near->count; i++) {
        const Footballer *player = &field->players[near->ids[i]];

        if (spot_distance(player->spot, spot) == 1 &&
            (best == NOBODY ||
             ratings_of(field, player).defence > ratings_of(field, &field->players[best]).defence)) {
            best = near->ids[i];
            place = i;
        }
    }
    if (best != NOBODY)
        near->ids[place] = near->ids[--near->count];
    return best;
}

/* On each of the first `length` squares one opponent may try: the one who stands there, or one who steps in.
 */
static void add_cuts(const Field *field, Attempt *attempt, CheckKind kind, int length, PlayerId excused)
{
    const Footballer *kicker = &field->players[attempt->actor];
    Bystanders near = bystanders_of(field, attempt, length, excused);

    for (int i = 0; i < length; i++) {
        const Spot spot = attempt->way.spots[i];
        const int steps = field_occupant(field, spot) == NOBODY;
        const PlayerId id = steps == 0 ? field_occupant(field, spot) : step_in(field, &near, spot);

        if (id != NOBODY && id != excused && team_of(id) != team_of(attempt->actor))
            add_check(attempt, kind, id, spot, steps,
                      cut_chance(field, kind, &field->players[id], kicker, steps));
    }
}

void odds_of_pass(const Field *field, Attempt *attempt)
{
    const Footballer *passer = &field->players[attempt->actor];

    attempt->check_count = 0;
    way_straight(attempt->order.from, attempt->order.to, &attempt->way);
    add_cuts(field, attempt, CHECK_INTERCEPTION, attempt->way.length - 1, NOBODY);
    add_aim(field, attempt,
            field->numbers->pass_base +
                field->numbers->pass_a_point *
                    (ratings_of(field, passer).offence - field->numbers->average_rating) -
                field->numbers->pass_a_square * (attempt->way.length - 1) +
                bonus_for(field, passer, PASSING));
}

static int dribble_bonus(const Field *field, const Attempt *shot)
{
    return shot->after_dribble ? field->numbers->dribble_bonus : 0;
}

static bool keeper_may_use(const Field *field, const Attempt *attempt, PlayerId keeper, Spot spot)
{
    if (!spot_exists(spot) || !spot_in_area_of(team_of(keeper), spot) || spot_is(spot, attempt->order.from))
        return false;
    for (int i = 0; i < attempt->check_count; i++) {
        if (spot_is(attempt->checks[i].spot, spot))
            return false;
    }
    return field_occupant(field, spot) == NOBODY || field_occupant(field, spot) == keeper;
}

static Spot nearest_for_keeper(const Field *field, const Attempt *attempt, PlayerId keeper, const Way *spots)
{
    const Spot start = field->players[keeper].spot;
    Spot best = NO_SPOT;

    for (int i = spots->length - 1; i >= 0; i--) {
        const Spot spot = spots->spots[i];

        if (keeper_may_use(field, attempt, keeper, spot) &&
            (!spot_exists(best) || spot_distance(start, spot) < spot_distance(start, best)))
            best = spot;
    }
    return best;
}

/* The nearest square of the path that is in the area. A crowd must not make a shot unstoppable, so with none
 * free the keeper reaches in from beside the zone. */
static Spot diving_spot(const Field *field, const Attempt *attempt, PlayerId keeper)
{
    const Spot on_path = nearest_for_keeper(field, attempt, keeper, &attempt->way);
    Way around = {.length = DIRECTION_COUNT};

    if (spot_exists(on_path))
        return on_path;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        around.spots[direction] = spot_beside(attempt->order.to, direction);
    return nearest_for_keeper(field, attempt, keeper, &around);
}

static void add_save(const Field *field, Attempt *attempt, PlayerId id)
{
    const Footballer *keeper = &field->players[id];
    const Spot spot = diving_spot(field, attempt, id);
    const int steps = spot_distance(keeper->spot, spot);

    if (spot_exists(spot) && steps * STAMINA_A_SQUARE <= keeper->stamina)
        add_check(attempt, CHECK_SAVE, id, spot, steps,
                  bounded(field, field->numbers->save_base +
                                     field->numbers->save_a_point *
                                         defender_edge(field, keeper, &field->players[attempt->actor]) -
                                     field->numbers->save_a_square * steps +
                                     bonus_for(field, keeper, SAVING) - dribble_bonus(field, attempt)));
}

void odds_of_shot(const Field *field, Attempt *attempt)
{
    const Footballer *shooter = &field->players[attempt->actor];
    const PlayerId keeper = keeper_of(other_seat(team_of(attempt->actor)));
    const bool may_save = spot_in_area_of(team_of(keeper), field->players[keeper].spot);

    attempt->check_count = 0;
    way_straight(attempt->order.from, attempt->order.to, &attempt->way);
    add_aim(field, attempt,
            field->numbers->shot_base +
                field->numbers->shot_a_point *
                    (ratings_of(field, shooter).offence - field->numbers->average_rating) -
                field->numbers->shot_a_square * attempt->way.length + bonus_for(field, shooter, FINISHING) +
                dribble_bonus(field, attempt) -
                (attempt->order.to.column == MIDDLE_COLUMN ? 0 : field->numbers->shot_at_side));
    add_cuts(field, attempt, CHECK_BLOCK, attempt->way.length, may_save ? keeper : NOBODY);
    if (may_save)
        add_save(field, attempt, keeper);
}

void odds_of_dribble(const Field *field, Attempt *attempt)
{
    const Footballer *carrier = &field->players[attempt->actor];
    const Seat team = team_of(attempt->actor);
    Squad tried = carrier->challengers;
    bool shielded = field->keeper_protected;

    attempt->check_count = 0;
    for (int i = 0; i < attempt->way.length; i++) {
        shielded = shielded && spot_in_area_of(team, attempt->way.spots[i]);
        FOR_TEAM(id, field, other_seat(team))
        {
            const Footballer *tackler = &field->players[id];

            if (shielded || (tried & squad_of(id)) || spot_distance(tackler->spot, attempt->way.spots[i]) > 1)
                continue;
            tried |= squad_of(id);
            add_check(attempt, CHECK_TACKLE, id, tackler->spot, i + 1,
                      odds_of_reactive_tackle(field, tackler, carrier));
        }
    }
}
