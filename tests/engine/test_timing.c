#include "tests/support/testing.h"

#include "engine/timing.h"

enum { OVERHEAD = 10 };

static TimeBudget budget_for(Milliseconds time_left, Milliseconds increment, int64_t moves_to_go)
{
    SearchLimits limits = search_limits_none();

    limits.time_left = time_left;
    limits.increment = increment;
    limits.moves_to_go = moves_to_go;
    limits.overhead = OVERHEAD;
    return timing_budget(&limits);
}

TEST(no_clock_however_odd_is_overspent)
{
    static const int64_t VALUES[] = {INT64_MIN, -4500, 0, 1, 2, 11, 40, 5000, 3600000, INT64_MAX - 1};

    for (int i = 0; i < COUNT_OF(VALUES) * COUNT_OF(VALUES) * COUNT_OF(VALUES); i++) {
        const Milliseconds time_left = VALUES[i % 10];
        const TimeBudget budget = budget_for(time_left, VALUES[i / 10 % 10], VALUES[i / 100]);

        assert_true(budget.soft >= 0 && budget.soft <= budget.hard);
        assert_true(budget.hard == 0 || budget.hard + OVERHEAD < time_left);
    }
}

TEST(a_game_of_the_longest_thoughts_is_not_lost_on_time)
{
    Milliseconds with_increment = 2000;
    Milliseconds with_controls = 0;

    for (int move = 0; move < 400; move++) {
        with_increment -= budget_for(with_increment, 20, 0).hard + OVERHEAD;
        with_controls += move % 40 == 0 ? 10000 : 0;
        with_controls -= budget_for(with_controls, 0, 40 - move % 40).hard + OVERHEAD;
        assert_true(with_increment > 0 && with_controls > 0);
        with_increment += 20;
    }
}

TEST(sudden_death_lasts_a_long_game)
{
    Milliseconds time_left = 60000;

    for (int move = 0; move < 120; move++)
        time_left -= budget_for(time_left, 0, 0).soft + OVERHEAD / 2;
    assert_true(time_left > 0);
}

TEST(a_doubtful_move_gets_more_time_than_an_obvious_one)
{
    const TimeBudget budget = budget_for(60000, 0, 0);

    assert_true(timing_soft_limit(budget, (Confidence){0, 300, 30}) > budget.soft);
    assert_true(timing_soft_limit(budget, (Confidence){10, 1000, 0}) < budget.soft);
}

RUN_TESTS(cmocka_unit_test(no_clock_however_odd_is_overspent),
          cmocka_unit_test(a_game_of_the_longest_thoughts_is_not_lost_on_time),
          cmocka_unit_test(sudden_death_lasts_a_long_game),
          cmocka_unit_test(a_doubtful_move_gets_more_time_than_an_obvious_one))
