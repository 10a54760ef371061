/* A file of positions for games to start from. */
#pragma once

#include "movegen/position.h"

typedef struct {
    Position *positions;
    int count;
    int capacity;
} Openings;

/* Adds every position of a FEN or EPD file, or the last position of every game of a PGN file. */
bool openings_add_file(Openings *openings, const char *path, Error *error);
bool openings_add(Openings *openings, const Position *position, Error *error);
void openings_free(Openings *openings);
