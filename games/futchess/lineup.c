#include "games/futchess/lineup.h"

#include <string.h>

const Preset PRESETS[PRESET_COUNT] = {
    {"balanced", "d3 f3 e4 c5 g5 b6 h6 e7"}, {"attack", "d3 f3 e5 b6 h6 c7 e7 g7"},
    {"defence", "c3 e3 g3 d4 f4 e5 d7 f7"},  {"wings", "d3 f3 e4 a6 c6 g6 i6 e7"},
    {"diamond", "d3 f3 e4 c5 g5 e6 d7 f7"},
};

Lineup lineup_of_preset(const Preset *preset, Seat team)
{
    Lineup lineup = {0};
    Error unused;

    lineup_toggle(&lineup, team, preset->squares, &unused);
    return lineup;
}

Role lineup_role_at(Seat team, Spot spot)
{
    for (Role role = BACK; role < ROLE_COUNT; role++) {
        if (ROLES[role].depth == spot_depth(team, spot))
            return role;
    }
    return KEEPER;
}

/* False if the square is empty and nobody is left to put there. */
static bool toggle(Lineup *lineup, Spot spot)
{
    int place = 0;

    while (place < lineup->count && spot_cell(lineup->spots[place]) < spot_cell(spot))
        place++;

    Spot *here = lineup->spots + place;
    const size_t later = (size_t)(lineup->count - place);
    if (later > 0 && spot_is(*here, spot)) {
        memmove(here, here + 1, (later - 1) * sizeof *here);
        lineup->count--;
        return true;
    }
    if (lineup->count == OUTFIELD_SIZE)
        return false;
    memmove(here + 1, here, later * sizeof *here);
    *here = spot;
    lineup->count++;
    return true;
}

bool lineup_toggle(Lineup *lineup, Seat team, const char *squares, Error *error)
{
    const int first_row = spot_for(team, 0, ROLES[BACK].depth).row + 1;
    const int last_row = spot_for(team, 0, ROLES[STRIKER].depth).row + 1;

    for (Word word = word_next(&squares); word.length > 0; word = word_next(&squares)) {
        Word rest = word;
        Spot spot = spot_take(&rest);

        if (!spot_exists(spot) || rest.length > 0)
            return FAIL(error, "\"%.*s\" is neither a square nor a lineup.", word_quoted_length(word),
                        word.start);
        if (spot_depth(team, spot) > HALFWAY_ROW)
            spot = spot_at(spot.column, LAST_ROW - spot.row);
        if (lineup_role_at(team, spot) == KEEPER)
            return FAIL(error,
                        "%.*s is not on your five lines, from row %d for backs to row %d for strikers.",
                        word_quoted_length(word), word.start, first_row, last_row);
        if (!toggle(lineup, spot))
            return FAIL(error, "All eight are placed. Name one's square first, to take it off.");
    }
    return true;
}

void lineup_send_out(const Lineup *lineup, Seat team, Field *field)
{
    field_add_player(field, team, KEEPER, spot_for(team, MIDDLE_COLUMN, ROLES[KEEPER].depth));

    /* From the back, so that the teams' players are numbered alike. */
    for (Role role = BACK; role < ROLE_COUNT; role++) {
        for (int i = 0; i < lineup->count; i++) {
            if (lineup_role_at(team, lineup->spots[i]) == role)
                field_add_player(field, team, role, lineup->spots[i]);
        }
    }
}
