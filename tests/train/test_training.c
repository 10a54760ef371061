#include "tests/support/testing.h"

#include <math.h>

#include "eval/accumulators.h"
#include "movegen/moves.h"
#include "train/trainer.h"

enum { SAMPLE_COUNT = 2048 };

static Position positions[SAMPLE_COUNT];
static Sample items[SAMPLE_COUNT];
static Accumulators accumulators;

/* Random positions, scored by how many more men the mover has. */
static Samples material_samples(void)
{
    Rng rng = rng_seeded(1);
    Position position;

    for (int i = 0; i < SAMPLE_COUNT; i++) {
        if (i % 128 == 0 || moves_count(&position) == 0)
            position_start(&position, STANDARD_START);
        position_advance(&position, random_move(&position, &rng));

        const int lead = bits_count(position.by_color[position.side]) -
                         bits_count(position.by_color[opponent_of(position.side)]);
        positions[i] = position;
        items[i] = sample_of(&position, (int16_t)(100 * lead), DRAWN);
    }
    return (Samples){items, SAMPLE_COUNT, SAMPLE_COUNT};
}

static NetworkShape shape_with(uint32_t width, uint32_t king_buckets)
{
    NetworkShape shape = {.width = width, .king_buckets = king_buckets};

    for (uint32_t i = 0; i < MAX_KING_BUCKETS; i++)
        shape.bucket_of_king[i] = (uint8_t)(i % king_buckets);
    return shape;
}

static void assert_engine_agrees(const Model *model, const Network *network)
{
    double total_miss = 0;

    accumulators_bind(&accumulators, network);
    for (int i = 0; i < SAMPLE_COUNT; i += 4) {
        accumulators_start(&accumulators, &positions[i]);
        total_miss += fabs(model_logit(model, &items[i]) * (double)CENTIPAWNS_A_LOGIT -
                           accumulators_score(&accumulators, &positions[i]));
    }
    assert_true(4 * total_miss / SAMPLE_COUNT < 5);
}

static void train_and_grow(uint32_t king_buckets)
{
    const Samples samples = material_samples();
    const NetworkShape shape = shape_with(WIDTH_STEP, king_buckets);
    const NetworkShape grown_shape = shape_with(2 * WIDTH_STEP, 4);
    Model model;
    Model grown;
    Trainer trainer;
    Error error;

    assert_true(model_create(&model, &shape, 1, &error));
    assert_true(trainer_create(&trainer, &model, &samples,
                               &(TrainerSettings){.batch_size = 600, .threads = 2}, &error));

    const double first_loss = trainer_loss_on(&trainer, &samples);
    for (int step = 0; step < 60; step++)
        trainer_learn_batch(&trainer, 0.003F);
    assert_true(trainer_loss_on(&trainer, &samples) < first_loss / 10);
    model_export(&model, &trainer.rounded);
    assert_engine_agrees(&model, &trainer.rounded);

    assert_true(model_create(&grown, &grown_shape, 2, &error) &&
                model_import(&grown, &trainer.rounded, &error));
    assert_engine_agrees(&grown, &trainer.rounded);
    model_free(&grown);
    trainer_free(&trainer);
    model_free(&model);
}

TEST(the_trainer_learns_and_its_floats_agree_with_the_engines_integers)
{
    train_and_grow(1);
    train_and_grow(2);
}

TEST(a_shuffle_visits_every_sample_once)
{
    for (size_t count = 1; count < 1100; count += 73) {
        bool seen[1100] = {false};
        size_t in_place = 0;

        for (size_t i = 0; i < count; i++) {
            const size_t place = shuffled_index(i, count, rng_mix(count));

            assert_true(place < count && !seen[place]);
            seen[place] = true;
            in_place += place == i;
        }
        assert_true(in_place < 10);
    }
}

/* The sample was imported from the network in tests/eval, and then marked as 7 steps old. */
TEST(a_version_1_checkpoint_still_loads)
{
    const Position position = position_from("4k3/p7/8/8/8/8/PPPPPPPP/4K3 w");
    const Sample sample = sample_of(&position, 0, DRAWN);
    Model model;
    Error error;

    assert_true(model_load_checkpoint(&model, "tests/train/version-1.checkpoint", &error));
    assert_int_equal(model.steps, 7);
    assert_true(fabs(model_logit(&model, &sample) - 128.0 * 128 / (255 * 255)) < 1e-5);
    model_free(&model);
}

RUN_TESTS(cmocka_unit_test(the_trainer_learns_and_its_floats_agree_with_the_engines_integers),
          cmocka_unit_test(a_shuffle_visits_every_sample_once),
          cmocka_unit_test(a_version_1_checkpoint_still_loads))
