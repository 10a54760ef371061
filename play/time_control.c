#include "play/time_control.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "sys/numbers.h"

static const Milliseconds SECOND = 1000;
static const Milliseconds MINUTE = 60000;
static const double MOST_MINUTES = 1440;
static const double MOST_SECONDS_A_MOVE = 3600;

static const struct {
    const char *name;
    int minutes;
    int increment; /* these three in seconds */
    int first_turn_limit;
    int turn_limit;
} NAMED_CONTROLS[] = {
    {"none", 0, 0, 0, 0},   {"bullet", 1, 0, 0, 0},      {"blitz", 3, 2, 0, 0},
    {"rapid", 10, 5, 0, 0}, {"classical", 30, 20, 0, 0}, {"match", 10, 0, 30, 60},
};

static bool parse_numbers(const char *text, double *minutes, double *seconds)
{
    char copy[32];

    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return false;

    char *plus = strchr(copy, '+');
    if (plus != NULL)
        *plus = '\0';
    *seconds = 0;
    return parse_real(copy, minutes) && (plus == NULL || parse_real(plus + 1, seconds));
}

bool time_control_parse(const char *text, TimeControl *control, Error *error)
{
    double minutes;
    double seconds;

    for (int i = 0; i < COUNT_OF(NAMED_CONTROLS); i++) {
        if (strcmp(text, NAMED_CONTROLS[i].name) != 0)
            continue;
        *control =
            (TimeControl){NAMED_CONTROLS[i].minutes * MINUTE, NAMED_CONTROLS[i].increment * SECOND,
                          NAMED_CONTROLS[i].first_turn_limit * SECOND, NAMED_CONTROLS[i].turn_limit * SECOND};
        return true;
    }
    if (!parse_numbers(text, &minutes, &seconds))
        return FAIL(error,
                    "'%.40s' is not a clock: give minutes and seconds a move, as in 10+5, or bullet, blitz, "
                    "rapid, classical, match or none",
                    text);
    if (!(minutes * (double)MINUTE >= 1 && minutes <= MOST_MINUTES))
        return FAIL(error, "the clock '%s' needs more than 0 minutes, and at most %.0f", text, MOST_MINUTES);
    if (!(seconds >= 0 && seconds <= MOST_SECONDS_A_MOVE))
        return FAIL(error, "the clock '%s' needs from 0 to %.0f seconds a move", text, MOST_SECONDS_A_MOVE);
    *control = (TimeControl){.base = llround(minutes * (double)MINUTE),
                             .increment = llround(seconds * (double)SECOND)};
    return true;
}
