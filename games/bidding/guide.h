#pragma once

#include "games/game.h"

extern const RulesPage BIDDING_GUIDE[];
