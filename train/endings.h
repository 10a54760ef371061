/* Endings for training. Games seldom reach them, and a static label misjudges their fortresses. */
#pragma once

#include "movegen/position.h"
#include "sys/rng.h"

/* A legal position of four to twelve men, with material that is near enough level to be worth learning. */
void ending_at_random(Position *position, Rng *rng);

/* The label, put right by the tablebases if they hold the position. */
int16_t ending_true_label(const Position *position, int16_t label);
