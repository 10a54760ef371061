/* The few ways to win or use the ball that are worth a closer look. */
#pragma once

#include "games/futchess/attempt.h"

enum { MAX_PLAYS = 32 };

/* A set of kinds of order, one bit for each. */
typedef unsigned Repertoire;

#define KIND_BIT(kind) (1U << (kind))

/* One order, or a pass together with the run that meets it. */
typedef struct {
    int count;
    Order orders[2];
    double promise; /* a quick guess at its worth */
} Play;

/* The most promising first. */
typedef struct {
    int count;
    int limit;
    Play items[MAX_PLAYS];
} Plays;

/* `longest_run` is how far a receiver may move to meet a pass. */
void plays_find(const Field *field, Repertoire repertoire, int longest_run, int limit, Plays *plays);
