#include "games/futchess/walking.h"

#include <string.h>

void walk_map(const Field *field, Spot origin, int limit, StepMap *map)
{
    Spot queue[SPOT_COUNT];
    int queued = 0;

    memset(map->steps, UNREACHED, sizeof map->steps);
    map->steps[spot_cell(origin)] = 0;
    queue[queued++] = origin;
    for (int i = 0; i < queued && map->steps[spot_cell(queue[i])] < limit; i++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Spot next = spot_beside(queue[i], direction);

            if (!spot_exists(next) || map->steps[spot_cell(next)] != UNREACHED)
                continue;
            map->steps[spot_cell(next)] = (uint8_t)(map->steps[spot_cell(queue[i])] + 1);
            if (field_is_clear(field, next))
                queue[queued++] = next;
        }
    }
}

/* `map` spreads from `to`, and `from` is at least two steps away. */
static Spot step_towards(const Field *field, const StepMap *map, Spot from, Spot to)
{
    Spot best = NO_SPOT;

    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Spot next = spot_beside(from, direction);

        if (field_is_clear(field, next) && map->steps[spot_cell(next)] < map->steps[spot_cell(from)] &&
            (!spot_exists(best) || spot_separation(next, to) < spot_separation(best, to)))
            best = next;
    }
    return best;
}

bool walk_find(const Field *field, Spot from, Spot to, int limit, Way *way)
{
    StepMap map;

    way->length = 0;
    if (spot_distance(from, to) > limit)
        return false;
    walk_map(field, to, limit, &map);

    const int steps = map.steps[spot_cell(from)];
    if (steps == UNREACHED)
        return false;
    for (Spot here = from; way->length < steps;) {
        here = way->length + 1 == steps ? to : step_towards(field, &map, here, to);
        way->spots[way->length++] = here;
    }
    return true;
}

bool walk_find_beside(const Field *field, Spot from, Spot target, int limit, Way *way)
{
    if (!walk_find(field, from, target, limit + 1, way))
        return false;
    way->length--;
    return true;
}

static void take_steps(Field *field, PlayerId id, const Way *way, int steps)
{
    Footballer *player = &field->players[id];

    for (int i = 0; i < steps; i++)
        field_place(field, id, way->spots[i]);
    player->moves_left = (int8_t)(player->moves_left - steps);
    player->stamina = (int8_t)(player->stamina - steps * STAMINA_A_SQUARE);
}

static void follow(Field *field, PlayerId marker, Spot target)
{
    const Footballer *player = &field->players[marker];
    Way way;

    if (walk_find_beside(field, player->spot, target, LONGEST_WAY - 1, &way))
        take_steps(field, marker, &way, min_int(way.length, footballer_steps(player)));
}

void walk_along(Field *field, PlayerId id, const Way *way, int steps)
{
    const Footballer *player = &field->players[id];

    if (steps == 0)
        return;
    take_steps(field, id, way, steps);
    if (field->carrier == NOBODY && spot_is(player->spot, field->ball))
        field_give_ball(field, id, field->passed_by != team_of(id));
    FOR_TEAM(marker, field, other_seat(team_of(id)))
    {
        if (field->players[marker].marks == id)
            follow(field, marker, player->spot);
    }
}

static void walk_route(Field *field, PlayerId id)
{
    Footballer *player = &field->players[id];
    const bool may_arrive = field_is_clear(field, player->route) ||
                            (field_is_empty(field, player->route) && field_may_collect(field, id));
    Way way;

    if (!walk_find(field, player->spot, player->route, LONGEST_WAY, &way))
        return;
    if (!may_arrive && way.length > 0)
        way.length--;
    walk_along(field, id, &way, min_int(way.length, footballer_steps(player)));
    if (spot_is(player->spot, player->route))
        player->route = NO_SPOT;
}

void walk_routes(Field *field)
{
    FOR_TEAM(id, field, field->side)
    {
        if (spot_exists(field->players[id].route))
            walk_route(field, id);
    }
}

int walk_turns_needed(const Field *field, const Footballer *player, int steps)
{
    Footballer runner = *player;
    int turns = 1;

    for (; steps > footballer_steps(&runner); turns++) {
        const int taken = footballer_steps(&runner);

        steps -= taken;
        runner.stamina = (int8_t)(runner.stamina - taken * STAMINA_A_SQUARE);
        runner.stamina = (int8_t)footballer_rested(field, &runner);
        runner.moves_left = (int8_t)footballer_range(&runner);
    }
    return turns;
}
