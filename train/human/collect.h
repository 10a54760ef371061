/* Turns the rated games of a PGN into lessons. */
#pragma once

#include "sys/args/command.h"

typedef struct {
    const char *games_path; /* "-" for standard input */
    const char *lessons_path;
    int64_t last_game;
    int deep_percent;       /* of games; the others get only a glance, at a tenth of the cost */
    const Program *program; /* in whose name bad games are reported */
} Collection;

/* Goes on from the last game in the file of lessons. Ctrl-C ends it early, which is no failure. */
bool collect_lessons(const Collection *collection, Error *error);
