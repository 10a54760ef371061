/* The model's weights in integers, as the engine will have them. Training with these is several times as
 * fast as with floats, and the model learns to live with the rounding. */
#pragma once

#include "train/model.h"

/* The hidden layer is cut into tiles, and each tile's weights lie together: one tile of every feature
 * fits in the processor's cache, and one tile of a layer in its registers. */
enum { TILE = WIDTH_STEP, MAX_TILES = MAX_WIDTH / TILE };

/* An error that reaches a hidden unit is at most this, and usually a hundredth of it, so that a sum
 * of many seldom saturates in 16 bits. */
enum { LARGEST_ERROR = 2047, ERRORS_A_SUM = 32 };

typedef int16_t Tile[TILE];

typedef struct {
    size_t tile_count;
    size_t row_count; /* the bias is one of them: a feature that every layer has */
    Tile *rows;       /* [tile_count][row_count] */
    CACHE_ALIGNED Tile outputs[MAX_TILES][OUTPUT_BUCKETS][COLOR_COUNT];
    /* The output weights again, each unit's scaled so that its largest is LARGEST_ERROR. */
    CACHE_ALIGNED Tile relative_outputs[MAX_TILES][OUTPUT_BUCKETS][COLOR_COUNT];
    float largest_outputs[MAX_WIDTH];
    float output_biases[OUTPUT_BUCKETS];
} Rounded;

Rounded *rounded_create(const Model *model, Error *error);
void rounded_free(Rounded *rounded);

/* To follow the model as it learns. */
void rounded_update_row(Rounded *rounded, const Model *model, size_t row);
void rounded_update_outputs(Rounded *rounded, const Model *model);
