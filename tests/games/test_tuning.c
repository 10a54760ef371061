#include "tests/support/testing.h"

#include "games/tuning.h"

enum { TERMS = 4, NEVER_SEEN = 3, GAMES = 20000 };

static const WeightGroup GROUPS[] = {{"seen", 3, 0}, {"never seen", 1, 77}, {NULL, 0, 0}};
static const Weight TRUTH[TERMS] = {150, -60, 20, 0};

/* One position a game, whose result is drawn with the chance that TRUTH gives it. */
static TuningSamples drawn_samples(double scale)
{
    Rng rng = rng_seeded(1);
    TuningSamples samples = {0};

    for (int game = 0; game < GAMES; game++) {
        int counts[TERMS] = {0};
        Tally tally = {TRUTH, counts, 0};

        for (int term = 0; term < NEVER_SEEN; term++)
            tally_add(&tally, term, rng_below(&rng, 5) - 2);

        const double chance = chance_of_sum(tally.sum, scale);
        tuning_samples_add(&samples, counts, TERMS, chance);
        tuning_samples_end_game(&samples, rng_unit(&rng) < chance);
    }
    return samples;
}

static void assert_recovers_the_truth(double result_share, Weight start, int tolerance)
{
    const Tunable tunable = {.groups = GROUPS, .scale = 100, .result_share = result_share};
    TuningSamples samples = drawn_samples(tunable.scale);
    Weight weights[TERMS] = {start, start, start, start};
    const double loss_before = tuning_held_out_loss(&tunable, &samples, weights);
    Error error;

    assert_true(tuning_fit(&tunable, &samples, weights, &error));
    for (int term = 0; term < NEVER_SEEN; term++)
        assert_in_range(weights[term] - TRUTH[term] + tolerance, 0, 2 * tolerance);
    assert_int_equal(weights[NEVER_SEEN], 77);
    assert_true(tuning_held_out_loss(&tunable, &samples, weights) < loss_before);
    tuning_samples_free(&samples);
}

TEST(results_alone_recover_the_weights_that_caused_them)
{
    assert_recovers_the_truth(1, 0, 6);
}

TEST(exact_estimates_recover_the_weights_closely)
{
    assert_recovers_the_truth(0, 0, 1);
}

TEST(a_start_far_from_the_truth_does_not_diverge)
{
    assert_recovers_the_truth(0, -3000, 1);
}

TEST(held_out_games_do_not_move_the_weights)
{
    const Tunable tunable = {.groups = GROUPS, .scale = 100, .result_share = 1};
    const int counts[TERMS] = {1};
    TuningSamples samples = {0};
    Weight weights[TERMS] = {0};
    Error error;

    for (int game = 0; game < 1000; game++) {
        tuning_samples_add(&samples, counts, TERMS, 0.5);
        tuning_samples_end_game(&samples, samples.items[game].held_out ? 1 : 0.5);
    }
    assert_true(tuning_fit(&tunable, &samples, weights, &error));
    assert_int_equal(weights[0], 0);
    assert_true(tuning_held_out_loss(&tunable, &samples, weights) > 0);
    tuning_samples_free(&samples);
}
RUN_TESTS(cmocka_unit_test(results_alone_recover_the_weights_that_caused_them),
          cmocka_unit_test(exact_estimates_recover_the_weights_closely),
          cmocka_unit_test(a_start_far_from_the_truth_does_not_diverge),
          cmocka_unit_test(held_out_games_do_not_move_the_weights))
