/* `luft hint` as a weaker player would give it. */
#pragma once

#include "cli/hint.h"
#include "engine/engine.h"

extern const Flag FLAG_HINT_LEVEL;
extern const Flag FLAG_HINT_ELO;

bool hint_level_check_flags(const Arguments *arguments, Error *error);
bool hint_level_is_limited(const Arguments *arguments);

/* The moves are the level's. Their scores and lines are the engine's, so that what is said of them is true.
 */
bool hint_level_find(const Arguments *arguments, Engine *engine, const SearchLimits *limits, Line *lines,
                     Hint *hint, Error *error);
