#include "games/futchess/details.h"

#include "games/futchess/fixture.h"
#include "games/futchess/orders.h"
#include "games/futchess/walking.h"
#include "games/view_json.h"

static void write_spot(Json *json, const char *key, Spot spot)
{
    json_cell(json, key, spot_exists(spot) ? spot_cell(spot) : NO_CELL, PITCH_COLUMNS);
}

static void write_spots(Json *json, const char *key, const Spot *spots, int count)
{
    json_begin_array(json, key);
    for (int i = 0; i < count; i++)
        write_spot(json, NULL, spots[i]);
    json_end_array(json);
}

static void write_pair(Json *json, const char *key, const int values[SEAT_COUNT])
{
    json_begin_array(json, key);
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++)
        json_integer(json, NULL, values[team]);
    json_end_array(json);
}

static void write_roles(const Field *field, Seat team, Json *json)
{
    static const char *const SPECIALTIES[] = {
        [SAVING] = "Saving",         [INTERCEPTION] = "Interception",
        [RELENTLESS] = "Relentless", [PASSING] = "Passing",
        [SPRINT] = "Sprint",         [FINISHING] = "Finishing",
    };

    json_begin_array(json, "roles");
    for (const RoleSheet *role = ROLES; role < ROLES + ROLE_COUNT; role++) {
        json_begin_object(json, NULL);
        json_string(json, "name", role->name);
        json_string(json, "symbol", (const char[]){role->letter, '\0'});
        json_integer(json, "offence", field->numbers->ratings[role - ROLES].offence);
        json_integer(json, "defence", field->numbers->ratings[role - ROLES].defence);
        json_string(json, "specialty", SPECIALTIES[role->specialty]);
        json_integer(json, "row", spot_for(team, 0, role->depth).row + 1);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_lineup_choices(const Fixture *fixture, Seat team, Json *json)
{
    write_spots(json, "lineup", fixture->lineups[team].spots, fixture->lineups[team].count);
    json_begin_array(json, "presets");
    for (const Preset *preset = PRESETS; preset < PRESETS + PRESET_COUNT; preset++) {
        const Lineup lineup = lineup_of_preset(preset, team);

        json_begin_object(json, NULL);
        json_string(json, "name", preset->name);
        write_spots(json, "squares", lineup.spots, lineup.count);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_route(const Field *field, const Footballer *player, Json *json)
{
    Way way;

    if (!spot_exists(player->route)) {
        json_null(json, "route");
        return;
    }

    const bool is_open = walk_find(field, player->spot, player->route, LONGEST_WAY, &way) &&
                         field_is_empty(field, player->route);
    json_begin_object(json, "route");
    write_spot(json, "to", player->route);
    write_spots(json, "path", way.spots, way.length);
    if (is_open)
        json_integer(json, "turns", walk_turns_needed(field, player, way.length));
    else
        json_null(json, "turns");
    json_end_object(json);
}

static void write_player(const Field *field, PlayerId id, Json *json)
{
    const Footballer *player = &field->players[id];

    json_begin_object(json, NULL);
    json_integer(json, "id", id);
    json_seat(json, "seat", team_of(id));
    json_string(json, "role", sheet_of(player)->name);
    write_spot(json, "square", player->spot);
    json_integer(json, "stamina", player->stamina);
    json_integer(json, "steps", footballer_steps(player));
    write_spot(json, "marks", player->marks != NOBODY ? field->players[player->marks].spot : NO_SPOT);
    write_route(field, player, json);
    json_end_object(json);
}

/* Of each order that has a roll, but for the passes into space, which are too many. */
static void write_chances(const Field *field, Json *json)
{
    static const OrderKind KINDS[] = {ORDER_DRIBBLE, ORDER_PASS, ORDER_SHOOT, ORDER_TACKLE, ORDER_PUSH};
    char text[ACTION_SIZE];
    OrderList orders;
    Attempt attempt;

    json_begin_object(json, "chances");
    for (int i = 0; i < COUNT_OF(KINDS) && field->period == PERIOD_PLAY; i++) {
        orders_allowed(field, KINDS[i], &orders);
        for (const Order *order = orders.items; order < orders.items + orders.count; order++) {
            attempt_prepare(field, *order, &attempt);
            order_write(*order, text);
            if (attempt.check_count > 0 && !(order->kind == ORDER_PASS && field_is_empty(field, order->to)))
                json_real(json, text, attempt_chance(&attempt));
        }
    }
    json_end_object(json);
}

static void write_play(const Field *field, Json *json)
{
    const Seat attacker = field->carrier != NOBODY ? field_possession(field) : field->side;

    json_seat(json, "opener", field->opener);
    json_seat(json, "side", field->side);
    json_integer(json, "turn", field_round(field));
    json_integer(json, "ball_actions", field->ball_actions);
    json_boolean(json, "kickoff", field_awaits_kickoff(field));
    write_spot(json, "ball", field->ball);
    json_seat(json, "possession", field_possession(field));
    json_boolean(json, "keeper_protected", field->keeper_protected);
    json_begin_object(json, "offside");
    json_seat(json, "attacker", attacker);
    json_integer(json, "last_row", spot_for(attacker, 0, field_offside_line(field, attacker)).row + 1);
    json_end_object(json);
    write_chances(field, json);
    json_begin_array(json, "players");
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
        FOR_TEAM(id, field, team)
        write_player(field, id, json);
    }
    json_end_array(json);
}

void futchess_write_details(const GameState *state, Seat viewer, Json *json)
{
    static const char *const PERIODS[] = {[PERIOD_LINEUPS] = "lineups",
                                          [PERIOD_PLAY] = "play",
                                          [PERIOD_PENALTIES] = "penalties",
                                          [PERIOD_OVER] = "over"};
    const Fixture *fixture = fixture_of(state);
    const Field *field = &fixture->field;

    json_string(json, "period", PERIODS[field->period]);
    json_integer(json, "turns", TURNS_EACH);
    json_integer(json, "most_stamina", field->numbers->max_stamina);
    write_pair(json, "goals", field->goals);
    write_pair(json, "penalty_goals", field->shootout.scored);
    json_integer(json, "penalties_taken", field->shootout.taken);
    json_integer(json, "penalties_each", field->numbers->penalties_each);
    json_integer(json, "most_ball_actions", BALL_ACTIONS);
    write_roles(field, viewer == NO_SEAT ? SEAT_FIRST : viewer, json);
    scoresheet_write_json(&fixture->scoresheet, json);
    /* Until the teams are out, even the toss is a secret. */
    if (field->period != PERIOD_LINEUPS)
        write_play(field, json);
    else if (viewer != NO_SEAT)
        write_lineup_choices(fixture, viewer, json);
}
