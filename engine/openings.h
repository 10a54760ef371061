/* Grows an opening book from the engine's own analysis. */
#pragma once

#include "book/builder.h"
#include "engine/engine.h"

enum { MAX_OPENING_PLIES = 40 };

typedef struct {
    int positions; /* to analyse */
    int plies;     /* no line is longer; more than MAX_OPENING_PLIES counts as that */
    int64_t nodes; /* for each position; the first moves of the game get more */

    /* Called after each position; returns false to end early, with the book so far. May be NULL. */
    bool (*report)(void *context, double fraction);
    void *context;
} OpeningPlan;

/* With one thread the book is the same on every machine. */
bool openings_grow(Engine *engine, const OpeningPlan *plan, BookBuilder *builder, Error *error);
