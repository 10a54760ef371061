#include "tests/support/testing.h"

#include <string.h>

static void assert_bad_input(const char *arguments, const char *cause)
{
    const ShellResult *result = run_shell("$LUFT %s", arguments);

    assert_int_equal(result->code, 2);
    assert_string_equal(result->out, "");
    assert_contains(result->err, cause);
}

TEST(hint_gives_the_mate_in_every_form)
{
    assert_string_equal(run_shell("$LUFT hint --moves '1. f3 e5 2. g4' --quiet")->out, "d8h4\n");
    assert_contains(run_shell("$LUFT hint --moves '1. f3 e5 2. g4'")->out, "Black mates in 1");
    assert_contains(run_shell("$LUFT hint --moves '1. f3 e5 2. g4' --json")->out,
                    "\"status\": \"ongoing\", \"move\": \"d8h4\", \"san\": \"Qh4#\", \"score\": {\"mate\": "
                    "1}, \"wdl\": [1000, 0, 0], \"depth\": 1, \"line\": [\"Qh4#\"]");
}

TEST(an_unquoted_fen_works)
{
    assert_string_equal(run_shell("$LUFT hint 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 --quiet --depth 3")->out,
                        "a1a8\n");
}

TEST(a_finished_game_is_an_answer)
{
    const ShellResult *result = run_shell("$LUFT hint '7k/5Q2/8/8/8/8/8/K7 b' --json");

    assert_int_equal(result->code, 0);
    assert_contains(result->out, "\"status\": \"stalemate\", \"move\": null");
}

TEST(hint_lists_as_many_lines_as_there_are_moves_at_most)
{
    assert_string_equal(run_shell("$LUFT hint 'k7/p7/8/8/8/8/P7/K7 w' --lines 9 --depth 3 --json | sed "
                                  "'s/.*\"lines\"//' | tr ',' '\\n' | grep -c '\"san\"'")
                            ->out,
                        "4\n");
}

TEST(perft_divides_and_ends_with_the_total)
{
    const ShellResult *result = run_shell("$LUFT perft 3 --divide");

    assert_contains(result->out, "e2e4: 600\n");
    assert_string_equal(strrchr(result->out, 'N'), "Nodes searched: 8902\n");
    assert_contains(result->err, "nodes a second");
}

TEST(castling_is_written_as_the_variant_asks)
{
    assert_contains(run_shell("$LUFT perft 1 '4k3/8/8/8/8/8/8/4K2R w K' --divide")->out, "e1g1: 1");
    assert_contains(run_shell("$LUFT perft 1 '4k3/8/8/8/8/8/8/4K2R w K' --divide --variant chess960")->out,
                    "e1h1: 1");
}

TEST(a_wrong_count_in_a_suite_prints_its_divide_and_exits_1)
{
    const ShellResult *result =
        run_shell("printf 'k7/8/8/8/8/8/8/K7 w - - ;D1 3 ;D2 %%s\\n' 9 10 | $LUFT perft --suite -");

    assert_int_equal(result->code, 1);
    assert_contains(result->out, "expected 10, counted 9\n");
    assert_contains(result->out, "a1b1: 3\n");
    assert_contains(result->out, "1 passed, 1 failed\n");
}

TEST(a_bad_line_in_a_suite_is_reported_and_the_rest_are_checked)
{
    const ShellResult *result =
        run_shell("printf '%%s/8/8/8/8/8/8/K7 w - - ;D1 3\\n' 8 k7 | $LUFT perft --suite -");

    assert_int_equal(result->code, 2);
    assert_contains(result->err, "no king");
    assert_string_equal(result->out, "1 passed, 0 failed\n");
}

TEST(bad_input_exits_2_with_its_cause_and_no_output)
{
    assert_bad_input("hint '8/8/8/8/8/8/8/K7 w'", "no king");
    assert_bad_input("hint --moves 'e4 e4'", "e4");
    assert_bad_input("perft", "needs a depth");
    assert_bad_input("perft deep", "'deep'");
    assert_bad_input("perft --suite no-such-file", "no-such-file");
    assert_bad_input("bench 0", "from 1");
}

TEST(auto_queen_completes_either_move_of_a_super_king_turn)
{
    const char *play =
        "$LUFT play --variant superking '8/2P1P3/8/8/8/p7/k7/4K3 w' --auto-queen --two-players";

    assert_contains(run_shell("echo e8,Kd1 | %s", play)->out, "e8=Q");
    assert_contains(run_shell("echo e8 c8 | %s", play)->out, "c8=Q");
}

RUN_TESTS(cmocka_unit_test(hint_gives_the_mate_in_every_form), cmocka_unit_test(an_unquoted_fen_works),
          cmocka_unit_test(a_finished_game_is_an_answer),
          cmocka_unit_test(hint_lists_as_many_lines_as_there_are_moves_at_most),
          cmocka_unit_test(perft_divides_and_ends_with_the_total),
          cmocka_unit_test(castling_is_written_as_the_variant_asks),
          cmocka_unit_test(a_wrong_count_in_a_suite_prints_its_divide_and_exits_1),
          cmocka_unit_test(a_bad_line_in_a_suite_is_reported_and_the_rest_are_checked),
          cmocka_unit_test(bad_input_exits_2_with_its_cause_and_no_output),
          cmocka_unit_test(auto_queen_completes_either_move_of_a_super_king_turn))
