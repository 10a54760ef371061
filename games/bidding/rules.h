/* Bidding Chess behind the interface of games/game.h. Its one option is star=white or star=black. */
#pragma once

#include "games/game.h"

extern const GameRules BIDDING_RULES;
