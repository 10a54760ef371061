/* Games in the store. Each has a file of its own, so no game ever overwrites another. It lies in playing/
 * until it is over, and then moves to finished/, with a PGN beside it if it is chess. */
#pragma once

#include "cli/store/game_file.h"
#include "cli/store/store.h"

/* Also takes the game's lock, which lasts until the store is closed. A game that is over is counted in the
 * profile and filed. */
bool saved_game_write(Store *store, GameId id, const Match *match, Error *error);

/* Completes what killed processes left half done, and drops unfinished games in which nothing was played
 * if `drop_unplayed`. Damaged files are reported and left alone. */
void saved_games_tidy(Store *store, bool drop_unplayed);

typedef struct {
    const GameRules *rules; /* NULL for any */
    const char *event;      /* as in MatchSetup: "" for ordinary games */
} GameFilter;

/* The unfinished game that was saved last, leaving out those that another process is playing. The caller
 * frees the match, after a failure too. */
bool saved_game_resume(Store *store, GameFilter filter, GameId *id, Match *match, Error *error);

/* A game from any file. If the file is one of the store's own unfinished games, `id` becomes that game's. */
bool saved_game_open(Store *store, const char *path, GameId *id, Match *match, Error *error);

typedef enum { SHELF_PLAYING, SHELF_FINISHED } Shelf;

/* `path` is of the PGN, if the game has one. */
typedef void (*GameVisitor)(void *context, GameId id, const Match *match, const char *path);

/* The oldest first. Damage among the unfinished is left for saved_games_tidy to report. */
bool saved_games_visit(const Store *store, Shelf shelf, GameVisitor visit, void *context, Error *error);
