/* What the chess engine found for `luft hint`. */
#pragma once

#include "cli/position_operand.h"
#include "engine/engine.h"
#include "engine/levels/skill.h"

typedef struct {
    const GivenPosition *given;
    const Line *lines;
    MoveSource source;
    int line_count;
    int64_t nodes;
    Milliseconds time;
    int elo; /* of the level, or 0 */
    Likely likely;
} Hint;
