/* Training positions from around a game, scored by a teacher's evaluation. A teacher's search of one ply
 * costs little more for a few moves than for one, and each line ends where its score is the evaluation. */
#pragma once

#include "sys/rng.h"
#include "train/positions_file.h"

typedef struct Scorer Scorer;

Scorer *scorer_create(const char *program, Error *error);
void scorer_destroy(Scorer *scorer);

bool scorer_score_around(Scorer *scorer, const RecordedGame *game, Rng *rng, SampleGroup *group,
                         Error *error);
