/* FutChess: turn-based football on a grid. docs/futchess.md has the rules. */
#pragma once

#include "games/game.h"

extern const GameRules FUTCHESS_RULES;
extern const RulesPage FUTCHESS_GUIDE[];
