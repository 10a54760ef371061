#include "tests/support/testing.h"

#include "perft/perft.h"

/* The counts from the start are long established. */
static const uint64_t FROM_THE_START[] = {1, 20, 400, 8902, 197281};

static void assert_counts(PerftSettings settings)
{
    Position start;
    PerftResult result;
    Error error;

    position_start(&start, STANDARD_START);
    for (int depth = 0; depth < COUNT_OF(FROM_THE_START); depth++) {
        assert_true(perft_run(&start, depth, settings, &result, &error));
        assert_int_equal(result.total, FROM_THE_START[depth]);
    }
}

TEST(threads_and_a_hash_table_do_not_change_a_count)
{
    assert_counts((PerftSettings){1, 0});
    assert_counts((PerftSettings){3, 0});
    assert_counts((PerftSettings){3, 1});
}

TEST(the_built_in_suite_passes_with_and_without_a_table)
{
    assert_string_equal(run_shell("$LUFT perft --suite --depth 4")->out, "18 passed, 0 failed\n");
    assert_string_equal(run_shell("$LUFT perft --suite --depth 3 --hash 1 --threads 2")->out,
                        "18 passed, 0 failed\n");
}

RUN_TESTS(cmocka_unit_test(threads_and_a_hash_table_do_not_change_a_count),
          cmocka_unit_test(the_built_in_suite_passes_with_and_without_a_table))
