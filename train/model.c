#include "train/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sys/checksum.h"
#include "sys/files.h"
#include "sys/memory.h"
#include "sys/replacement.h"

enum { CHECKPOINT_VERSION = 3, ARRAYS = 3, OUTPUT_BIAS_SCALE = HIDDEN_SCALE * HIDDEN_SCALE * OUTPUT_SCALE };

static const float FIRST_FEATURE_SPREAD = 0.06F;
static const float FIRST_OUTPUT_SPREAD = 0.06F;
static const float FIRST_BIAS = 0.1F;

typedef struct {
    char magic[8];
    uint64_t version;
    uint64_t checksum; /* of the three arrays that follow */
    NetworkShape shape;
    int64_t steps;
} CheckpointHeader;

static const char CHECKPOINT_MAGIC[8] = {'L', 'U', 'F', 'T', 'C', 'K', 'P', 'T'};

static Layout layout_for(const NetworkShape *shape)
{
    const size_t bucket_size = (size_t)FEATURES_A_BUCKET * shape->width;
    Layout layout = {.hidden_biases = shape->king_buckets * bucket_size};

    layout.output_weights = layout.hidden_biases + shape->width;
    layout.output_biases = layout.output_weights + (size_t)2 * OUTPUT_BUCKETS * shape->width;
    layout.shared_weights = layout.output_biases + CACHE_LINE / sizeof(float);
    layout.threat_weights = layout.shared_weights + (shape->king_buckets > 1 ? bucket_size : 0);
    layout.shared_threat_weights = layout.threat_weights + (size_t)THREAT_INPUTS * shape->threat_width;
    layout.total = layout.shared_threat_weights + (size_t)THREAT_INPUTS / SQUARE_COUNT * shape->threat_width;
    return layout;
}

static size_t array_bytes(const Model *model)
{
    return ARRAYS * model->layout.total * sizeof(float);
}

static void randomise(float *weights, size_t count, float spread, Rng *rng)
{
    for (size_t i = 0; i < count; i++)
        weights[i] = spread * (float)(2 * rng_unit(rng) - 1);
}

bool model_create(Model *model, const NetworkShape *shape, uint64_t seed, Error *error)
{
    const Layout layout = layout_for(shape);
    const size_t width = shape->width;
    Rng rng = rng_seeded(seed);

    *model = (Model){.shape = *shape, .layout = layout};
    model->weights = memory_allocate_large(array_bytes(model));
    if (model->weights == NULL)
        return FAIL(error, "not enough memory for the model");
    model->momentum = model->weights + layout.total;
    model->variance = model->momentum + layout.total;

    randomise(model->weights + (shape->king_buckets > 1 ? layout.shared_weights : 0),
              FEATURES_A_BUCKET * width, FIRST_FEATURE_SPREAD, &rng);
    for (size_t i = 0; i < width; i++)
        model->weights[layout.hidden_biases + i] = FIRST_BIAS;
    /* All output buckets start alike, so that they agree on what each unit means. */
    float *outputs = model->weights + layout.output_weights;
    randomise(outputs, 2 * width, FIRST_OUTPUT_SPREAD, &rng);
    for (size_t bucket = 1; bucket < OUTPUT_BUCKETS; bucket++)
        memcpy(outputs + bucket * 2 * width, outputs, 2 * width * sizeof *outputs);
    return true;
}

void model_free(Model *model)
{
    memory_free_large(model->weights, array_bytes(model));
    *model = (Model){0};
}

static void import_row(float *row, const int16_t *rounded, size_t count, float scale)
{
    for (size_t i = 0; i < count; i++)
        row[i] = (float)rounded[i] / scale;
}

static void import_features(Model *model, const Network *network)
{
    const size_t width = model->shape.width;
    const size_t old_width = network->shape.width;
    float *shared = model->weights + model->layout.shared_weights;

    for (int king = 0; king < MAX_KING_BUCKETS; king++) {
        for (int feature = 0; feature < FEATURES_A_BUCKET; feature++) {
            const int row = model->shape.bucket_of_king[king] * FEATURES_A_BUCKET + feature;
            const int old_row = network->shape.bucket_of_king[king] * FEATURES_A_BUCKET + feature;

            import_row(model->weights + (size_t)row * width, network_row(network, old_row), old_width,
                       HIDDEN_SCALE);
            if (model->shape.king_buckets > 1)
                memset(shared + (size_t)feature * width, 0, old_width * sizeof *shared);
        }
    }
}

static void import_threats(Model *model, const Network *network)
{
    for (unsigned input = 0; input < THREAT_INPUTS; input++) {
        float *row = model->weights + model_row_start(model, bias_row_of(&model->shape) + 1 + input);

        for (size_t unit = 0; unit < network->shape.threat_width; unit++)
            row[unit] = (float)threat_weight(network_threat_row(network, input), unit) / HIDDEN_SCALE;
    }
}

/* Moves the mean of `count` rows, `stride` apart, into their shared weights. Weight decay then draws a rare
 * row towards its fellows, and not towards zero. */
static void share_mean(Model *model, size_t first_row, size_t count, size_t stride, size_t width)
{
    float *shared = model->weights + model_shared_start(model, first_row);

    for (size_t unit = 0; unit < width; unit++) {
        for (size_t i = 0; i < count; i++)
            shared[unit] +=
                model->weights[model_row_start(model, first_row + i * stride) + unit] / (float)count;
        for (size_t i = 0; i < count; i++)
            model->weights[model_row_start(model, first_row + i * stride) + unit] -= shared[unit];
    }
}

static void share_means(Model *model, const NetworkShape *imported)
{
    for (size_t feature = 0; model->shape.king_buckets > 1 && feature < FEATURES_A_BUCKET; feature++)
        share_mean(model, feature, model->shape.king_buckets, FEATURES_A_BUCKET, imported->width);
    for (size_t row = bias_row_of(&model->shape) + 1; row < model_row_count(model); row += SQUARE_COUNT)
        share_mean(model, row, SQUARE_COUNT, 1, imported->threat_width);
}

/* New threat weights are zero. New units keep their random inputs and get no say in the output, so the model
 * starts as the network. */
bool model_import(Model *model, const Network *network, Error *error)
{
    const size_t width = model->shape.width;
    const size_t old_width = network->shape.width;
    float *outputs = model->weights + model->layout.output_weights;

    if (old_width > width || network->shape.king_buckets > model->shape.king_buckets ||
        network->shape.threat_width > model->shape.threat_width)
        return FAIL(error,
                    "a network can grow but not shrink, and this one has width %zu, threat width %u and %u "
                    "king buckets",
                    old_width, (unsigned)network->shape.threat_width, (unsigned)network->shape.king_buckets);
    import_features(model, network);
    import_threats(model, network);
    share_means(model, &network->shape);
    import_row(model->weights + model->layout.hidden_biases, network->hidden_biases, old_width, HIDDEN_SCALE);
    memset(outputs, 0, (size_t)2 * OUTPUT_BUCKETS * width * sizeof *outputs);
    for (size_t half = 0; half < (size_t)2 * OUTPUT_BUCKETS; half++)
        import_row(outputs + half * width, network->output_weights + half * old_width, old_width,
                   OUTPUT_SCALE);
    for (size_t bucket = 0; bucket < OUTPUT_BUCKETS; bucket++)
        model->weights[model->layout.output_biases + bucket] =
            (float)network->output_biases[bucket] / OUTPUT_BIAS_SCALE;
    return true;
}

void model_round_row(const Model *model, size_t row, size_t first_unit, size_t count, int16_t *rounded)
{
    const bool shares = model_shared_start(model, row) != 0;
    const float *own = model->weights + model_row_start(model, row) + first_unit;
    const float *shared = model->weights + model_shared_start(model, row) + first_unit;
    const float largest = row > bias_row_of(&model->shape) ? LARGEST_THREAT : 2 * LARGEST_WEIGHT;

    for (size_t i = 0; i < count; i++)
        rounded[i] =
            round_scaled(fminf(fmaxf(shares ? own[i] + shared[i] : own[i], -largest), largest), HIDDEN_SCALE);
}

void model_export(const Model *model, Network *network)
{
    const size_t width = model->shape.width;

    for (size_t row = 0; row <= bias_row_of(&model->shape); row++)
        model_round_row(model, row, 0, width, network->feature_weights + row * width);
    for (size_t row = bias_row_of(&model->shape) + 1, input = 0; row < model_row_count(model); row++) {
        int16_t rounded[MAX_WIDTH];

        model_round_row(model, row, 0, model->shape.threat_width, rounded);
        network_set_threat_row(network, (unsigned)input++, rounded);
    }
    for (size_t i = 0; i < (size_t)2 * OUTPUT_BUCKETS * model->shape.width; i++)
        network->output_weights[i] =
            round_scaled(model->weights[model->layout.output_weights + i], OUTPUT_SCALE);
    for (size_t i = 0; i < OUTPUT_BUCKETS; i++)
        network->output_biases[i] =
            (int32_t)lroundf(model->weights[model->layout.output_biases + i] * OUTPUT_BIAS_SCALE);
}

bool model_save_checkpoint(const Model *model, const char *path, Error *error)
{
    CheckpointHeader header = {.version = CHECKPOINT_VERSION,
                               .checksum = checksum_of(model->weights, array_bytes(model)),
                               .shape = model->shape,
                               .steps = model->steps};
    Replacement file;

    memcpy(header.magic, CHECKPOINT_MAGIC, sizeof header.magic);
    if (!replacement_begin(&file, path, error))
        return false;
    fwrite(&header, sizeof header, 1, file.stream);
    fwrite(model->weights, array_bytes(model), 1, file.stream);
    return replacement_commit(&file, error);
}

/* Version 2 has fewer threat inputs and shares none, so each of its arrays is shorter. */
static bool read_arrays(Model *model, FILE *file, const CheckpointHeader *header)
{
    const size_t total = model->layout.total;
    const size_t stored =
        header->version == 2
            ? model->layout.threat_weights + (size_t)THREAT_INPUTS_OF_VERSION_2 * model->shape.threat_width
            : total;

    if (fread(model->weights, ARRAYS * stored * sizeof(float), 1, file) != 1 ||
        checksum_of(model->weights, ARRAYS * stored * sizeof(float)) != header->checksum)
        return false;
    for (size_t array = ARRAYS; array-- > 0;) {
        memmove(model->weights + array * total, model->weights + array * stored, stored * sizeof(float));
        memset(model->weights + array * total + stored, 0, (total - stored) * sizeof(float));
    }
    return true;
}

static bool read_checkpoint(Model *model, FILE *file, Error *error)
{
    CheckpointHeader header;

    if (fread(&header, sizeof header, 1, file) != 1 ||
        memcmp(header.magic, CHECKPOINT_MAGIC, sizeof header.magic) != 0)
        return FAIL(error, "not a checkpoint of luft-train");
    if (header.version < 1 || header.version > CHECKPOINT_VERSION)
        return FAIL(error, "the checkpoint has format version %u, and this Luft reads up to version %d",
                    (unsigned)header.version, CHECKPOINT_VERSION);
    if (!network_shape_check(&header.shape, error) || !model_create(model, &header.shape, 0, error))
        return false;
    model->steps = header.steps;
    if (!read_arrays(model, file, &header) || header.steps < 0)
        return FAIL(error, "the checkpoint is truncated or damaged");
    return true;
}

bool model_load_checkpoint(Model *model, const char *path, Error *error)
{
    FILE *file = file_open(path, "rb", error);

    if (file == NULL)
        return false;

    const bool read = read_checkpoint(model, file, error);
    fclose(file);
    if (!read)
        error_add_context(error, "%s", path);
    return read;
}

static void add_row(float *sums, const float *row, size_t width)
{
    for (size_t i = 0; i < width; i++)
        sums[i] += row[i];
}

float model_logit(const Model *model, const Sample *sample)
{
    const size_t width = model->shape.width;
    const float *weights = model->weights;
    float sums[MAX_WIDTH];
    Features features;

    sample_features(sample, &model->shape, &features);

    const size_t bucket = (size_t)output_bucket(features.men);
    float logit = weights[model->layout.output_biases + bucket];
    for (size_t half = 0; half < COLOR_COUNT; half++) {
        memcpy(sums, weights + model->layout.hidden_biases, width * sizeof *sums);
        for (int i = 0; i < features.count; i++) {
            const size_t feature = features.indices[half][i];

            add_row(sums, weights + model_row_start(model, feature), model_row_width(model, feature));
            if (model_shared_start(model, feature) != 0)
                add_row(sums, weights + model_shared_start(model, feature), model_row_width(model, feature));
        }
        for (size_t i = 0; i < width; i++) {
            const float clipped = sums[i] < 0 ? 0 : sums[i] > 1 ? 1 : sums[i];

            logit +=
                clipped * clipped * weights[model->layout.output_weights + (bucket * 2 + half) * width + i];
        }
    }
    return logit;
}
