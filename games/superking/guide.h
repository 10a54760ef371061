/* The pages of `rules` in a game of Super King. */
#pragma once

#include "games/game.h"

extern const RulesPage SUPER_GUIDE[];
