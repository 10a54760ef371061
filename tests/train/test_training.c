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

static NetworkShape shape_with(uint16_t width, uint16_t threat_width, uint32_t king_buckets)
{
    NetworkShape shape = {.width = width, .threat_width = threat_width, .king_buckets = king_buckets};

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

static void train_and_grow(uint16_t threat_width, uint32_t king_buckets)
{
    const Samples samples = material_samples();
    const NetworkShape shape = shape_with(WIDTH_STEP, threat_width, king_buckets);
    const NetworkShape grown_shape = shape_with(2 * WIDTH_STEP, WIDTH_STEP, 4);
    Model model;
    Model grown;
    Trainer trainer;
    Network network;
    Error error;

    assert_true(model_create(&model, &shape, 1, &error));
    assert_true(trainer_create(&trainer, &model, &samples,
                               &(TrainerSettings){.batch_size = 600, .threads = 2}, &error));

    float held = 0;
    const double first_loss = trainer_loss_on(&trainer, &samples);
    for (int step = 0; step < 60; step++) {
        trainer.holds_outputs = step >= 40;
        trainer_learn_batch(&trainer, 0.003F);
        if (step == 40)
            held = model.weights[model.layout.output_weights];
    }
    assert_true(model.weights[model.layout.output_weights] == held &&
                held * OUTPUT_SCALE == roundf(held * OUTPUT_SCALE));
    assert_true(trainer_loss_on(&trainer, &samples) < first_loss / 10);
    assert_true(network_create(&network, &shape, &error));
    model_export(&model, &network);
    assert_engine_agrees(&model, &network);

    assert_true(model_create(&grown, &grown_shape, 2, &error) && model_import(&grown, &network, &error));
    assert_engine_agrees(&grown, &network);
    model_free(&grown);
    network_free(&network);
    trainer_free(&trainer);
    model_free(&model);
}

TEST(the_trainer_learns_and_its_floats_agree_with_the_engines_integers)
{
    train_and_grow(0, 1);
    train_and_grow(WIDTH_STEP, 2);
}

static double float_loss(const Model *model, int count)
{
    double loss = 0;

    for (int i = 0; i < count; i++)
        loss += pow(1 / (1 + expf(-model_logit(model, &items[i]))) - sample_target(&items[i], 0), 2);
    return loss;
}

/* How far `sums` is from the slopes that nudging each weight shows, as a share of their size. */
static double miss_against_nudges(Model *model, int count, size_t first, const float *sums, size_t length)
{
    const float nudge = 0.002F;
    double miss = 0;
    double size = 0;

    for (size_t i = 0; i < length; i += 9) {
        float *weight = &model->weights[first + i];
        const float before = *weight;

        *weight = before + nudge;
        const double above = float_loss(model, count);
        *weight = before - nudge;
        const double slope = (above - float_loss(model, count)) / (2 * nudge);
        *weight = before;
        miss += fabs(slope - sums[i]);
        size += fabs(slope);
    }
    return miss / size;
}

TEST(the_integer_gradient_is_the_slope_of_the_loss)
{
    enum { COUNT = 48, WIDTH = 2 * WIDTH_STEP, OUTPUTS = OUTPUT_BUCKETS * COLOR_COUNT * WIDTH };
    const NetworkShape shape = shape_with(WIDTH, WIDTH_STEP, 1);
    const size_t pawn_row = (size_t)feature_index(perspective_of(&shape, WHITE, E1), WHITE_PAWN, F2);
    const size_t threat_row =
        bias_row_of(&shape) + 1 +
        (threat_of(WHITE_ROOK, WHITE_PAWN, H2) ^ threat_flip(perspective_of(&shape, WHITE, E1)));
    float row[WIDTH] = {0};
    float threats[WIDTH_STEP] = {0};
    float outputs[OUTPUTS + OUTPUT_BUCKETS] = {0};
    Model model;
    Error error;

    material_samples();
    for (int i = 0; i < COUNT; i++)
        items[i].score = 70;
    assert_true(model_create(&model, &shape, 1, &error));

    Rounded *rounded = rounded_create(&model, &error);
    Gradient *gradient = gradient_create(&model, rounded, &error);
    assert_true(fabs(gradient_add(gradient, items, COUNT, 0) / float_loss(&model, COUNT) - 1) < 0.2);
    gradient_take_row(gradient, pawn_row, row);
    gradient_take_row(gradient, threat_row, threats);
    gradient_take_outputs(gradient, outputs);
    assert_true(miss_against_nudges(&model, COUNT, model_row_start(&model, threat_row), threats, WIDTH_STEP) <
                0.1);
    assert_true(miss_against_nudges(&model, COUNT, pawn_row * WIDTH, row, WIDTH) < 0.1);
    assert_true(miss_against_nudges(&model, COUNT, model.layout.output_weights, outputs, OUTPUTS) < 0.1);
    gradient_free(gradient);
    rounded_free(rounded);
    model_free(&model);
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

TEST(checkpoints_of_versions_2_and_3_still_load)
{
    const Position position = position_from("4k3/p7/8/8/8/8/PPPPPPPP/4K3 w");
    const Sample sample = sample_of(&position, 0, DRAWN);
    Model model;
    Error error;

    for (int version = 2; version <= 3; version++) {
        run_shell("gzip -dc tests/train/version-%d.checkpoint.gz > %s", version, scratch_path("old").text);
        assert_true(model_load_checkpoint(&model, scratch_path("old").text, &error));
        assert_int_equal(model.shape.threat_width, 128);
        assert_true(fabs(model_logit(&model, &sample) - 128.0 * 128 / (255 * 255)) < 1e-5);
        model_free(&model);
    }
}

RUN_TESTS(cmocka_unit_test(the_trainer_learns_and_its_floats_agree_with_the_engines_integers),
          cmocka_unit_test(the_integer_gradient_is_the_slope_of_the_loss),
          cmocka_unit_test(a_shuffle_visits_every_sample_once),
          cmocka_unit_test(a_version_1_checkpoint_still_loads),
          cmocka_unit_test(checkpoints_of_versions_2_and_3_still_load))
