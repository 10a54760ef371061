/* Why a move is worse than the best one: what it allows, and what it misses. */
#pragma once

#include "coach/sentence.h"
#include "engine/engine.h"

/* For a puzzle: searches a legal move within `limits` and says how the opponent answers it. It never gives
 * away the better move. */
void mistake_refute(Engine *engine, const GameRecord *record, Move tried, const SearchLimits *limits,
                    Sentence *why);

/* Both lines start in `position`, and are scored for its side to move. */
Sentence mistake_explain(const Position *position, const Line *played, const Line *best);
