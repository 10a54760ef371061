/* Super King Chess behind the game interface. An action is one move, or both of White's at once. */
#pragma once

#include "games/game.h"

extern const GameRules SUPERKING_RULES;
