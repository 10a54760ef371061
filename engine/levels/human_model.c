#include "engine/levels/human_model.h"

#include <inttypes.h>
#include <string.h>

#include "sys/checksum.h"
#include "sys/numbers.h"

enum { APPEAL_UNIT = 256, RATING_SPAN = STRONG_RATING - WEAK_RATING };

uint64_t human_model_checksum(const HumanModel *model)
{
    return checksum_of((const char *)model + offsetof(HumanModel, habit_count),
                       sizeof *model - offsetof(HumanModel, habit_count));
}

const HumanModel *human_model_of(const void *bytes, size_t size, Error *error)
{
    const HumanModel *model = bytes;

    if (size < offsetof(HumanModel, features) ||
        memcmp(model->magic, HUMAN_MODEL_MAGIC, sizeof model->magic) != 0)
        error_set(error, "the levels' model is missing, or is another kind of file");
    else if (model->version != HUMAN_MODEL_VERSION)
        error_set(error, "the levels' model has version %" PRIu64 ", and this program reads version %d",
                  model->version, HUMAN_MODEL_VERSION);
    else if (size != sizeof *model || model->checksum != human_model_checksum(model) ||
             model->habit_count > MOST_HABITS)
        error_set(error, "the levels' model is damaged");
    else
        return model;
    return NULL;
}

int habit_find(const Habit *habits, int count, uint32_t signature)
{
    int low = 0;
    int high = count;

    while (low < high) {
        const int middle = (low + high) / 2;

        if (habits[middle].signature < signature)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && habits[low].signature == signature ? low : -1;
}

static void add_rows(const HumanModel *model, const FeatureList *features, int16_t sums[FIRST_LAYER])
{
    for (int i = 0; i < features->count; i++) {
        for (int unit = 0; unit < FIRST_LAYER; unit++)
            sums[unit] = (int16_t)(sums[unit] + model->features[features->on[i]][unit]);
    }
}

static int blend(int64_t weak, int64_t strong, int rating)
{
    return (int)((weak * (STRONG_RATING - rating) + strong * (rating - WEAK_RATING)) / RATING_SPAN);
}

static int appeal_of(const HumanModel *model, const int16_t first[FIRST_LAYER], int rating)
{
    int64_t appeal[APPEAL_COUNT] = {0};

    for (int second = 0; second < SECOND_LAYER; second++) {
        int64_t sum = (int64_t)model->second_bias[second] * FEATURE_UNIT;

        for (int unit = 0; unit < FIRST_LAYER; unit++)
            sum += (int64_t)max_int(first[unit], 0) * model->second[second][unit];
        for (AppealTo to = 0; to < APPEAL_COUNT; to++)
            appeal[to] += max_int64(sum, 0) * model->output[to][second];
    }

    const int64_t unit = FEATURE_UNIT * WEIGHT_UNIT * WEIGHT_UNIT / APPEAL_UNIT;
    return blend(appeal[TO_WEAK] / unit, appeal[TO_STRONG] / unit, rating);
}

static int appeal_of_habit(const HumanModel *model, const Position *position, Move move, int rating)
{
    const int index = habit_find(model->habits, (int)model->habit_count, habit_signature(position, move));

    if (index < 0)
        return 0;

    const int16_t *appeal = model->habits[index].appeal;
    return blend(appeal[TO_WEAK], appeal[TO_STRONG], rating) * (APPEAL_UNIT / HABIT_UNIT);
}

/* CERTAIN times e to the minus `shortfall`: whole halvings, and a parabola between them. */
static int64_t decayed(int shortfall)
{
    enum { ONE = 1 << 16, LOG2_OF_E = 94548, SLOPE = 44012, BEND = 11244 };
    const int64_t halvings = (int64_t)shortfall * LOG2_OF_E / APPEAL_UNIT;
    const int64_t part = halvings % ONE;

    return (ONE - part * (SLOPE - part * BEND / ONE) / ONE) * (CERTAIN / ONE) >>
           min_int64(halvings / ONE, 32);
}

static void soft_max(int values[], int count, int boldness)
{
    int most = values[0];
    int64_t total = 0;

    for (int i = 1; i < count; i++)
        most = max_int(most, values[i]);
    for (int i = 0; i < count; i++) {
        values[i] = (int)decayed((most - values[i]) * 100 / boldness);
        total += values[i];
    }
    for (int i = 0; i < count; i++)
        values[i] = (int)((int64_t)values[i] * CERTAIN / max_int64(total, 1));
}

void human_model_predict(const HumanModel *model, const Outlook *outlook, const Survey *survey, int rating,
                         int boldness, int chances[])
{
    FeatureList of_position;
    FeatureList of_moves[MAX_MOVES];
    int16_t shared[FIRST_LAYER];

    features_find(outlook, survey, &of_position, of_moves);
    for (int unit = 0; unit < FIRST_LAYER; unit++)
        shared[unit] = (int16_t)blend(-model->rating[unit], model->rating[unit], rating);
    add_rows(model, &of_position, shared);
    for (int i = 0; i < survey->count; i++) {
        int16_t first[FIRST_LAYER];

        memcpy(first, shared, sizeof first);
        add_rows(model, &of_moves[i], first);
        chances[i] = appeal_of(model, first, rating) +
                     appeal_of_habit(model, &outlook->position, survey->prospects[i].move, rating);
    }
    soft_max(chances, survey->count, boldness);
}
