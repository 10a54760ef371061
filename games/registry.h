/* The table of games. */
#pragma once

#include "games/game.h"

/* Each game's name and rules, in the order that they are offered. */
// clang-format off
#define FOR_EACH_GAME(X, BETWEEN) \
    X("chess", CHESS_RULES) BETWEEN X("chess960", CHESS960_RULES) BETWEEN X("superking", SUPERKING_RULES) \
    BETWEEN X("bidding", BIDDING_RULES) BETWEEN X("futchess", FUTCHESS_RULES)
// clang-format on

#define GAME_NAME(name, rules) name
#define GAME_NAMES FOR_EACH_GAME(GAME_NAME, "|")

/* Ends with NULL. */
extern const GameRules *const GAMES[];

/* NULL, with the cause in `error`, if no game has that name. */
const GameRules *game_named(const char *name, Error *error);

/* The level that a bot counts as, or NULL. */
const BotLevel *game_bot_named(const GameRules *rules, const char *name);

bool game_has_option(const GameRules *rules, const char *name);
