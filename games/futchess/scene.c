#include "games/futchess/scene.h"

#include <stdarg.h>
#include <stdio.h>

#include "games/futchess/preview.h"
#include "games/futchess/walking.h"

PRINTF_LIKE(2, 3) static void add_note(View *view, const char *format, ...)
{
    va_list arguments;

    if (view->note_count == MAX_NOTES)
        return;
    va_start(arguments, format);
    vsnprintf(view->notes[view->note_count++], NOTE_SIZE, format, arguments);
    va_end(arguments);
}

static void mark_spot(View *view, Spot spot, unsigned marks)
{
    view->cells[spot_cell(spot)].marks |= marks;
}

static void show_player(View *view, Seat team, Role role, Spot spot, int stamina)
{
    CellView *cell = &view->cells[spot_cell(spot)];

    cell->owner = team;
    cell->symbol = ROLES[role].letter;
    cell->stamina = stamina;
}

static void show_empty_pitch(View *view)
{
    *view =
        (View){.surface = SURFACE_PITCH, .columns = PITCH_COLUMNS, .rows = PITCH_ROWS, .attacker = NO_SEAT};
    for (Cell cell = 0; cell < SPOT_COUNT; cell++) {
        view->cells[cell].owner = NO_SEAT;
        for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
            view->cells[cell].marks |= spot_in_area_of(team, spot_of_cell(cell)) ? MARK_AREA : 0;
            view->cells[cell].marks |= spot_is_zone_for(team, spot_of_cell(cell)) ? MARK_GOAL_MOUTH : 0;
        }
    }
}

static void show_lineup(const Field *field, const Lineup *lineup, Seat team, View *view)
{
    static const char *const SPECIALTIES[] = {
        [SAVING] = "Saving",   [INTERCEPTION] = "Intercept", [RELENTLESS] = "Relentless",
        [PASSING] = "Passing", [SPRINT] = "Sprint",          [FINISHING] = "Finishing",
    };

    add_note(view, "Row Role    OFF/DEF Skill");
    for (int role = STRIKER; role >= KEEPER; role--)
        add_note(view, "%2d  %-11s %d/%d %s", spot_for(team, 0, ROLES[role].depth).row + 1, ROLES[role].name,
                 field->numbers->ratings[role].offence, field->numbers->ratings[role].defence,
                 SPECIALTIES[ROLES[role].specialty]);
    show_player(view, team, KEEPER, spot_for(team, MIDDLE_COLUMN, ROLES[KEEPER].depth),
                field->numbers->max_stamina);
    for (int i = 0; i < lineup->count; i++)
        show_player(view, team, lineup_role_at(team, lineup->spots[i]), lineup->spots[i],
                    field->numbers->max_stamina);
    for (Cell cell = 0; cell < SPOT_COUNT; cell++)
        view->cells[cell].marks |= lineup_role_at(team, spot_of_cell(cell)) != KEEPER ? MARK_OPEN : 0;
}

static void show_penalty(const Field *field, Seat viewer, View *view)
{
    const Seat taker = field->side;
    const Spot spot = spot_of_penalty(taker);
    const int round = field->shootout.taken / SEAT_COUNT + 1;

    show_player(view, taker, STRIKER, spot, field->numbers->max_stamina);
    show_player(view, other_seat(taker), KEEPER, spot_of_zone(taker, GOAL_WIDTH / 2),
                field->numbers->max_stamina);
    mark_spot(view, spot, MARK_BALL);
    snprintf(view->banner, sizeof view->banner, "%s",
             round > field->numbers->penalties_each ? "Sudden death" : "Penalties");
    add_note(view, "%s takes penalty %d", team_name(taker), round);
    if (viewer != NO_SEAT)
        add_note(view, "%s, choose where to %s", team_name(viewer), viewer == taker ? "shoot" : "dive");
}

static void show_route(const Field *field, const Footballer *player, View *view)
{
    Way way;
    const bool is_open = walk_find(field, player->spot, player->route, LONGEST_WAY, &way);

    for (int i = 0; i < way.length; i++)
        mark_spot(view, way.spots[i], field_is_empty(field, way.spots[i]) ? MARK_ROUTE : 0);
    mark_spot(view, player->spot, MARK_ROUTE);
    mark_spot(view, player->route, MARK_ROUTE_END);
    add_note(view, "Route %s-%s: %s", spot_name(player->spot).text, spot_name(player->route).text,
             is_open && field_is_empty(field, player->route)
                 ? phrase_count(walk_turns_needed(field, player, way.length), "turn").text
                 : "blocked");
}

static void show_team(const Field *field, Seat team, View *view)
{
    FOR_TEAM(id, field, team)
    {
        const Footballer *player = &field->players[id];

        show_player(view, team, player->role, player->spot, player->stamina);
        if (team == field->side && field->period == PERIOD_PLAY && footballer_steps(player) == 0)
            mark_spot(view, player->spot, MARK_SPENT);
        if (player->marks != NOBODY)
            mark_spot(view, player->spot, MARK_MARKING);
    }
}

/* The line of the team that has the ball, or else of the one whose turn it is. */
static void show_offside(const Field *field, View *view)
{
    const Seat attacker = field->carrier != NOBODY ? field_possession(field) : field->side;
    const Squad offside = field_offside_players(field, attacker);
    Squad barred = field->offside;
    Sentence squares = {""};

    view->attacker = attacker;
    view->offside_row = (uint8_t)spot_for(attacker, 0, field_offside_line(field, attacker)).row;
    if (field->carrier == NOBODY && field->kicker != NOBODY)
        barred |= squad_of(field->kicker);
    for (PlayerId id = 0; id < PLAYER_COUNT; id++) {
        if ((offside | barred) & squad_of(id))
            mark_spot(view, field->players[id].spot, MARK_OFFSIDE);
    }
    sentence_add_squad(&squares, field, barred != 0 ? barred : offside);
    add_note(view, "%s's offside line: row %d", team_name(attacker), view->offside_row + 1);
    if (squares.text[0] != '\0')
        add_note(view, "%s: %s", barred != 0 ? "May not collect" : "Offside", squares.text);
}

static void show_ball(const Field *field, View *view)
{
    mark_spot(view, field->ball, MARK_BALL | (field->keeper_protected ? MARK_PROTECTED : 0));
    if (field->carrier == NOBODY)
        add_note(view, "Ball: loose on %s", spot_name(field->ball).text);
    else
        add_note(view, "Ball: %s %s", team_name(field_possession(field)),
                 phrase_player(field, field->carrier).text);
    if (field->keeper_protected)
        add_note(view, "The keeper is protected");
}

static void show_play(const Fixture *fixture, View *view)
{
    const Field *field = &fixture->field;

    add_note(view, "Turn %d of %d", field_round(field), TURNS_EACH);
    add_note(view, "Ball actions left: %d", field->ball_actions);
    show_ball(field, view);
    show_offside(field, view);
    FOR_TEAM(id, field, field->side)
    {
        if (spot_exists(field->players[id].route))
            show_route(field, &field->players[id], view);
    }
    if (fixture->highlight[0] != '\0')
        add_note(view, "%s", fixture->highlight);
    else
        add_note(view, "(S4 is a striker, stamina 4)");
    for (Cell cell = 0; cell < SPOT_COUNT; cell++)
        view->cells[cell].marks |= fixture->vacated[cell] ? MARK_LAST_MOVE : 0;
    if (field_awaits_kickoff(field) && field_possession(field) == field->side)
        snprintf(view->banner, sizeof view->banner, "%s", fixture->just_scored ? "GOAL!" : "Kickoff");
    else if (field_round(field) == TURNS_EACH)
        snprintf(view->banner, sizeof view->banner, "Last turn");
}

static void show_score(const Field *field, View *view)
{
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
        const Phrase goals = phrase_count(field->goals[team], "goal");

        if (field->period == PERIOD_PENALTIES || field->shootout.taken > 0)
            snprintf(view->standing[team], NOTE_SIZE, "%s, %d on penalties", goals.text,
                     field->shootout.scored[team]);
        else
            snprintf(view->standing[team], NOTE_SIZE, "%s", goals.text);
    }
}

void scene_show(const Fixture *fixture, Seat viewer, View *view)
{
    const Field *field = &fixture->field;

    show_empty_pitch(view);
    if (field->period == PERIOD_LINEUPS) {
        if (viewer != NO_SEAT)
            show_lineup(field, &fixture->lineups[viewer], viewer, view);
        return;
    }
    show_score(field, view);
    if (field->period == PERIOD_PENALTIES) {
        show_penalty(field, viewer, view);
        return;
    }
    show_team(field, SEAT_FIRST, view);
    show_team(field, SEAT_SECOND, view);
    if (field->period == PERIOD_PLAY)
        show_play(fixture, view);
    else
        snprintf(view->banner, sizeof view->banner, "Full time");
}

void scene_show_attempt(const Field *field, const Attempt *attempt, View *view)
{
    const Squad reactors = preview_reactors(field, attempt);

    for (int i = 0; i < attempt->way.length; i++)
        mark_spot(view, attempt->way.spots[i], MARK_PATH);
    if (spot_exists(attempt->order.to))
        mark_spot(view, attempt->order.to, MARK_PATH);
    for (PlayerId id = 0; id < PLAYER_COUNT; id++) {
        if (reactors & squad_of(id))
            mark_spot(view, field->players[id].spot, MARK_REACTS);
    }
}
