/* Training positions from around a game and from random endings, scored by a labeller. */
#pragma once

#include "sys/rng.h"
#include "train/positions_file.h"

typedef struct Sampler Sampler;

Sampler *sampler_create(const char *labeller, Error *error);
void sampler_destroy(Sampler *sampler);

/* Appends the positions to `file`, and adds their number to `*added`. */
bool sampler_label_around(Sampler *sampler, const RecordedGame *game, Rng *rng, RecordFile *file,
                          int64_t *added, Error *error);
