/* A match played again from its start, for a screen that did not see it happen. */
#pragma once

#include "play/match.h"

/* The match after its first `length` actions. The caller frees it, after a failure too. */
bool replay_until(const Match *match, int length, Match *earlier, Error *error);

/* What the log alone does not tell, as fields of an open object: `start`, the first position of a chess game,
 * and `commentary`, the words for each action on a pitch. Anyone may read both. */
bool replay_write_story(const Match *match, Json *json, Error *error);
