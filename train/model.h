/* The network in floating point, with the optimiser's memory of each weight. */
#pragma once

#include <math.h>

#include "train/samples.h"

/* Where each kind of weight starts in one long array. The first three are laid out like a Network's. With
 * several king buckets, a feature's weight is its bucket's plus one that all buckets share, so that a rare
 * bucket still learns from every position. Threats that differ only in their square share in the same way. */
typedef struct {
    size_t hidden_biases; /* the feature weights come first */
    size_t output_weights;
    size_t output_biases;
    size_t shared_weights;
    size_t threat_weights; /* the layouts of older versions end at or within these */
    size_t shared_threat_weights;
    size_t total;
} Layout;

typedef struct {
    NetworkShape shape;
    Layout layout;
    int64_t steps; /* batches learnt so far */
    float *weights;
    float *momentum; /* the running mean of each gradient */
    float *variance; /* and of its square */
} Model;

static const float LARGEST_WEIGHT = 1.98F;
static const float LARGEST_THREAT = (float)LARGEST_THREAT_WEIGHT / HIDDEN_SCALE;

/* Random weights. */
bool model_create(Model *model, const NetworkShape *shape, uint64_t seed, Error *error);
void model_free(Model *model);

/* Takes over an exported network's weights. The model may be wider, or have more king buckets or threat
 * inputs. */
bool model_import(Model *model, const Network *network, Error *error);

static inline size_t model_row_count(const Model *model)
{
    return bias_row_of(&model->shape) + 1 + (model->shape.threat_width > 0 ? THREAT_INPUTS : 0);
}

static inline size_t model_row_width(const Model *model, size_t row)
{
    return row > bias_row_of(&model->shape) ? model->shape.threat_width : model->shape.width;
}

/* Its place among the weights. */
static inline size_t model_row_start(const Model *model, size_t row)
{
    const size_t bias_row = bias_row_of(&model->shape);

    return row > bias_row ? model->layout.threat_weights + (row - bias_row - 1) * model->shape.threat_width
                          : row * model->shape.width;
}

/* Not lroundf, which compilers do not vectorise. */
static inline int16_t round_scaled(float weight, float scale)
{
    return (int16_t)(int32_t)(weight * scale + copysignf(0.5F, weight));
}

/* The place of the weights that the row shares with others, or 0 if it has none. */
static inline size_t model_shared_start(const Model *model, size_t row)
{
    const size_t bias_row = bias_row_of(&model->shape);

    if (row > bias_row)
        return model->layout.shared_threat_weights +
               (row - bias_row - 1) / SQUARE_COUNT * model->shape.threat_width;
    return row < bias_row && model->shape.king_buckets > 1
               ? model->layout.shared_weights + row % FEATURES_A_BUCKET * model->shape.width
               : 0;
}

/* Rounds some units of one row, shared weights included. */
void model_round_row(const Model *model, size_t row, size_t first_unit, size_t count, int16_t *rounded);

/* Rounds all the weights into a network of the same shape. */
void model_export(const Model *model, Network *network);

bool model_save_checkpoint(const Model *model, const char *path, Error *error);
bool model_load_checkpoint(Model *model, const char *path, Error *error);

/* With no rounding anywhere: what the engine's integers approximate. */
float model_logit(const Model *model, const Sample *sample);
