#include "train/rounded.h"

#include <math.h>

#include "sys/memory.h"

static size_t row_bytes(const Rounded *rounded)
{
    return rounded->tile_count * rounded->row_count * sizeof(Tile);
}

Rounded *rounded_create(const Model *model, Error *error)
{
    Rounded *rounded = memory_allocate_large(sizeof *rounded);

    if (rounded != NULL) {
        rounded->tile_count = model->shape.width / TILE;
        rounded->row_count = model_row_count(model);
        rounded->rows = memory_allocate_large(row_bytes(rounded));
    }
    if (rounded == NULL || rounded->rows == NULL) {
        rounded_free(rounded);
        error_set(error, "not enough memory to train");
        return NULL;
    }
    for (size_t row = 0; row < rounded->row_count; row++)
        rounded_update_row(rounded, model, row);
    rounded_update_outputs(rounded, model);
    return rounded;
}

void rounded_free(Rounded *rounded)
{
    if (rounded != NULL)
        memory_free_large(rounded->rows, row_bytes(rounded));
    memory_free_large(rounded, sizeof *rounded);
}

void rounded_update_row(Rounded *rounded, const Model *model, size_t row)
{
    for (size_t tile = 0; tile < model_row_width(model, row) / TILE; tile++)
        model_round_row(model, row, tile * TILE, TILE, rounded->rows[tile * rounded->row_count + row]);
}

void rounded_update_outputs(Rounded *rounded, const Model *model)
{
    const size_t width = model->shape.width;

    for (size_t unit = 0; unit < width; unit++) {
        const float *weights = model->weights + model->layout.output_weights + unit;
        float largest = 1e-6F; /* a new unit has no say in the output yet */

        for (size_t set = 0; set < (size_t)OUTPUT_BUCKETS * COLOR_COUNT; set++)
            largest = fmaxf(largest, fabsf(weights[set * width]));
        rounded->largest_outputs[unit] = largest;
        for (size_t set = 0; set < (size_t)OUTPUT_BUCKETS * COLOR_COUNT; set++) {
            rounded->outputs[unit / TILE][set / COLOR_COUNT][set % COLOR_COUNT][unit % TILE] =
                round_scaled(weights[set * width], OUTPUT_SCALE);
            rounded->relative_outputs[unit / TILE][set / COLOR_COUNT][set % COLOR_COUNT][unit % TILE] =
                round_scaled(weights[set * width], LARGEST_ERROR / largest);
        }
    }
    for (size_t bucket = 0; bucket < OUTPUT_BUCKETS; bucket++)
        rounded->output_biases[bucket] = model->weights[model->layout.output_biases + bucket];
}
