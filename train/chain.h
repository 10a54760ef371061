/* Neighbouring samples are a few moves apart. So a hidden layer is made as in the search, from the one before
 * and the rows that differ, which halves the rows that training reads. */
#pragma once

#include "train/samples.h"

enum { CHUNK_SAMPLES = 1024, CHUNK_LAYERS = COLOR_COUNT * CHUNK_SAMPLES, NO_LAYER = -1 };
enum { MAX_ROWS = MAX_KING_BUCKETS * FEATURES_A_BUCKET + 1 + THREAT_INPUTS };

typedef struct {
    int pieces; /* these come first */
    int count;
    uint16_t rows[MAX_SAMPLE_FEATURES + 1];
} RowList;

typedef struct {
    int parent; /* an earlier layer; with NO_LAYER, `added` is the bias and all the features */
    RowList added;
    RowList removed;
} Link;

typedef struct {
    Link links[CHUNK_LAYERS]; /* a sample's two are neighbours, the mover's first */
    uint8_t output_buckets[CHUNK_SAMPLES];
    uint8_t is_active[MAX_ROWS]; /* all zero between calls */
} Chain;

void chain_samples(Chain *chain, const NetworkShape *shape, const Sample *samples, int count);
