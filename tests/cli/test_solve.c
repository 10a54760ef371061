#include "tests/support/testing.h"

#include <string.h>

#define BACK_RANK "6k1/5ppp/8/8/8/8/8/R3K3 w - - "
#define MATE_IN_TWO "7k/8/5K2/8/8/8/8/R7 w - - "
#define MATED_IN_ONE "kbK5/pp6/RP6/8/8/8/8/8 b - - "

static const ShellResult *solve(const char *suite, const char *flags)
{
    return run_shell("\"$LUFT\" solve '%s' --nodes 30000 --hash 1 %s",
                     scratch_file("suite.epd", suite, strlen(suite)).text, flags);
}

TEST(each_kind_of_goal_can_be_met)
{
    const ShellResult *result = solve(BACK_RANK "bm Kd1 Ra8#;\n" BACK_RANK "am Ra7;\n" BACK_RANK
                                                "dm 3;\n" MATE_IN_TWO "bm #2;\n" MATED_IN_ONE "bm #-1;\n",
                                      "");

    assert_string_equal(result->out, "5 of 5 solved\n");
    assert_int_equal(result->code, 0);
}

TEST(each_kind_of_miss_is_listed)
{
    const ShellResult *result =
        solve(BACK_RANK "bm Kd1 Kd2; id \"first\";\n" BACK_RANK "am Ra8;\n" MATE_IN_TWO "dm 1;\n" MATED_IN_ONE
                        "dm 1;\n" BACK_RANK "bm #-1;\n",
              "");

    assert_contains(result->out, "Missed line 1, first: played Ra8# (mate in 1");
    assert_contains(result->out, "best is Kd1 or Kd2\n");
    assert_contains(result->out, "must avoid Ra8#\n");
    assert_contains(result->out, "the suite has mated in 1\n0 of 5 solved\n");
    assert_int_equal(result->code, 0);
}

TEST(a_bad_record_is_reported_and_the_rest_are_tried)
{
    const ShellResult *result = solve(BACK_RANK "bm Qd1;\n" BACK_RANK "\n" BACK_RANK "bm Ra8;\n", "--json");

    assert_contains(result->err, "line 1: bm: 'Qd1'");
    assert_contains(result->err, "line 2: the position has no bm");
    assert_contains(result->out, "\"solved\": true, \"move\": \"a1a8\"");
    assert_contains(result->out, "{\"solved\": 1, \"total\": 1}\n");
    assert_int_equal(result->code, 2);
}

TEST(an_empty_suite_is_no_success)
{
    const ShellResult *result = solve("# nothing\n", "");

    assert_string_equal(result->out, "");
    assert_contains(result->err, "no position");
    assert_int_equal(result->code, 2);
}
RUN_TESTS(cmocka_unit_test(each_kind_of_goal_can_be_met), cmocka_unit_test(each_kind_of_miss_is_listed),
          cmocka_unit_test(a_bad_record_is_reported_and_the_rest_are_tried),
          cmocka_unit_test(an_empty_suite_is_no_success))
