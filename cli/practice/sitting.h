/* Solving one puzzle at the terminal. */
#pragma once

#include "cli/terminal/terminal.h"
#include "play/practice/solving.h"

typedef struct {
    Terminal *terminal;
    Engine *engine;
    const char *title; /* these two stand beside the board */
    const char *status;
    bool may_skip;
} Sitting;

/* Returns false if the player leaves. A solving that is still not over was then left, or else skipped. */
bool sitting_solve(const Sitting *sitting, Solving *solving);
