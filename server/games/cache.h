/* The games in memory: every open one, and those that are over while someone looks at them. */
#pragma once

#include "server/games/game.h"

/* Reads it from the database if need be. NULL if there is no such game. */
Game *cache_find(Referee *referee, const char *id);
Game *cache_peek(const Referee *referee, const char *id);

Game *cache_first(const Referee *referee);
Game *cache_next(const Referee *referee, const Game *game);

/* Marks what a failed transaction may have changed, to be read again by cache_reload. */
void cache_doubt_batch(Referee *referee);
void cache_doubt_all(Referee *referee);
void cache_reload(Referee *referee);

void cache_evict(Referee *referee);
void cache_free(Referee *referee);
