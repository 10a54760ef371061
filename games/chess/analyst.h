#pragma once

#include "games/analyst.h"

extern const Analyst CHESS_ANALYST;
