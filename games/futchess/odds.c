#include "games/futchess/odds.h"

static int bounded(int chance)
{
    return clamp_int(chance, LEAST_CHANCE, GREATEST_CHANCE);
}

static int bonus_for(const Footballer *player, Specialty specialty)
{
    return sheet_of(player)->specialty == specialty ? SKILL_BONUS : 0;
}

static int defender_edge(const Footballer *defender, const Footballer *attacker)
{
    return sheet_of(defender)->defence - sheet_of(attacker)->offence;
}

int odds_of_tackle(const Footballer *tackler, const Footballer *carrier)
{
    return bounded(TACKLE_BASE + DUEL_A_POINT * defender_edge(tackler, carrier));
}

int odds_of_reactive_tackle(const Footballer *tackler, const Footballer *carrier)
{
    return bounded(REACTIVE_TACKLE_BASE + DUEL_A_POINT * defender_edge(tackler, carrier));
}

int odds_of_push(const Footballer *pusher, const Footballer *pushed)
{
    return bounded(PUSH_BASE - DUEL_A_POINT * defender_edge(pushed, pusher));
}

static int cut_chance(CheckKind kind, const Footballer *defender, const Footballer *kicker, int steps)
{
    const int edge = DUEL_A_POINT * defender_edge(defender, kicker);

    if (kind == CHECK_BLOCK)
        return bounded((steps == 0 ? BLOCK_ON_PATH : BLOCK_BESIDE_PATH) + edge);
    return bounded((steps == 0 ? INTERCEPTION_ON_PATH : INTERCEPTION_BESIDE_PATH) + edge +
                   bonus_for(defender, INTERCEPTION));
}

static void add_check(Attempt *attempt, CheckKind kind, PlayerId player, Spot spot, int steps, int risk)
{
    attempt->checks[attempt->check_count++] = (Check){kind, player, spot, (int8_t)steps, (int8_t)risk};
}

static void add_aim(Attempt *attempt, int chance)
{
    add_check(attempt, CHECK_AIM, attempt->actor, attempt->order.from, 0, 100 - bounded(chance));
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
            (best == NOBODY || sheet_of(player)->defence > sheet_of(&field->players[best])->defence)) {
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
            add_check(attempt, kind, id, spot, steps, cut_chance(kind, &field->players[id], kicker, steps));
    }
}

void odds_of_pass(const Field *field, Attempt *attempt)
{
    const Footballer *passer = &field->players[attempt->actor];

    attempt->check_count = 0;
    way_straight(attempt->order.from, attempt->order.to, &attempt->way);
    add_cuts(field, attempt, CHECK_INTERCEPTION, attempt->way.length - 1, NOBODY);
    add_aim(attempt, PASS_BASE + PASS_A_POINT * (sheet_of(passer)->offence - AVERAGE_RATING) -
                         PASS_A_SQUARE * (attempt->way.length - 1) + bonus_for(passer, PASSING));
}

static int dribble_bonus(const Attempt *shot)
{
    return shot->after_dribble ? DRIBBLE_BONUS : 0;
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
                  bounded(SAVE_BASE + SAVE_A_POINT * defender_edge(keeper, &field->players[attempt->actor]) -
                          SAVE_A_SQUARE * steps + bonus_for(keeper, SAVING) - dribble_bonus(attempt)));
}

void odds_of_shot(const Field *field, Attempt *attempt)
{
    const Footballer *shooter = &field->players[attempt->actor];
    const PlayerId keeper = keeper_of(other_seat(team_of(attempt->actor)));
    const bool may_save = spot_in_area_of(team_of(keeper), field->players[keeper].spot);

    attempt->check_count = 0;
    way_straight(attempt->order.from, attempt->order.to, &attempt->way);
    add_aim(attempt, SHOT_BASE + SHOT_A_POINT * (sheet_of(shooter)->offence - AVERAGE_RATING) -
                         SHOT_A_SQUARE * attempt->way.length + bonus_for(shooter, FINISHING) +
                         dribble_bonus(attempt) -
                         (attempt->order.to.column == MIDDLE_COLUMN ? 0 : SHOT_AT_SIDE));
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
                      odds_of_reactive_tackle(tackler, carrier));
        }
    }
}
