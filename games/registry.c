#include "games/registry.h"

#include <string.h>

#include "games/bidding/rules.h"
#include "games/chess/chess.h"
#include "games/futchess/futchess.h"
#include "games/superking/superking.h"

// clang-format off
static const GameRules *const GAMES[] = {
    &CHESS_RULES,
    &CHESS960_RULES,
    &SUPERKING_RULES,
    &BIDDING_RULES,
    &FUTCHESS_RULES,
    NULL,
};
// clang-format on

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
    for (const BotLevel *bot = rules->bots; bot->name != NULL; bot++) {
        if (strcmp(bot->name, name) == 0)
            return bot;
    }
    return NULL;
}
