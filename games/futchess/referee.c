#include "games/futchess/referee.h"

#include <string.h>

#include "games/futchess/walking.h"

static void line_up(Field *field)
{
    memset(field->occupants, NOBODY, sizeof field->occupants);
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
        FOR_TEAM(id, field, team)
        {
            Footballer *player = &field->players[id];

            player->spot = player->kickoff_spot;
            player->route = NO_SPOT;
            player->marks = NOBODY;
            field->occupants[spot_cell(player->spot)] = id;
        }
    }
}

static PlayerId nearest_to_centre(const Field *field, Seat team)
{
    PlayerId nearest = keeper_of(team);

    FOR_TEAM(id, field, team)
    {
        if (spot_separation(field->players[id].spot, CENTRE_SPOT) <
            spot_separation(field->players[nearest].spot, CENTRE_SPOT))
            nearest = id;
    }
    return nearest;
}

void referee_kick_off(Field *field, Seat team)
{
    line_up(field);

    const PlayerId kicker = nearest_to_centre(field, team);
    field_give_ball(field, kicker, false);
    field_place(field, kicker, CENTRE_SPOT);
    field->kicker = kicker;
    referee_start_turn(field, team);
}

void referee_start_turn(Field *field, Seat team)
{
    field->period = PERIOD_PLAY;
    field->side = team;
    field->ball_actions = BALL_ACTIONS;
    FOR_TEAM(id, field, team)
    {
        Footballer *player = &field->players[id];

        player->stamina = (int8_t)footballer_rested(field, player);
        player->moves_left = (int8_t)footballer_range(player);
        player->marks = NOBODY;
        player->dribbled = player->tackled = player->pushed = false;
        player->challengers = 0;
    }
}

/* Counts the turn that has ended, and says whether play goes on. */
static bool plays_on(Field *field)
{
    const int lead = abs(field->goals[SEAT_FIRST] - field->goals[SEAT_SECOND]);

    if (++field->turns_played < MATCH_TURNS && lead < DECISIVE_LEAD)
        return true;
    field->period = lead > 0 ? PERIOD_OVER : PERIOD_PENALTIES;
    field->side = field->opener;
    return false;
}

void referee_end_turn(Field *field)
{
    const Seat next = other_seat(field->side);

    walk_routes(field);
    if (field_possession(field) == next)
        field->keeper_protected = false;
    if (plays_on(field))
        referee_start_turn(field, next);
}

void referee_award_goal(Field *field)
{
    field->goals[field->side]++;
    if (plays_on(field))
        referee_kick_off(field, other_seat(field->side));
}

int referee_penalty_chance(const Field *field, int shot_zone, int dive_zone)
{
    return shot_zone == dive_zone ? field->numbers->penalty_guessed : field->numbers->penalty_unguessed;
}

/* Of the first three or, in sudden death, of the present pair. */
static int penalties_left(const Field *field, Seat team)
{
    const int rounds_begun = (field->shootout.taken + 1) / SEAT_COUNT;
    const int taken = team == field->opener ? rounds_begun : field->shootout.taken / SEAT_COUNT;

    return max_int(field->numbers->penalties_each, rounds_begun) - taken;
}

void referee_record_penalty(Field *field, bool scored)
{
    Shootout *shootout = &field->shootout;

    shootout->scored[field->side] += scored;
    shootout->taken++;
    field->side = other_seat(field->side);
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
        if (shootout->scored[team] + penalties_left(field, team) < shootout->scored[other_seat(team)])
            field->period = PERIOD_OVER;
    }
}

Seat referee_winner(const Field *field)
{
    const int *tally = field->shootout.taken > 0 ? field->shootout.scored : field->goals;

    if (field->period != PERIOD_OVER)
        return NO_SEAT;
    return tally[SEAT_FIRST] > tally[SEAT_SECOND] ? SEAT_FIRST : SEAT_SECOND;
}
