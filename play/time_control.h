/* How much time the players have. */
#pragma once

#include "sys/clock.h"
#include "sys/error.h"

/* All zero for a game without clocks. */
typedef struct {
    Milliseconds base;
    Milliseconds increment;
    Milliseconds first_turn_limit; /* 0 if only the clock limits a turn */
    Milliseconds turn_limit;
} TimeControl;

/* Reads "10+5" (minutes, and seconds a move), "10", "none", or a name such as "blitz". */
bool time_control_parse(const char *text, TimeControl *control, Error *error);
