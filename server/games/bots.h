/* Bots think on a pool, each on its own copy of a game. */
#pragma once

#include "server/games/game.h"

bool bots_are_awaited(const Game *game);
Milliseconds bots_due(const Referee *referee, const Game *game);
void bots_start(Referee *referee, Game *game);
void bots_take_answer(Referee *referee, const Request *request);

/* These two are for any thread. After the second, every bot answers at once. */
void bots_work(Request *request);
void bots_hurry(void);
