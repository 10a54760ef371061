#pragma once

#include "games/tuning.h"

extern const Tunable BIDDING_TUNABLE;
