/* A game with its variations, as the analysis board edits it. The page keeps only the PGN, and names a move
 * by its index in the game as that text reads. */
#pragma once

#include "notation/pgn_game.h"
#include "web/wasm/call.h"

/* Zeroed, it may be read into or freed. */
typedef struct {
    PgnGame game;
    PgnIndex node;     /* the move in view */
    GameRecord record; /* up to that move, from the last null move if there is one */
} Study;

/* From the fields `node` and `pgn`, which is a game, a FEN, or nothing for the usual start. The caller frees
 * the study, after a failure too. */
bool request_study(const Request *request, Study *study, Error *error);
void study_free(Study *study);

/* Goes on to a legal move, which becomes a variation if the game does not have it. */
bool study_play(Study *study, Move move, Error *error);

/* Takes out the move in view and all that follows, and steps back. */
void study_cut(Study *study);

/* Makes the way to the move in view the main line. */
bool study_promote(Study *study, Error *error);

/* Fields of an open object: `pgn`, `tags`, `result`, `nodes`, and the `node` in view. */
bool study_write_json(const Study *study, Json *json, Error *error);

/* Only `tags` and `result`. */
void study_write_heading(const PgnGame *game, Json *json);
