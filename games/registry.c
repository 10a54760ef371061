#include "games/registry.h"

#include <string.h>

#include "games/bidding/rules.h"
#include "games/chess/chess.h"
#include "games/futchess/futchess.h"
#include "games/superking/superking.h"
#include "sys/numbers.h"

#define GAME_ADDRESS(name, rules) &(rules),

const GameRules *const GAMES[] = {FOR_EACH_GAME(GAME_ADDRESS, ) NULL};

const GameRules *game_named(const char *name, Error *error)
{
    for (const GameRules *const *game = GAMES; *game != NULL; game++) {
        if (strcmp((*game)->name, name) == 0)
            return *game;
    }
    error_set(error, "there is no game called '%.40s'", name);
    return NULL;
}

const BotLevel *game_bot_named(const GameRules *rules, const char *name)
{
    int64_t elo;

    for (const BotLevel *bot = rules->bots; bot->name != NULL; bot++) {
        if (strcmp(bot->name, name) == 0)
            return bot;
    }
    if (rules->level_of_rating != NULL && strncmp(name, "elo", 3) == 0 && parse_integer(name + 3, &elo))
        return rules->level_of_rating((int)clamp_int64(elo, 0, INT16_MAX));
    return NULL;
}

bool game_has_option(const GameRules *rules, const char *name)
{
    return rules->option != NULL && strcmp(rules->option, name) == 0;
}
