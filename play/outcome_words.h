/* How a game ended, for someone who may not know the rule. */
#pragma once

#include "coach/sentence.h"
#include "play/match.h"

/* "White wins.", or "It is a draw." and why. */
Sentence outcome_words(const Match *match);
