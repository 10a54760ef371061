/* Getting about the pitch: ways round other players, routes and marking. A way never crosses a loose ball,
 * but may end on it. */
#pragma once

#include "games/futchess/field.h"

enum { UNREACHED = UINT8_MAX };

/* How many steps each square is from an origin. */
typedef struct {
    uint8_t steps[SPOT_COUNT];
} StepMap;

/* Spreads up to `limit` steps from `origin`. Squares with a player or the ball are reached but not crossed.
 */
void walk_map(const Field *field, Spot origin, int limit, StepMap *map);

/* The straightest of the shortest ways, whether or not `to` is empty. False if it takes more than `limit`. */
bool walk_find(const Field *field, Spot from, Spot to, int limit, Way *way);

/* The same, to a square next to `target`. */
bool walk_find_beside(const Field *field, Spot from, Spot target, int limit, Way *way);

/* Takes the first `steps` of the way and pays for them, and collects a loose ball at their end. Whoever
 * marks the player follows. */
void walk_along(Field *field, PlayerId id, const Way *way, int steps);

/* Moves each player of the team whose turn is ending along its route. */
void walk_routes(Field *field);

/* How many ends of a turn, this one included, it takes to go `steps` squares if nothing gets in the way. */
int walk_turns_needed(const Field *field, const Footballer *player, int steps);
