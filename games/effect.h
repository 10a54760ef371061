/* What an action does, or would do, as data: a front end animates it and draws arrows without reading a
 * sentence. */
#pragma once

#include "games/view.h"

enum { MAX_SHIFTS = 40, LONGEST_PATH = 32, MAX_RISKS = 10, MAX_FIGURES = 8 };

static const char BALL_SYMBOL = 'o';

/* One thing that changes its cell. In a hint it is one step of the plan, to be drawn as an arrow. */
typedef struct {
    const char *kind; /* "move", "capture", "promotion", "ball"; in a plan, the step's verb */
    Seat owner;
    char symbol;
    Cell from; /* NO_CELL for a piece that appears */
    Cell to;   /* NO_CELL for one that is taken off */
    float chance;
} Shift;

/* One roll that may stop the action. */
typedef struct {
    const char *kind; /* such as "interception" */
    Cell by;          /* who has the roll */
    Cell at;          /* and where */
    int percent;
} Risk;

typedef struct {
    const char *name;
    int value;
} Figure;

/* Zeroed, it says that nothing happens on the board. */
typedef struct {
    const char *kind; /* "move", "bid", "pass", "shoot"; may be NULL */
    int shift_count;
    Shift shifts[MAX_SHIFTS]; /* in the order in which they happen */
    int path_length;
    Cell path[LONGEST_PATH]; /* without its start */
    int risk_count;
    Risk risks[MAX_RISKS];
    bool was_stopped; /* by the risk at `stopped_by`; only an action that was made can be */
    int stopped_by;
    int figure_count;
    Figure figures[MAX_FIGURES]; /* such as the stamina that it costs, or both bids */
} Effect;

void effect_add_shift(Effect *effect, Shift shift);
void effect_add_figure(Effect *effect, const char *name, int value);

/* Of getting past every risk, from 0 to 1. */
double effect_chance(const Effect *effect);
