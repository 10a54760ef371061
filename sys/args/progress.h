/* A progress bar with the time left, on standard error, and only at a terminal. */
#pragma once

#include <stdbool.h>

#include "sys/clock.h"

typedef struct {
    const char *label;
    bool visible;
    Milliseconds started;
    Milliseconds last_drawn;
} Progress;

Progress progress_begin(const char *label);

/* `fraction` runs from 0 to 1. Cheap enough to call for every item. */
void progress_update(Progress *progress, double fraction);

/* Wipes the bar: before other output, and at the end. The next update draws it again. */
void progress_clear(Progress *progress);
