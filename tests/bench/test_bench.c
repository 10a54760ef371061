#include "tests/support/testing.h"

#include <inttypes.h>
#include <stdio.h>

#include "bench/bench.h"

TEST(the_count_repeats_and_ends_the_output_as_openbench_reads_it)
{
    BenchResult result;
    Error error;
    char expected[64];

    assert_true(bench_run(4, (BenchSettings){0}, &result, &error));
    snprintf(expected, sizeof expected, "%" PRId64 " nodes N nps\n", result.nodes);
    assert_string_equal(run_shell("$LUFT bench 4 | tail -n 1 | sed 's/[0-9][0-9]* nps$/N nps/'")->out,
                        expected);
}

TEST(genfens_prints_as_many_different_openings_as_were_asked_for)
{
    assert_string_equal(run_shell("$LUFT 'genfens 5 seed 18446744073709551615 book None' quit | sort -u | "
                                  "grep -c '^info string genfens .* [wb] '")
                            ->out,
                        "5\n");
}

RUN_TESTS(cmocka_unit_test(the_count_repeats_and_ends_the_output_as_openbench_reads_it),
          cmocka_unit_test(genfens_prints_as_many_different_openings_as_were_asked_for))
