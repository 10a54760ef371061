/* Where a team's eight outfield players start. The line that a player is placed on gives it its role. */
#pragma once

#include "games/futchess/field.h"
#include "sys/error.h"

enum { OUTFIELD_SIZE = TEAM_SIZE - 1, PRESET_COUNT = 5 };

typedef struct {
    int count;
    Spot spots[OUTFIELD_SIZE]; /* in the order of their cells */
} Lineup;

typedef struct {
    const char *name;
    const char *squares; /* as Home has them */
} Preset;

/* The first is the usual one. */
extern const Preset PRESETS[PRESET_COUNT];

Lineup lineup_of_preset(const Preset *preset, Seat team);

/* For a square on one of the team's five lines; KEEPER for any other. */
Role lineup_role_at(Seat team, Spot spot);

/* Each square in the text takes a player, or gives up the one it has. A square on the other team's lines
 * stands for its mirror image, so that one lineup can be typed for either end. */
bool lineup_toggle(Lineup *lineup, Seat team, const char *squares, Error *error);

/* Adds the keeper and the lineup to a match that has none of the team's players yet. */
void lineup_send_out(const Lineup *lineup, Seat team, Field *field);
