#include "train/human/pupil.h"

#include "sys/memory.h"
#include <math.h>
#include <string.h>

typedef struct {
    CACHE_ALIGNED float features[FEATURE_COUNT][FIRST_LAYER];
    float rating[FIRST_LAYER];
    float second[FIRST_LAYER][SECOND_LAYER];
    float second_bias[SECOND_LAYER];
    float output[APPEAL_COUNT][SECOND_LAYER];
    float habits[MOST_HABITS][APPEAL_COUNT];
} Layers;

enum {
    WEIGHT_COUNT = sizeof(Layers) / sizeof(float),
    FEATURE_WEIGHTS = offsetof(Layers, rating) / sizeof(float),
    LAYER_WEIGHTS = offsetof(Layers, habits) / sizeof(float)
};

typedef union {
    Layers layers;
    float all[WEIGHT_COUNT];
} Weights;

/* One move on its way through the layers. */
typedef struct {
    CACHE_ALIGNED float first[FIRST_LAYER];
    float second[SECOND_LAYER];
    int habit;
} Activity;

struct Pupil {
    Weights weights, gradient, mean, mean_square;
    HumanModel *model;
    Rng rng;
    int steps;
    float share[APPEAL_COUNT]; /* of each appeal, at the example's rating */
    FeatureList of_position;
    FeatureList of_moves[MAX_MOVES];
    Activity activities[MAX_MOVES];
    float chances[MAX_MOVES];
};

/* A smaller error is skipped or raised to this, at random. Most moves have one, and the sum stays fair. */
static const float SMALL_ERROR = 0.02F;
static const float LARGEST_FEATURE = 127.0F / FEATURE_UNIT;
static const float LARGEST_WEIGHT = 8;

Pupil *pupil_create(HumanModel *model, uint64_t seed)
{
    Pupil *pupil = memory_allocate_large(sizeof *pupil);

    if (pupil == NULL)
        return NULL;
    pupil->model = model;
    pupil->rng = rng_seeded(seed);
    for (int i = 0; i < LAYER_WEIGHTS; i++)
        pupil->weights.all[i] = (float)(rng_unit(&pupil->rng) - 0.5) * (i < FEATURE_WEIGHTS ? 0.06F : 0.35F);
    return pupil;
}

void pupil_destroy(Pupil *pupil)
{
    memory_free_large(pupil, sizeof *pupil);
}

/* Spelt out, since a compiler would vectorise the loops around these instead, with slow gathers. */
enum { LANES = 8 };
typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

ALWAYS_INLINE void add_scaled(float *restrict sums, const float *restrict row, float scale, int count)
{
#pragma GCC unroll 16
    for (int i = 0; i < count; i += LANES)
        *(Vector *)(sums + i) += scale * *(const Vector *)(row + i);
}

ALWAYS_INLINE float dot(const float a[SECOND_LAYER], const float b[SECOND_LAYER])
{
    Vector sums = {0};

    for (int i = 0; i < SECOND_LAYER; i += LANES)
        sums += *(const Vector *)(a + i) * *(const Vector *)(b + i);
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

static void gather(const Layers *layers, const FeatureList *features, float *restrict sums)
{
    for (int i = 0; i < features->count; i++)
        add_scaled(sums, layers->features[features->on[i]], 1, FIRST_LAYER);
}

static void scatter(Layers *gradient, const FeatureList *features, const float *restrict errors)
{
    for (int i = 0; i < features->count; i++)
        add_scaled(gradient->features[features->on[i]], errors, 1, FIRST_LAYER);
}

/* The units that are on, which are few enough to be worth listing. */
static inline int list_active(const float first[FIRST_LAYER], uint8_t active[FIRST_LAYER])
{
    int count = 0;

    for (int unit = 0; unit < FIRST_LAYER; unit++) {
        active[count] = (uint8_t)unit;
        count += first[unit] > 0;
    }
    return count;
}

static float appeal_of(const Pupil *pupil, Activity *activity)
{
    const Layers *layers = &pupil->weights.layers;
    uint8_t active[FIRST_LAYER];
    const int count = list_active(activity->first, active);
    float second[SECOND_LAYER];
    float appeal = 0;

    memcpy(second, layers->second_bias, sizeof second);
    for (int i = 0; i < count; i++)
        add_scaled(second, layers->second[active[i]], activity->first[active[i]], SECOND_LAYER);
    for (int unit = 0; unit < SECOND_LAYER; unit++)
        activity->second[unit] = fmaxf(second[unit], 0);
    for (AppealTo to = 0; to < APPEAL_COUNT; to++) {
        const float habit = activity->habit >= 0 ? layers->habits[activity->habit][to] : 0;

        appeal += pupil->share[to] * (habit + dot(activity->second, layers->output[to]));
    }
    return appeal;
}

static void predict(Pupil *pupil, const Example *example)
{
    const Layers *layers = &pupil->weights.layers;
    const Survey *survey = &example->survey;
    float shared[FIRST_LAYER] = {0};
    float most = -1e9F;
    float total = 0;

    add_scaled(shared, layers->rating, pupil->share[TO_STRONG] - pupil->share[TO_WEAK], FIRST_LAYER);
    gather(layers, &pupil->of_position, shared);
    for (int i = 0; i < survey->count; i++) {
        Activity *activity = &pupil->activities[i];

        memcpy(activity->first, shared, sizeof shared);
        gather(layers, &pupil->of_moves[i], activity->first);
        activity->habit =
            example->outlook.position.move_number > HABIT_PLIES / 2
                ? -1
                : habit_find(pupil->model->habits, (int)pupil->model->habit_count,
                             habit_signature(&example->outlook.position, survey->prospects[i].move));
        pupil->chances[i] = appeal_of(pupil, activity);
        most = fmaxf(most, pupil->chances[i]);
    }
    for (int i = 0; i < survey->count; i++) {
        pupil->chances[i] = expf(pupil->chances[i] - most);
        total += pupil->chances[i];
    }
    for (int i = 0; i < survey->count; i++)
        pupil->chances[i] /= total;
}

/* Carries the error in one move's appeal back to the first layer. */
static void propagate(Pupil *pupil, const Activity *activity, float error, float first_errors[FIRST_LAYER])
{
    const Layers *layers = &pupil->weights.layers;
    Layers *gradient = &pupil->gradient.layers;
    float second_errors[SECOND_LAYER] = {0};
    uint8_t active[FIRST_LAYER];
    const int count = list_active(activity->first, active);

    for (AppealTo to = 0; to < APPEAL_COUNT; to++) {
        add_scaled(gradient->output[to], activity->second, error * pupil->share[to], SECOND_LAYER);
        add_scaled(second_errors, layers->output[to], error * pupil->share[to], SECOND_LAYER);
        if (activity->habit >= 0)
            gradient->habits[activity->habit][to] += error * pupil->share[to];
    }
    for (int unit = 0; unit < SECOND_LAYER; unit++)
        second_errors[unit] = activity->second[unit] > 0 ? second_errors[unit] : 0;
    add_scaled(gradient->second_bias, second_errors, 1, SECOND_LAYER);
    memset(first_errors, 0, FIRST_LAYER * sizeof(float));
    for (int i = 0; i < count; i++) {
        first_errors[active[i]] = dot(second_errors, layers->second[active[i]]);
        add_scaled(gradient->second[active[i]], second_errors, activity->first[active[i]], SECOND_LAYER);
    }
}

float pupil_study(Pupil *pupil, const Example *example)
{
    Layers *gradient = &pupil->gradient.layers;
    float shared_errors[FIRST_LAYER] = {0};
    float loss = 0;

    pupil->share[TO_STRONG] = (float)(example->rating - WEAK_RATING) / (STRONG_RATING - WEAK_RATING);
    pupil->share[TO_WEAK] = 1 - pupil->share[TO_STRONG];
    features_find(&example->outlook, &example->survey, &pupil->of_position, pupil->of_moves);
    predict(pupil, example);
    for (int i = 0; i < example->survey.count; i++) {
        const bool was_played = example->survey.prospects[i].move == example->played;
        float error = pupil->chances[i] - (float)was_played;
        float errors[FIRST_LAYER];

        if (was_played)
            loss = -logf(pupil->chances[i] + 1e-9F);
        else if (error < SMALL_ERROR)
            error = rng_unit(&pupil->rng) * SMALL_ERROR < error ? SMALL_ERROR : 0;
        if (error == 0)
            continue;
        propagate(pupil, &pupil->activities[i], error, errors);
        scatter(gradient, &pupil->of_moves[i], errors);
        add_scaled(shared_errors, errors, 1, FIRST_LAYER);
    }
    scatter(gradient, &pupil->of_position, shared_errors);
    add_scaled(gradient->rating, shared_errors, pupil->share[TO_STRONG] - pupil->share[TO_WEAK], FIRST_LAYER);
    return loss;
}

static void step_range(Pupil *pupil, int start, int end, float rate, float decay, float largest)
{
    const float keeps_mean = 0.9F;
    const float keeps_square = 0.995F;
    const float square_bias = 1 / (1 - powf(keeps_square, (float)pupil->steps));

    for (int i = start; i < end; i++) {
        const float gradient = pupil->gradient.all[i];
        const float mean = keeps_mean * pupil->mean.all[i] + (1 - keeps_mean) * gradient;
        const float square =
            keeps_square * pupil->mean_square.all[i] + (1 - keeps_square) * gradient * gradient;
        /* The constant keeps a feature that is seldom on from taking long strides. */
        const float stride = mean / sqrtf(square * square_bias + 1e-3F);

        pupil->mean.all[i] = mean;
        pupil->mean_square.all[i] = square;
        pupil->weights.all[i] =
            fminf(fmaxf(pupil->weights.all[i] * (1 - rate * decay) - rate * stride, -largest), largest);
        pupil->gradient.all[i] = 0;
    }
}

void pupil_step(Pupil *pupil, float rate)
{
    pupil->steps++;
    step_range(pupil, 0, FEATURE_WEIGHTS, rate, 0.08F, LARGEST_FEATURE);
    step_range(pupil, FEATURE_WEIGHTS, LAYER_WEIGHTS, rate, 0.02F, LARGEST_WEIGHT);
    step_range(pupil, LAYER_WEIGHTS, WEIGHT_COUNT, 2 * rate, 0.02F, LARGEST_WEIGHT);
}

static int16_t rounded(float weight, int unit)
{
    return (int16_t)lroundf(weight * (float)unit);
}

void pupil_export(const Pupil *pupil)
{
    const Layers *layers = &pupil->weights.layers;
    HumanModel *model = pupil->model;

    for (int unit = 0; unit < FIRST_LAYER; unit++) {
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            model->features[feature][unit] = (int8_t)rounded(layers->features[feature][unit], FEATURE_UNIT);
        model->rating[unit] = rounded(layers->rating[unit], FEATURE_UNIT);
        for (int second = 0; second < SECOND_LAYER; second++)
            model->second[second][unit] = rounded(layers->second[unit][second], WEIGHT_UNIT);
    }
    for (int second = 0; second < SECOND_LAYER; second++)
        model->second_bias[second] = rounded(layers->second_bias[second], WEIGHT_UNIT);
    for (AppealTo to = 0; to < APPEAL_COUNT; to++) {
        for (int second = 0; second < SECOND_LAYER; second++)
            model->output[to][second] = rounded(layers->output[to][second], WEIGHT_UNIT);
        for (uint64_t i = 0; i < model->habit_count; i++)
            model->habits[i].appeal[to] = rounded(layers->habits[i][to], HABIT_UNIT);
    }
    memcpy(model->magic, HUMAN_MODEL_MAGIC, sizeof model->magic);
    model->version = HUMAN_MODEL_VERSION;
    model->checksum = human_model_checksum(model);
}
