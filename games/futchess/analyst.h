#pragma once

#include "games/analyst.h"

extern const Analyst FUTCHESS_ANALYST;
