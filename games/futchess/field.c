#include "games/futchess/field.h"

#include <string.h>

#include "sys/checksum.h"

void field_clear(Field *field, const Numbers *numbers, Seat opener)
{
    *field = (Field){
        .numbers = numbers,
        .period = PERIOD_LINEUPS,
        .ball = NO_SPOT,
        .carrier = NOBODY,
        .passed_by = NO_SEAT,
        .kicker = NOBODY,
        .opener = opener,
        .side = opener,
    };
    memset(field->occupants, NOBODY, sizeof field->occupants);
}

PlayerId field_add_player(Field *field, Seat team, Role role, Spot spot)
{
    const PlayerId id = keeper_of(team) + field->team_size[team]++;
    Footballer *player = &field->players[id];

    *player = (Footballer){
        .role = role,
        .spot = spot,
        .kickoff_spot = spot,
        .route = NO_SPOT,
        .marks = NOBODY,
        .stamina = field->numbers->max_stamina,
    };
    player->moves_left = (int8_t)footballer_range(player);
    field->occupants[spot_cell(spot)] = id;
    return id;
}

void field_place(Field *field, PlayerId id, Spot spot)
{
    field->occupants[spot_cell(field->players[id].spot)] = NOBODY;
    field->occupants[spot_cell(spot)] = id;
    field->players[id].spot = spot;
    if (field->carrier == id) {
        field->ball = spot;
        field->keeper_protected = field->keeper_protected && spot_in_area_of(team_of(id), spot);
    }
}

void field_give_ball(Field *field, PlayerId id, bool won)
{
    Footballer *player = &field->players[id];

    field->keeper_protected = won && player->role == KEEPER && spot_in_area_of(team_of(id), player->spot);
    field->carrier = id;
    field->ball = player->spot;
    field->passed_by = NO_SEAT;
    field->kicker = NOBODY;
    field->offside = 0;
    player->route = NO_SPOT;
    player->marks = NOBODY;
}

void field_drop_ball(Field *field, Spot spot)
{
    field->carrier = NOBODY;
    field->ball = spot;
    field->keeper_protected = false;
}

int field_offside_line(const Field *field, Seat team)
{
    int last = 0;
    int second_last = 0;

    FOR_TEAM(id, field, other_seat(team))
    {
        const int depth = spot_depth(team, field->players[id].spot);

        second_last = max_int(second_last, min_int(last, depth));
        last = max_int(last, depth);
    }
    return max_int(max_int(second_last, spot_depth(team, field->ball)), HALFWAY_ROW);
}

Squad field_offside_players(const Field *field, Seat team)
{
    const int line = field_offside_line(field, team);
    Squad offside = 0;

    FOR_TEAM(id, field, team)
    {
        if (spot_depth(team, field->players[id].spot) > line)
            offside |= squad_of(id);
    }
    return offside;
}

static uint64_t footballer_fingerprint(const Footballer *player)
{
    const int parts[] = {player->role,
                         spot_cell(player->spot),
                         spot_cell(player->kickoff_spot),
                         spot_cell(player->route),
                         player->marks,
                         player->stamina,
                         player->moves_left,
                         player->dribbled,
                         player->tackled,
                         player->pushed,
                         (int)player->challengers};

    return checksum_of(parts, sizeof parts);
}

uint64_t field_fingerprint(const Field *field)
{
    const int parts[] = {field->period,
                         spot_cell(field->ball),
                         field->carrier,
                         field->passed_by,
                         field->kicker,
                         (int)field->offside,
                         field->keeper_protected,
                         field->opener,
                         field->side,
                         field->turns_played,
                         field->ball_actions,
                         field->goals[SEAT_FIRST],
                         field->goals[SEAT_SECOND],
                         field->shootout.taken,
                         field->shootout.scored[SEAT_FIRST],
                         field->shootout.scored[SEAT_SECOND]};
    uint64_t sum = checksum_of(parts, sizeof parts);

    for (PlayerId id = 0; id < PLAYER_COUNT; id++)
        sum = rng_mix(sum ^ footballer_fingerprint(&field->players[id]));
    return sum;
}
