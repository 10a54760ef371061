/* Explaining a mistake from lines that are given, so that no network's taste decides the words. */
#pragma once

#include "coach/mistake.h"

Sentence explain(const char *fen, const char *played, Score played_score, const char *best, Score best_score);
