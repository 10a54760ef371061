/* The names of openings. Positions are matched, so the order of the moves does not matter. */
#pragma once

#include "movegen/game_record.h"
#include "sys/json.h"

typedef struct {
    char eco[4];     /* "B90" */
    char name[96];   /* "Sicilian Defense: Najdorf Variation": the family, then any variation */
    int known_plies; /* after how many of the game's moves it was last in a known line */
} OpeningName;

/* By the game's last position that has a name. False if none has. */
bool opening_of(const GameRecord *game, OpeningName *opening);

/* The field `opening`: an object with `eco`, `name` and `known_plies`, or null. */
void opening_write_json(const GameRecord *game, Json *json);
void opening_name_write_json(const OpeningName *opening, Json *json);

/* Adds a line, if the game has an opening. */
void opening_describe(const GameRecord *game, TextBuffer *text);
