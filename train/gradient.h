/* The gradient of the squared error over a set of samples: nearly all of training's time. */
#pragma once

#include "train/model.h"

enum { CHUNK_SAMPLES = 256 };

typedef struct GradientScratch GradientScratch;

typedef struct {
    float *sums; /* laid out like the model's weights, without the shared ones */
    double loss;
    size_t size;
    GradientScratch *scratch;
} Gradient;

bool gradient_create(Gradient *gradient, const Model *model, Error *error);
void gradient_free(Gradient *gradient);

/* Adds up to CHUNK_SAMPLES samples. The hidden layer is computed from `rounded`, the model's weights as
 * the engine will have them: that is twice as fast, and the model learns to live with the rounding. */
void gradient_add(Gradient *gradient, const Model *model, const Network *rounded, const Sample *samples,
                  int count, float result_weight);
