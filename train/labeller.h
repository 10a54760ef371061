/* A program that scores positions in batches: FEN lines and an empty line in, a score a line out.
 * docs/network.md gives the protocol. */
#pragma once

#include "movegen/position.h"
#include "sys/process.h"

/* A batch's answers fit in the smallest pipe, so a labeller that answers early never blocks. */
enum { LABEL_BATCH = 512, LARGEST_LABEL = 30000 };

typedef struct {
    const char *program;
    Process process;
} Labeller;

bool labeller_start(Labeller *labeller, const char *program, Error *error);
void labeller_finish(Labeller *labeller);

/* Takes up to LABEL_BATCH positions, none in check. Scores are centipawns for the side to move. */
bool labeller_score(Labeller *labeller, const Position *positions, int count, int16_t *scores, Error *error);
