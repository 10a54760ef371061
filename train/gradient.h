/* The gradient of the squared error over a set of samples: nearly all of training's time. */
#pragma once

#include "train/chain.h"
#include "train/rounded.h"

typedef struct Gradient Gradient;

Gradient *gradient_create(const Model *model, const Rounded *rounded, Error *error);
void gradient_free(Gradient *gradient);

/* Both take up to CHUNK_SAMPLES samples, and return the sum of their losses. */
double gradient_measure(Gradient *gradient, const Sample *samples, int count, float result_weight);
double gradient_add(Gradient *gradient, const Sample *samples, int count, float result_weight);

/* Each adds a part of the gradient to `sums`, laid out like the model's weights, and starts it anew. */
void gradient_take_row(Gradient *gradient, size_t row, float *sums);
void gradient_take_outputs(Gradient *gradient, float *sums); /* the weights, then the biases */
