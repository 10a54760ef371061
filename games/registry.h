/* The table of games. */
#pragma once

#include "games/game.h"

/* NULL, with the cause in `error`, if no game has that name. */
const GameRules *game_named(const char *name, Error *error);

/* NULL if the game lists no such bot. */
const BotLevel *game_bot_named(const GameRules *rules, const char *name);
