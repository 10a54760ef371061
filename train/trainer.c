#include "train/trainer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sys/numbers.h"
#include "sys/rng.h"
#include "sys/thread.h"

static const float MOMENTUM_MEMORY = 0.9F;
static const float VARIANCE_MEMORY = 0.999F;

/* Added to each squared gradient. It also keeps an unused weight's variance from becoming denormal. */
static const float VARIANCE_FLOOR = 1e-16F;
static const float SMALLEST_MOMENTUM = 1e-20F;

/* Samples are shuffled in runs of neighbours, for train/chain.h. */
enum { RUN_LENGTH = 8 };

struct TrainerThread {
    Trainer *trainer;
    int index;
    Gradient *gradient;
    Sample *fetched; /* its share of the batch */
    Sample *sorted;
    double loss;
};

bool trainer_create(Trainer *trainer, Model *model, const Samples *samples, const TrainerSettings *settings,
                    Error *error)
{
    *trainer = (Trainer){.settings = *settings, .model = model, .samples = samples};
    trainer->threads = calloc((size_t)settings->threads, sizeof *trainer->threads);
    if (trainer->threads == NULL)
        return FAIL(error, "not enough memory to train");
    trainer->rounded = rounded_create(model, error);
    for (int i = 0; trainer->rounded != NULL && i < settings->threads; i++) {
        const size_t share = (size_t)(settings->batch_size / settings->threads) + 1;
        TrainerThread *thread = &trainer->threads[i];

        *thread =
            (TrainerThread){.trainer = trainer, .index = i, .fetched = calloc(2 * share, sizeof(Sample))};
        if (thread->fetched == NULL)
            return FAIL(error, "not enough memory to train");
        thread->sorted = thread->fetched + share;
        thread->gradient = gradient_create(model, trainer->rounded, error);
        if (thread->gradient == NULL)
            return false;
    }
    return trainer->rounded != NULL;
}

void trainer_free(Trainer *trainer)
{
    for (int i = 0; trainer->threads != NULL && i < trainer->settings.threads; i++) {
        gradient_free(trainer->threads[i].gradient);
        free(trainer->threads[i].fetched);
    }
    free(trainer->threads);
    rounded_free(trainer->rounded);
}

/* Where the thread's share of `total` items starts; its neighbour's start is its end. */
static int share_start(const Trainer *trainer, int thread_index, int total)
{
    return (int)((int64_t)total * thread_index / trainer->settings.threads);
}

static void fetch_samples(const Trainer *trainer, int first, int count, Sample *samples)
{
    const size_t runs = (trainer->samples->count + RUN_LENGTH - 1) / RUN_LENGTH;
    const size_t start = (size_t)trainer->model->steps * (size_t)trainer->settings.batch_size + (size_t)first;
    size_t places[CHUNK_SAMPLES];

    /* Two loops, so that the cache misses of the second overlap. */
    for (int i = 0; i < count; i++) {
        const size_t index = start + (size_t)i;
        const size_t run = index / RUN_LENGTH;

        if (i > 0 && index % RUN_LENGTH != 0)
            places[i] = places[i - 1] + 1;
        else
            places[i] =
                RUN_LENGTH * shuffled_index(run % runs, runs,
                                            rng_mix(rng_mix(trainer->settings.seed) + run / runs + 1)) +
                index % RUN_LENGTH;
    }
    for (int i = 0; i < count; i++)
        samples[i] = trainer->samples->items[places[i] < trainer->samples->count ? places[i] : 0];
}

/* Samples that use the same rows then come together, and find them in the cache. Neighbours stay so. */
static void sort_by_king_buckets(const NetworkShape *shape, const Sample *samples, int count, Sample *sorted)
{
    int starts[MAX_KING_BUCKETS * MAX_KING_BUCKETS + 1] = {0};

    for (int i = 0; i < count; i++)
        starts[sample_bucket_pair(&samples[i], shape) + 1]++;
    for (int pair = 1; pair < COUNT_OF(starts); pair++)
        starts[pair] += starts[pair - 1];
    for (int i = 0; i < count; i++)
        sorted[starts[sample_bucket_pair(&samples[i], shape)]++] = samples[i];
}

static void *find_gradient(void *argument)
{
    TrainerThread *thread = argument;
    const Trainer *trainer = thread->trainer;
    const int first = share_start(trainer, thread->index, trainer->settings.batch_size);
    const int count = share_start(trainer, thread->index + 1, trainer->settings.batch_size) - first;

    for (int i = 0; i < count; i += CHUNK_SAMPLES)
        fetch_samples(trainer, first + i, min_int(CHUNK_SAMPLES, count - i), thread->fetched + i);
    sort_by_king_buckets(&trainer->model->shape, thread->fetched, count, thread->sorted);
    thread->loss = 0;
    for (int i = 0; i < count; i += CHUNK_SAMPLES)
        thread->loss += gradient_add(thread->gradient, thread->sorted + i, min_int(CHUNK_SAMPLES, count - i),
                                     trainer->settings.result_weight);
    return NULL;
}

static void step_weights(const Trainer *trainer, size_t first, size_t count, const float *restrict sums)
{
    const Model *model = trainer->model;
    float *restrict weights = model->weights + first;
    float *restrict momentum = model->momentum + first;
    float *restrict variance = model->variance + first;
    const float per_sample = 1.0F / (float)trainer->settings.batch_size;
    const float kept = 1 - trainer->rate * trainer->settings.weight_decay;
    const float step = trainer->step;
    const float largest = first >= model->layout.threat_weights ? LARGEST_THREAT : LARGEST_WEIGHT;

    for (size_t i = 0; i < count; i++) {
        const float slope = sums[i] * per_sample;
        const float mean = momentum[i] + (1 - MOMENTUM_MEMORY) * (slope - momentum[i]);

        momentum[i] = fabsf(mean) < SMALLEST_MOMENTUM ? 0 : mean;
        variance[i] += (1 - VARIANCE_MEMORY) * (slope * slope + VARIANCE_FLOOR - variance[i]);
        weights[i] = fminf(fmaxf(weights[i] * kept - step * mean / sqrtf(variance[i]), -largest), largest);
    }
}

/* Also adds the row's gradient, over all threads, to `total` if there is one. */
static void step_row(const Trainer *trainer, size_t row, float *total)
{
    const size_t width = model_row_width(trainer->model, row);
    float sums[MAX_WIDTH];

    memset(sums, 0, width * sizeof *sums);
    for (int i = 0; i < trainer->settings.threads; i++)
        gradient_take_row(trainer->threads[i].gradient, row, sums);
    step_weights(trainer, model_row_start(trainer->model, row), width, sums);
    for (size_t i = 0; total != NULL && i < width; i++)
        total[i] += sums[i];
}

/* `count` rows, `stride` apart, and the weights that they share. */
static void step_family(const Trainer *trainer, size_t first_row, size_t count, size_t stride)
{
    const Model *model = trainer->model;
    const size_t width = model_row_width(model, first_row);
    float total[MAX_WIDTH];

    memset(total, 0, width * sizeof *total);
    for (size_t i = 0; i < count; i++)
        step_row(trainer, first_row + i * stride, total);
    if (model_shared_start(model, first_row) != 0)
        step_weights(trainer, model_shared_start(model, first_row), width, total);
    for (size_t i = 0; i < count; i++)
        rounded_update_row(trainer->rounded, model, first_row + i * stride);
}

static void *step_features(void *argument)
{
    const TrainerThread *thread = argument;
    const Trainer *trainer = thread->trainer;
    const NetworkShape *shape = &trainer->model->shape;
    const int threat_families = shape->threat_width > 0 ? THREAT_INPUTS / SQUARE_COUNT : 0;

    for (int feature = share_start(trainer, thread->index, FEATURES_A_BUCKET);
         feature < share_start(trainer, thread->index + 1, FEATURES_A_BUCKET); feature++)
        step_family(trainer, (size_t)feature, shape->king_buckets, FEATURES_A_BUCKET);
    for (int family = share_start(trainer, thread->index, threat_families);
         family < share_start(trainer, thread->index + 1, threat_families); family++)
        step_family(trainer, bias_row_of(shape) + 1 + (size_t)family * SQUARE_COUNT, SQUARE_COUNT, 1);
    return NULL;
}

static void round_in_place(float *outputs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        outputs[i] = (float)round_scaled(outputs[i], OUTPUT_SCALE) / OUTPUT_SCALE;
}

/* These come last, since the rows' gradients are scaled by the output weights as they were. */
static void step_biases_and_outputs(const Trainer *trainer)
{
    const Model *model = trainer->model;
    const size_t weight_count = model->layout.output_biases - model->layout.output_weights;
    float sums[(COLOR_COUNT * MAX_WIDTH + 1) * OUTPUT_BUCKETS] = {0};

    step_row(trainer, bias_row_of(&model->shape), NULL);
    rounded_update_row(trainer->rounded, model, bias_row_of(&model->shape));
    for (int i = 0; i < trainer->settings.threads; i++)
        gradient_take_outputs(trainer->threads[i].gradient, sums);
    if (trainer->holds_outputs)
        round_in_place(model->weights + model->layout.output_weights, weight_count);
    else
        step_weights(trainer, model->layout.output_weights, weight_count, sums);
    step_weights(trainer, model->layout.output_biases, OUTPUT_BUCKETS, sums + weight_count);
    rounded_update_outputs(trainer->rounded, model);
}

double trainer_learn_batch(Trainer *trainer, float rate)
{
    double loss = 0;

    thread_run_each(find_gradient, trainer->threads, sizeof *trainer->threads, trainer->settings.threads);

    const float steps = (float)++trainer->model->steps;
    trainer->rate = rate;
    trainer->step = rate * sqrtf(1 - powf(VARIANCE_MEMORY, steps)) / (1 - powf(MOMENTUM_MEMORY, steps));
    thread_run_each(step_features, trainer->threads, sizeof *trainer->threads, trainer->settings.threads);
    step_biases_and_outputs(trainer);
    for (int i = 0; i < trainer->settings.threads; i++)
        loss += trainer->threads[i].loss;
    return loss / trainer->settings.batch_size;
}

double trainer_loss_on(const Trainer *trainer, const Samples *samples)
{
    double loss = 0;

    for (size_t first = 0; first < samples->count; first += CHUNK_SAMPLES)
        loss += gradient_measure(trainer->threads[0].gradient, samples->items + first,
                                 (int)min_int64(CHUNK_SAMPLES, (int64_t)(samples->count - first)),
                                 trainer->settings.result_weight);
    return samples->count > 0 ? loss / (double)samples->count : 0;
}
