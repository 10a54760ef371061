/* --variant, and the flags that only some games take. */
#pragma once

#include "games/game.h"
#include "sys/args/command.h"

extern const Flag FLAG_VARIANT;
extern const Flag FLAG_BIDDER;
extern const Flag FLAG_STAR;

const GameRules *variant_chosen(const Arguments *arguments);

static inline bool variant_is_chess(const GameRules *rules)
{
    return rules->record != NULL;
}
