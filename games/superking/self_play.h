/* The games from which `luft tune` fits the evaluation. */
#pragma once

#include "games/tuning.h"

extern const Tunable SUPERKING_TUNABLE;
