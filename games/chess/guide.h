/* A short guide to chess, for someone who has never played. */
#pragma once

#include "games/game.h"

extern const RulesPage CHESS_GUIDE[];
