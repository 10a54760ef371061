/* Why a turn is good. Each reason is checked on the board or against the search's line. */
#pragma once

#include "coach/reasons.h"
#include "games/superking/search.h"

/* Explains the line's first turn, with at least one reason. */
void super_reasons_find(const SuperPosition *position, const SuperLine *line, Reasons *reasons);

/* For beginners: whether a whole turn is much worse than the best because of a mate or a capture that follows
 * at once. If so, `warning` names it. */
bool super_gives_away(SuperSearch *search, const SuperRecord *record, SuperTurn turn, Sentence *warning);
