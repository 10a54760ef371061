/* The geometry of the pitch. Home defends row 1, and Away row 15. */
#pragma once

#include <stdlib.h>

#include "games/futchess/numbers.h"
#include "games/view.h"
#include "sys/numbers.h"
#include "sys/words.h"

enum {
    SPOT_COUNT = PITCH_COLUMNS * PITCH_ROWS,
    MIDDLE_COLUMN = PITCH_COLUMNS / 2,
    HALFWAY_ROW = PITCH_ROWS / 2,
    LAST_ROW = PITCH_ROWS - 1,
    DIRECTION_COUNT = 8,
    LONGEST_WAY = 32
};

/* A square of the pitch. */
typedef struct {
    int8_t column;
    int8_t row;
} Spot;

static const Spot NO_SPOT = {-1, -1};
static const Spot CENTRE_SPOT = {MIDDLE_COLUMN, HALFWAY_ROW};

/* The squares that a player or the ball passes, without the one it starts on. */
typedef struct {
    int length;
    Spot spots[LONGEST_WAY];
} Way;

typedef struct {
    char text[8];
} SpotName;

static inline Spot spot_at(int column, int row)
{
    return (Spot){(int8_t)column, (int8_t)row};
}

static inline bool spot_is(Spot a, Spot b)
{
    return a.column == b.column && a.row == b.row;
}

static inline bool spot_exists(Spot spot)
{
    return spot.column >= 0 && spot.column < PITCH_COLUMNS && spot.row >= 0 && spot.row < PITCH_ROWS;
}

static inline Cell spot_cell(Spot spot)
{
    return spot.row * PITCH_COLUMNS + spot.column;
}

static inline Spot spot_of_cell(Cell cell)
{
    return spot_at(cell % PITCH_COLUMNS, cell / PITCH_COLUMNS);
}

/* A diagonal step counts as one. */
static inline int spot_distance(Spot a, Spot b)
{
    return max_int(abs(a.column - b.column), abs(a.row - b.row));
}

/* Squared, as the crow flies: tells the straighter of two equally long ways. */
static inline int spot_separation(Spot a, Spot b)
{
    return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

/* Rows from the team's own goal line. */
static inline int spot_depth(Seat team, Spot spot)
{
    return team == SEAT_FIRST ? spot.row : LAST_ROW - spot.row;
}

static inline Spot spot_for(Seat team, int column, int depth)
{
    return spot_at(column, team == SEAT_FIRST ? depth : LAST_ROW - depth);
}

static inline bool spot_in_area_of(Seat team, Spot spot)
{
    return spot_depth(team, spot) < AREA_DEPTH && abs(spot.column - MIDDLE_COLUMN) <= AREA_WIDTH / 2;
}

/* The square in front of one of the three zones of the goal that `team` attacks. */
static inline Spot spot_of_zone(Seat team, int zone)
{
    return spot_for(team, MIDDLE_COLUMN - GOAL_WIDTH / 2 + zone, LAST_ROW);
}

static inline Spot spot_of_penalty(Seat taker)
{
    return spot_for(taker, MIDDLE_COLUMN, LAST_ROW - AREA_DEPTH + 1);
}

static inline bool spot_is_zone_for(Seat team, Spot spot)
{
    return spot_depth(team, spot) == LAST_ROW && abs(spot.column - MIDDLE_COLUMN) <= GOAL_WIDTH / 2;
}

/* May be off the pitch. */
static inline Spot spot_beside(Spot spot, int direction)
{
    static const Spot STEPS[DIRECTION_COUNT] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                                {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    return spot_at(spot.column + STEPS[direction].column, spot.row + STEPS[direction].row);
}

static inline Spot way_end(const Way *way, Spot start)
{
    return way->length > 0 ? way->spots[way->length - 1] : start;
}

/* The flight of a kicked ball. */
void way_straight(Spot from, Spot to, Way *way);

SpotName spot_name(Spot spot);

/* Takes a name such as "e12" from the front of the word. NO_SPOT, and the word unchanged, if none is there.
 */
Spot spot_take(Word *word);
