/* The table of games. */
#pragma once

#include "games/game.h"

/* Ends with NULL. */
extern const GameRules *const GAMES[];

/* NULL, with the cause in `error`, if no game has that name. */
const GameRules *game_named(const char *name, Error *error);

/* The level that a bot counts as, or NULL. */
const BotLevel *game_bot_named(const GameRules *rules, const char *name);

bool game_has_option(const GameRules *rules, const char *name);
