/* The slips that a beginner should be asked about before they count. */
#pragma once

#include "coach/sentence.h"

/* Whether a legal move misses a mate in one, stalemates when ahead, allows mate in one, or loses more than a
 * pawn to plain captures, when some other move does not. If so, `warning` says how, as in "The pawn on d5
 * could take your queen on e4." It runs no search, so a sound sacrifice is reported too. */
bool giveaway_find(const Position *position, Move move, Sentence *warning);
