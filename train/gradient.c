#include "train/gradient.h"

#include <math.h>
#include <string.h>

#include "eval/kernel.h"
#include "sys/memory.h"
#include "sys/numbers.h"
#include "train/vectors.h"

enum {
    TILE_VECTORS = sizeof(Tile) / VECTOR_BYTES,
    ROWS_FETCHED_AHEAD = 4,
    ERRORS_FETCHED_AHEAD = 8,
    LINK_ROWS_FETCHED = 6,
    /* Shifts that make an activation a share of FIXED_ONE, and of LARGEST_ERROR. */
    TO_FIXED = 7,
    TO_ERROR = 3
};

/* A sample that is missed by more pulls no harder, which leaves more bits for all the others. */
static const float STEEPEST_SLOPE = 0.125F;

/* A tile's 32-bit sums, of the even units and of the odd ones. */
typedef struct {
    int32_t by_parity[2][TILE / 2];
} TileSums;

/* Adding each sample's error to each of its features' rows would load and store a row every time. Instead
 * a chunk's errors are kept, and sorted by feature, so that a row's sum is made in registers. */
struct Gradient {
    CACHE_ALIGNED Tile layers[MAX_TILES][CHUNK_LAYERS]; /* then their errors; a sample's two are neighbours */
    CACHE_ALIGNED TileSums output_sums[MAX_TILES][OUTPUT_BUCKETS][COLOR_COUNT];
    float bias_sums[OUTPUT_BUCKETS];
    TileSums *row_sums; /* laid out like the rounded rows */
    const Rounded *rounded;
    NetworkShape shape;

    Chain chain;
    float slopes[CHUNK_SAMPLES]; /* of the loss, against the logit */
    uint32_t list_ends[MAX_ROWS];
    uint16_t layers_by_row[CHUNK_LAYERS * (MAX_SAMPLE_FEATURES + 1) +
                           ERRORS_FETCHED_AHEAD]; /* twice the layer, plus 1 if it removed the row */
    uint16_t used_rows[MAX_ROWS + ROWS_FETCHED_AHEAD];
    int used_count;
    int used_up_to_bias; /* the rows that every tile has */
};

static size_t row_sum_bytes(const Rounded *rounded)
{
    return rounded->tile_count * rounded->row_count * sizeof(TileSums);
}

Gradient *gradient_create(const Model *model, const Rounded *rounded, Error *error)
{
    Gradient *gradient = memory_allocate_large(sizeof *gradient);

    if (gradient != NULL) {
        gradient->shape = model->shape;
        gradient->rounded = rounded;
        gradient->row_sums = memory_allocate_large(row_sum_bytes(rounded));
    }
    if (gradient != NULL && gradient->row_sums != NULL)
        return gradient;
    gradient_free(gradient);
    error_set(error, "not enough memory to train");
    return NULL;
}

void gradient_free(Gradient *gradient)
{
    if (gradient != NULL)
        memory_free_large(gradient->row_sums, row_sum_bytes(gradient->rounded));
    memory_free_large(gradient, sizeof *gradient);
}

ALWAYS_INLINE void prefetch_bytes(const void *start, size_t count)
{
    for (size_t byte = 0; byte < count; byte += CACHE_LINE)
        __builtin_prefetch((const char *)start + byte);
}

ALWAYS_INLINE void add_rows(Units *totals, Tile *rows, const RowList *list, bool with_threats, int16_t sign)
{
    const int count = with_threats ? list->count : list->pieces;

    for (int i = 0; i < count; i++) {
        const Units *row = (const Units *)rows[list->rows[i]];

#pragma GCC unroll 16
        for (size_t vector = 0; vector < TILE_VECTORS; vector++)
            totals[vector] += sign * row[vector];
    }
}

static inline void compute_layer(Tile *layers, int layer, const Link *link, Tile *rows, bool with_threats)
{
    static const CACHE_ALIGNED Tile NOTHING;
    const Units *parent = (const Units *)(link->parent == NO_LAYER ? NOTHING : layers[link->parent]);
    Units totals[TILE_VECTORS];

    for (size_t vector = 0; vector < TILE_VECTORS; vector++)
        totals[vector] = parent[vector];
    add_rows(totals, rows, &link->added, with_threats, 1);
    add_rows(totals, rows, &link->removed, with_threats, -1);
    for (size_t vector = 0; vector < TILE_VECTORS; vector++)
        ((Units *)layers[layer])[vector] = totals[vector];
}

/* A fixed count has no end to mispredict. Rows past the list's end are left over, and do no harm. */
ALWAYS_INLINE void prefetch_link(const Link *link, Tile *rows)
{
    for (int i = 0; i < LINK_ROWS_FETCHED; i++)
        prefetch_bytes(rows[link->added.rows[i]], sizeof(Tile));
}

static inline bool has_threats(const Gradient *gradient, size_t tile)
{
    return tile * TILE < gradient->shape.threat_width;
}

static void compute_tile(Gradient *gradient, size_t tile, int count, float *logits)
{
    const Rounded *rounded = gradient->rounded;
    Tile *rows = rounded->rows + tile * rounded->row_count;

    for (int i = 0; i < count; i++) {
        Tile *layers = &gradient->layers[tile][(size_t)i * COLOR_COUNT];

        for (int layer = i * COLOR_COUNT; layer < (i + 1) * COLOR_COUNT; layer++) {
            prefetch_link(&gradient->chain.links[min_int(layer + 1, CHUNK_LAYERS - 1)], rows);
            compute_layer(gradient->layers[tile], layer, &gradient->chain.links[layer], rows,
                          has_threats(gradient, tile));
        }
        logits[i] += (float)KERNEL.output(
                         layers[0], layers[1],
                         (const int16_t *)rounded->outputs[tile][gradient->chain.output_buckets[i]], TILE) /
                     (HIDDEN_SCALE * HIDDEN_SCALE * OUTPUT_SCALE);
    }
}

double gradient_measure(Gradient *gradient, const Sample *samples, int count, float result_weight)
{
    float logits[CHUNK_SAMPLES];
    double loss = 0;

    chain_samples(&gradient->chain, &gradient->shape, samples, count);
    for (int i = 0; i < count; i++)
        logits[i] = gradient->rounded->output_biases[gradient->chain.output_buckets[i]];
    for (size_t tile = 0; tile < gradient->rounded->tile_count; tile++)
        compute_tile(gradient, tile, count, logits);
    for (int i = 0; i < count; i++) {
        const float chance = 1 / (1 + expf(-logits[i]));
        const float miss = chance - sample_target(&samples[i], result_weight);

        gradient->slopes[i] = fminf(fmaxf(2 * miss * chance * (1 - chance), -STEEPEST_SLOPE), STEEPEST_SLOPE);
        loss += miss * miss;
    }
    return loss;
}

static inline void widen_into(TileSums *sums, size_t vector, Units units)
{
    ((Pairs *)sums->by_parity[0])[vector] += even_units(units);
    ((Pairs *)sums->by_parity[1])[vector] += odd_units(units);
}

/* A unit's activation is squared, so the loss changes with the unit by twice its activation, times its
 * output weight, times the slope; and not at all once it is clipped. The factors that every sample has in
 * common are left for gradient_take_row. */
static inline void layer_to_errors(Units *layer, const Units *weights, Units slope, TileSums *output_sums)
{
    for (size_t vector = 0; vector < TILE_VECTORS; vector++) {
        const Units unclipped = layer[vector] < HIDDEN_SCALE;
        const Units active = ((layer[vector] & (layer[vector] > 0)) | ~unclipped) & HIDDEN_SCALE;
        const Units pull = times_fixed(active << TO_FIXED, slope);

        layer[vector] = times_fixed(pull, weights[vector]) & unclipped;
        widen_into(output_sums, vector, times_fixed(pull, active << TO_ERROR));
    }
}

static void tile_to_errors(Gradient *gradient, size_t tile, int count)
{
    for (int i = 0; i < count; i++) {
        const int bucket = gradient->chain.output_buckets[i];
        const Units slope = (Units){0} + round_scaled(gradient->slopes[i], (FIXED_ONE - 1) / STEEPEST_SLOPE);

        for (size_t half = 0; half < COLOR_COUNT; half++)
            layer_to_errors((Units *)gradient->layers[tile][(size_t)i * COLOR_COUNT + half],
                            (const Units *)gradient->rounded->relative_outputs[tile][bucket][half], slope,
                            &gradient->output_sums[tile][bucket][half]);
    }
}

/* A row that a layer adds or removes stays so in all that are made from it, and shares in their errors. */
static void pass_errors_to_parents(Gradient *gradient, size_t tile, int count)
{
    for (int layer = COLOR_COUNT * count - 1; layer >= 0; layer--) {
        if (gradient->chain.links[layer].parent == NO_LAYER)
            continue;

        Units *parent = (Units *)gradient->layers[tile][gradient->chain.links[layer].parent];
        for (size_t vector = 0; vector < TILE_VECTORS; vector++)
            parent[vector] =
                add_saturating(parent[vector], ((const Units *)gradient->layers[tile][layer])[vector]);
    }
}

/* A counting sort. Afterwards each used row's list ends at its `list_ends`, where the next begins. */
static void sort_by_row(Gradient *gradient, int count)
{
    const size_t bias_row = bias_row_of(&gradient->shape);
    const size_t row_count = gradient->rounded->row_count;
    uint32_t *ends = gradient->list_ends;
    int used = 0;
    uint32_t start = 0;

    memset(ends, 0, row_count * sizeof *ends);
    for (const Link *link = gradient->chain.links; link < gradient->chain.links + COLOR_COUNT * count;
         link++) {
        for (int i = 0; i < link->added.count; i++)
            ends[link->added.rows[i]]++;
        for (int i = 0; i < link->removed.count; i++)
            ends[link->removed.rows[i]]++;
    }
    for (size_t row = 0; row < row_count; row++) {
        const uint32_t length = ends[row];

        gradient->used_rows[used] = (uint16_t)row;
        used += length > 0;
        ends[row] = start;
        start += length;
        if (row == bias_row)
            gradient->used_up_to_bias = used;
    }
    gradient->used_count = used;
    for (int layer = 0; layer < COLOR_COUNT * count; layer++) {
        const Link *link = &gradient->chain.links[layer];

        for (int i = 0; i < link->added.count; i++)
            gradient->layers_by_row[ends[link->added.rows[i]]++] = (uint16_t)(2 * layer);
        for (int i = 0; i < link->removed.count; i++)
            gradient->layers_by_row[ends[link->removed.rows[i]]++] = (uint16_t)(2 * layer + 1);
    }
}

ALWAYS_INLINE void add_errors(Units *totals, Tile *errors, const uint16_t *signed_layers, int count)
{
    for (int i = 0; i < count; i++) {
        const Units *error = (const Units *)errors[signed_layers[i] / 2];
        const Units sign = (Units){0} + (int16_t)(1 - signed_layers[i] % 2 * 2);

        prefetch_bytes(errors[signed_layers[i + ERRORS_FETCHED_AHEAD] / 2], sizeof(Tile));
#pragma GCC unroll 16
        for (size_t vector = 0; vector < TILE_VECTORS; vector++)
            totals[vector] = add_saturating(totals[vector], error[vector] * sign);
    }
}

static void add_errors_to_rows(Gradient *gradient, size_t tile)
{
    TileSums *sums = gradient->row_sums + tile * gradient->rounded->row_count;
    const int used_count = has_threats(gradient, tile) ? gradient->used_count : gradient->used_up_to_bias;
    int next = 0;

    for (int used = 0; used < used_count; used++) {
        const size_t row = gradient->used_rows[used];

        prefetch_bytes(&sums[gradient->used_rows[used + ROWS_FETCHED_AHEAD]], sizeof *sums);
        for (const int end = (int)gradient->list_ends[row]; next < end;) {
            const int count = min_int(end - next, ERRORS_A_SUM);
            Units totals[TILE_VECTORS] = {{0}};

            add_errors(totals, gradient->layers[tile], gradient->layers_by_row + next, count);
#pragma GCC unroll 16
            for (size_t vector = 0; vector < TILE_VECTORS; vector++)
                widen_into(&sums[row], vector, totals[vector]);
            next += count;
        }
    }
}

double gradient_add(Gradient *gradient, const Sample *samples, int count, float result_weight)
{
    const double loss = gradient_measure(gradient, samples, count, result_weight);

    for (int i = 0; i < count; i++)
        gradient->bias_sums[gradient->chain.output_buckets[i]] += gradient->slopes[i];
    sort_by_row(gradient, count);
    for (size_t tile = 0; tile < gradient->rounded->tile_count; tile++) {
        tile_to_errors(gradient, tile, count);
        pass_errors_to_parents(gradient, tile, count);
        add_errors_to_rows(gradient, tile);
    }
    return loss;
}

static inline void take_tile(TileSums *restrict tile, const float *restrict factors, float scale,
                             float *restrict sums)
{
    for (size_t i = 0; i < TILE / 2; i++) {
        sums[2 * i] += (float)tile->by_parity[0][i] * scale * factors[2 * i];
        sums[2 * i + 1] += (float)tile->by_parity[1][i] * scale * factors[2 * i + 1];
    }
    *tile = (TileSums){{{0}}};
}

void gradient_take_row(Gradient *gradient, size_t row, float *sums)
{
    const Rounded *rounded = gradient->rounded;

    for (size_t tile = 0;
         tile < rounded->tile_count && (row <= bias_row_of(&gradient->shape) || has_threats(gradient, tile));
         tile++)
        take_tile(&gradient->row_sums[tile * rounded->row_count + row],
                  rounded->largest_outputs + tile * TILE, 2 * STEEPEST_SLOPE / LARGEST_ERROR,
                  sums + tile * TILE);
}

void gradient_take_outputs(Gradient *gradient, float *sums)
{
    float ones[TILE];

    for (size_t i = 0; i < TILE; i++)
        ones[i] = 1;
    for (size_t set = 0; set < (size_t)OUTPUT_BUCKETS * COLOR_COUNT; set++) {
        for (size_t tile = 0; tile < gradient->rounded->tile_count; tile++, sums += TILE)
            take_tile(&gradient->output_sums[tile][set / COLOR_COUNT][set % COLOR_COUNT], ones,
                      STEEPEST_SLOPE / LARGEST_ERROR, sums);
    }
    for (size_t bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
        sums[bucket] += gradient->bias_sums[bucket];
        gradient->bias_sums[bucket] = 0;
    }
}
