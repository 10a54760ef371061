#include "train/gradient.h"

#include <math.h>
#include <string.h>

#include "eval/kernel.h"
#include "sys/memory.h"

#if defined(__AVX512F__)
enum { VECTOR_BYTES = 64 };
#elif defined(__AVX__)
enum { VECTOR_BYTES = 32 };
#else
enum { VECTOR_BYTES = 16 };
#endif

typedef float Floats __attribute__((vector_size(VECTOR_BYTES), may_alias));

enum {
    SLICE_VECTORS = 8, /* as many as stay in registers */
    SLICE = SLICE_VECTORS * VECTOR_BYTES / sizeof(float),
    CHUNK_LAYERS = COLOR_COUNT * CHUNK_SAMPLES,
    MAX_FEATURES = MAX_KING_BUCKETS * FEATURES_A_BUCKET + 1 /* the bias is a feature that every layer has */
};

/* Adding each sample's error to each of its features' rows would load and store a row every time. Instead
 * a chunk's errors are kept, and sorted by feature, so that a row's whole sum is made in registers. */
struct GradientScratch {
    CACHE_ALIGNED float errors[MAX_WIDTH / SLICE][CHUNK_LAYERS][SLICE];
    CACHE_ALIGNED int16_t layers[COLOR_COUNT][MAX_WIDTH];
    Features features[CHUNK_SAMPLES];
    uint16_t list_ends[MAX_FEATURES + 1];
    uint16_t layers_by_feature[CHUNK_LAYERS * (2 * MAX_PIECES_A_SIDE + 1)];
    uint16_t used_features[MAX_FEATURES];
    int used_count;
};

bool gradient_create(Gradient *gradient, const Model *model, Error *error)
{
    *gradient = (Gradient){.size = model->layout.shared_weights};
    gradient->sums = memory_allocate_large(gradient->size * sizeof(float));
    gradient->scratch = memory_allocate_large(sizeof *gradient->scratch);
    return (gradient->sums != NULL && gradient->scratch != NULL) || FAIL(error, "not enough memory to train");
}

void gradient_free(Gradient *gradient)
{
    memory_free_large(gradient->sums, gradient->size * sizeof(float));
    memory_free_large(gradient->scratch, sizeof *gradient->scratch);
}

static void compute_layer(int16_t *layer, const Network *rounded, const uint16_t *features, int count)
{
    static const RowList NO_ROWS = {0};
    RowList rows;

    rows.count = count;
    for (int i = 0; i < count; i++)
        rows.rows[i] = network_row(rounded, features[i]);
    KERNEL.add_remove_many(layer, rounded->hidden_biases, &rows, &NO_ROWS, rounded->shape.width);
}

static inline float activation(int16_t unit)
{
    const int16_t positive = unit < 0 ? 0 : unit;

    return (float)(positive > HIDDEN_SCALE ? HIDDEN_SCALE : positive) * (1.0F / HIDDEN_SCALE);
}

static float weighted_squares(const int16_t *layer, const float *weights, size_t width)
{
    float sum = 0;

    for (size_t i = 0; i < width; i++)
        sum += activation(layer[i]) * activation(layer[i]) * weights[i];
    return sum;
}

static void propagate_slice(const int16_t *restrict layer, const float *restrict weights, float slope,
                            float *restrict weight_sums, float *restrict errors)
{
    for (size_t i = 0; i < SLICE; i++) {
        const float active = activation(layer[i]);

        weight_sums[i] += slope * active * active;
        errors[i] = (layer[i] < HIDDEN_SCALE ? 2 * slope : 0) * active * weights[i];
    }
}

static void add_sample(Gradient *gradient, const Model *model, const Network *rounded, int index,
                       float target)
{
    GradientScratch *scratch = gradient->scratch;
    const Features *features = &scratch->features[index];
    const size_t width = model->shape.width;
    const size_t bucket = (size_t)output_bucket(features->count);
    const size_t outputs = model->layout.output_weights + bucket * 2 * width;
    float logit = model->weights[model->layout.output_biases + bucket];

    for (size_t half = 0; half < COLOR_COUNT; half++) {
        compute_layer(scratch->layers[half], rounded, features->indices[half], features->count);
        logit += weighted_squares(scratch->layers[half], model->weights + outputs + half * width, width);
    }

    const float chance = 1 / (1 + expf(-logit));
    const float slope = 2 * (chance - target) * chance * (1 - chance);
    gradient->loss += (chance - target) * (chance - target);
    gradient->sums[model->layout.output_biases + bucket] += slope;
    for (size_t half = 0; half < COLOR_COUNT; half++) {
        for (size_t unit = 0; unit < width; unit += SLICE) {
            const size_t weight = outputs + half * width + unit;

            propagate_slice(scratch->layers[half] + unit, model->weights + weight, slope,
                            gradient->sums + weight,
                            scratch->errors[unit / SLICE][(size_t)index * COLOR_COUNT + half]);
        }
    }
}

/* A counting sort. Afterwards each used feature's list ends at its `list_ends`, where the next begins. */
static void sort_by_feature(GradientScratch *scratch, int sample_count, int bias_feature)
{
    const int layer_count = COLOR_COUNT * sample_count;
    uint16_t *ends = scratch->list_ends;
    int start = 0;

    memset(ends, 0, (size_t)bias_feature * sizeof *ends);
    ends[bias_feature] = (uint16_t)layer_count;
    for (int layer = 0; layer < layer_count; layer++) {
        const Features *features = &scratch->features[layer / COLOR_COUNT];

        for (int i = 0, count = features->count; i < count; i++)
            ends[features->indices[layer % COLOR_COUNT][i]]++;
    }
    scratch->used_count = 0;
    for (int feature = 0; feature <= bias_feature; feature++) {
        const int length = ends[feature];

        scratch->used_features[scratch->used_count] = (uint16_t)feature;
        scratch->used_count += length > 0;
        ends[feature] = (uint16_t)start;
        start += length;
    }
    for (int layer = 0; layer < layer_count; layer++) {
        const Features *features = &scratch->features[layer / COLOR_COUNT];

        for (int i = 0, count = features->count; i < count; i++)
            scratch->layers_by_feature[ends[features->indices[layer % COLOR_COUNT][i]]++] = (uint16_t)layer;
        scratch->layers_by_feature[ends[bias_feature]++] = (uint16_t)layer;
    }
}

static void add_slice_to_features(const GradientScratch *scratch, size_t slice, float *sums, size_t width)
{
    int next = 0;

    for (int used = 0; used < scratch->used_count; used++) {
        const size_t feature = scratch->used_features[used];
        Floats *row = (Floats *)(sums + feature * width + slice * SLICE);
        Floats totals[SLICE_VECTORS] = {{0}};

        for (const int end = scratch->list_ends[feature]; next < end; next++) {
            const Floats *errors = (const Floats *)scratch->errors[slice][scratch->layers_by_feature[next]];

            for (size_t i = 0; i < SLICE_VECTORS; i++)
                totals[i] += errors[i];
        }
        for (size_t i = 0; i < SLICE_VECTORS; i++)
            row[i] += totals[i];
    }
}

void gradient_add(Gradient *gradient, const Model *model, const Network *rounded, const Sample *samples,
                  int count, float result_weight)
{
    for (int i = 0; i < count; i++) {
        sample_features(&samples[i], &model->shape, &gradient->scratch->features[i]);
        add_sample(gradient, model, rounded, i, sample_target(&samples[i], result_weight));
    }
    sort_by_feature(gradient->scratch, count, (int)model->shape.king_buckets * FEATURES_A_BUCKET);
    for (size_t slice = 0; slice < model->shape.width / SLICE; slice++)
        add_slice_to_features(gradient->scratch, slice, gradient->sums, model->shape.width);
}
