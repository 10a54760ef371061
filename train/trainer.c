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

struct TrainerThread {
    Trainer *trainer;
    int index;
    Gradient gradient;
};

bool trainer_create(Trainer *trainer, Model *model, const Samples *samples, const TrainerSettings *settings,
                    Error *error)
{
    *trainer = (Trainer){.settings = *settings, .model = model, .samples = samples};
    trainer->threads = calloc((size_t)settings->threads, sizeof *trainer->threads);
    if (trainer->threads == NULL)
        return FAIL(error, "not enough memory to train");
    for (int i = 0; i < settings->threads; i++) {
        trainer->threads[i] = (TrainerThread){.trainer = trainer, .index = i};
        if (!gradient_create(&trainer->threads[i].gradient, model, error))
            return false;
    }
    if (!network_create(&trainer->rounded, &model->shape, error))
        return false;
    model_export(model, &trainer->rounded);
    return true;
}

void trainer_free(Trainer *trainer)
{
    for (int i = 0; trainer->threads != NULL && i < trainer->settings.threads; i++)
        gradient_free(&trainer->threads[i].gradient);
    free(trainer->threads);
    network_free(&trainer->rounded);
}

/* Where the thread's share of `total` items starts; its neighbour's start is its end. */
static int share_start(const Trainer *trainer, int thread_index, int total)
{
    return (int)((int64_t)total * thread_index / trainer->settings.threads);
}

static void fetch_samples(const Trainer *trainer, int first, int count, Sample *samples)
{
    const size_t total = trainer->samples->count;
    const size_t start = (size_t)trainer->model->steps * (size_t)trainer->settings.batch_size + (size_t)first;
    size_t places[CHUNK_SAMPLES];

    /* Two loops, so that the cache misses of the second overlap. */
    for (int i = 0; i < count; i++) {
        const size_t pass = (start + (size_t)i) / total;

        places[i] = shuffled_index((start + (size_t)i) % total, total,
                                   rng_mix(rng_mix(trainer->settings.seed) + pass + 1));
    }
    for (int i = 0; i < count; i++)
        samples[i] = trainer->samples->items[places[i]];
}

static void *find_gradient(void *argument)
{
    TrainerThread *thread = argument;
    const Trainer *trainer = thread->trainer;
    const int end = share_start(trainer, thread->index + 1, trainer->settings.batch_size);
    Sample samples[CHUNK_SAMPLES];

    thread->gradient.loss = 0;
    memset(thread->gradient.sums, 0, thread->gradient.size * sizeof(float));
    for (int first = share_start(trainer, thread->index, trainer->settings.batch_size); first < end;
         first += CHUNK_SAMPLES) {
        const int count = min_int(CHUNK_SAMPLES, end - first);

        fetch_samples(trainer, first, count, samples);
        gradient_add(&thread->gradient, trainer->model, &trainer->rounded, samples, count,
                     trainer->settings.result_weight);
    }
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
    /* Both running means start at zero, and are too small at first. */
    const float steps = (float)model->steps;
    const float rate =
        trainer->rate * sqrtf(1 - powf(VARIANCE_MEMORY, steps)) / (1 - powf(MOMENTUM_MEMORY, steps));

    for (size_t i = 0; i < count; i++) {
        const float slope = sums[i] * per_sample;
        const float mean = momentum[i] + (1 - MOMENTUM_MEMORY) * (slope - momentum[i]);

        momentum[i] = fabsf(mean) < SMALLEST_MOMENTUM ? 0 : mean;
        variance[i] += (1 - VARIANCE_MEMORY) * (slope * slope + VARIANCE_FLOOR - variance[i]);
        weights[i] = fminf(fmaxf(weights[i] * kept - rate * mean / sqrtf(variance[i]), -LARGEST_WEIGHT),
                           LARGEST_WEIGHT);
    }
}

static void add_floats(float *restrict sums, const float *restrict more, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sums[i] += more[i];
}

/* Returns the sums over all threads, which end up in the first thread's gradient. */
static float *gather_and_step(const Trainer *trainer, size_t first, size_t count)
{
    float *sums = trainer->threads[0].gradient.sums + first;

    for (int i = 1; i < trainer->settings.threads; i++)
        add_floats(sums, trainer->threads[i].gradient.sums + first, count);
    step_weights(trainer, first, count, sums);
    return sums;
}

static void *apply_gradient(void *argument)
{
    const TrainerThread *thread = argument;
    Trainer *trainer = thread->trainer;
    const Model *model = trainer->model;
    const int first_feature = share_start(trainer, thread->index, FEATURES_A_BUCKET);
    const int end_feature = share_start(trainer, thread->index + 1, FEATURES_A_BUCKET);
    const size_t first = (size_t)first_feature * model->shape.width;
    const size_t count = (size_t)(end_feature - first_feature) * model->shape.width;
    float *over_buckets = gather_and_step(trainer, first, count);

    for (size_t bucket = 1; bucket < model->shape.king_buckets; bucket++)
        add_floats(over_buckets,
                   gather_and_step(trainer, bucket * FEATURES_A_BUCKET * model->shape.width + first, count),
                   count);
    if (model->shape.king_buckets > 1)
        step_weights(trainer, model->layout.shared_weights + first, count, over_buckets);
    if (thread->index == 0)
        gather_and_step(trainer, model->layout.hidden_biases,
                        model->layout.shared_weights - model->layout.hidden_biases);
    model_export_features(model, first_feature, end_feature, &trainer->rounded);
    return NULL;
}

double trainer_learn_batch(Trainer *trainer, float rate)
{
    double loss = 0;

    trainer->rate = rate;
    thread_run_each(find_gradient, trainer->threads, sizeof *trainer->threads, trainer->settings.threads);
    trainer->model->steps++;
    thread_run_each(apply_gradient, trainer->threads, sizeof *trainer->threads, trainer->settings.threads);
    for (int i = 0; i < trainer->settings.threads; i++)
        loss += trainer->threads[i].gradient.loss;
    return loss / trainer->settings.batch_size;
}

double trainer_loss_on(const Trainer *trainer, const Samples *samples)
{
    double loss = 0;

    for (const Sample *sample = samples->items; sample < samples->items + samples->count; sample++) {
        const float miss = 1 / (1 + expf(-model_logit(trainer->model, sample))) -
                           sample_target(sample, trainer->settings.result_weight);

        loss += miss * miss;
    }
    return samples->count > 0 ? loss / (double)samples->count : 0;
}
