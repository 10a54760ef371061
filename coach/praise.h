/* Moves that deserve a word: right, and hard for a person to find. */
#pragma once

#include "coach/review.h"
#include "engine/levels/skill.h"

/* Sets the praise and its reason, if the move has earned one. `record` ends before it. */
void praise_judge(const Probe *probe, Skill *skill, const GameRecord *record, ReviewedMove *move);
