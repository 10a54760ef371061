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
    assert_counts((PerftSettings){1, 0, NULL});
    assert_counts((PerftSettings){3, 0, NULL});
    assert_counts((PerftSettings){3, 1, NULL});
}

TEST(the_built_in_suite_passes_with_and_without_a_table)
{
    assert_string_equal(run_shell("$LUFT perft --suite --depth 4")->out, "18 passed, 0 failed\n");
    assert_string_equal(run_shell("$LUFT perft --suite --depth 3 --hash 1 --threads 2")->out,
                        "18 passed, 0 failed\n");
}

TEST(stop_abandons_a_count_over_uci_but_a_piped_quit_waits_for_it)
{
    assert_string_equal(run_shell("printf 'go perft 20\\nstop\\nisready\\n' | $LUFT")->out,
                        "info string ERROR: the count was stopped\nreadyok\n");
    assert_contains(run_shell("printf 'go perft 4\\nquit\\n' | $LUFT")->out, "Nodes searched: 197281");
}

RUN_TESTS(cmocka_unit_test(threads_and_a_hash_table_do_not_change_a_count),
          cmocka_unit_test(the_built_in_suite_passes_with_and_without_a_table),
          cmocka_unit_test(stop_abandons_a_count_over_uci_but_a_piped_quit_waits_for_it))
