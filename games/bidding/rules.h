/* Bidding Chess behind the interface of games/game.h. Its one option is star=white or star=black. */
#pragma once

#include "games/bidding/game.h"
#include "games/game.h"

extern const GameRules BIDDING_RULES;

bool bidding_set_up(const GameSetup *setup, BiddingGame *game, Error *error);
