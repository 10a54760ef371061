/* What follows from the end of a game: its result, record, ratings, points and coins. */
#pragma once

#include "server/games/game.h"

/* Runs in the transaction of the step that ended the game, and so only once. */
void result_settle(Referee *referee, Game *game);
