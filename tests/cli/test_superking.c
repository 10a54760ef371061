#include "tests/support/testing.h"

#include <string.h>

#define MATED "'rnbqkb1r/ppppn2p/5K2/5PP1/8/8/2PP4/8 b kq -'"

static const ShellResult *run(const char *command, const char *rest, int code)
{
    const ShellResult *result = run_shell("\"$LUFT\" %s --variant superking %s", command, rest);

    assert_int_equal(result->code, code);
    return result;
}

TEST(perft_counts_divides_and_shares_the_work)
{
    assert_contains(run("perft", "5 --threads 3", 0)->out, "Nodes searched: 204810\n");
    assert_contains(run("perft", "2 --divide", 0)->out, "e1f1: 11\n");
    assert_contains(run("perft", "1 --moves e4 --json", 0)->out, "{\"nodes\": 10}");
}

TEST(the_built_in_suite_passes_and_a_wrong_count_fails)
{
    static const char wrong[] = "k7/8/8/8/8/8/8/7K w - - ;D1 4\n";
    const Path path = scratch_file("wrong.epd", wrong, strlen(wrong));

    assert_contains(run("perft", "--suite", 0)->out, "6 passed, 0 failed");
    assert_contains(run("perft --suite", path.text, 1)->out, "0 passed, 1 failed");
}

TEST(moves_lists_first_moves_and_whole_turns)
{
    const char *out = run("moves", "'k7/8/8/8/8/8/8/7K w' --from h1 --json", 0)->out;

    assert_contains(out, "\"moves\": [\"h1g1\", \"h1g2\", \"h1h2\"]");
    assert_contains(out, "\"h1g2,g2f3\"");
    assert_contains(run("moves", MATED " --json", 0)->out, "\"status\": \"checkmate\", \"check\": true");
}

TEST(try_takes_a_whole_turn)
{
    assert_contains(run("moves", "--try 'e4 d4' --json", 0)->out, "\"move\": \"e2e4,d2d4\"");
    assert_contains(run("moves", "--try e4,e6 --json", 1)->out, "\"reason\": \"wrong-shape\"");
}

TEST(hint_gives_the_whole_turn)
{
    const char *out = run("hint", "'8/8/8/8/4K3/8/8/k7 w' --json", 0)->out;

    assert_contains(out, "\"move\": \"e4d");
    assert_contains(out, "\"score\": {\"mate\": 1}");
    assert_int_equal(strlen(run("hint", "--nodes 500 --quiet", 0)->out), strlen("e2e4,d2d4\n"));
    assert_int_equal(strlen(run("hint", "--moves e4 --nodes 500 --quiet", 0)->out), strlen("d2d4\n"));
}

TEST(a_nudge_names_only_the_piece_and_a_book_is_refused)
{
    assert_string_equal(run("hint", "'k7/8/8/3K4/8/8/8/8 w' --nudge --quiet", 0)->out, "d5\n");
    assert_contains(run("hint", "--book any.bin", 2)->err, "only to chess");
}

TEST(a_finished_game_is_an_answer)
{
    assert_contains(run("hint", MATED " --json", 0)->out, "\"move\": null");
    assert_contains(run("hint", MATED, 0)->out, "White has won by checkmate");
}

TEST(a_bad_position_or_move_is_named_and_nothing_is_printed)
{
    const ShellResult *result = run("hint", "'k7/8/K7/8/8/8/8/8 w'", 2);

    assert_contains(result->err, "Black is in check");
    assert_string_equal(result->out, "");
    assert_contains(run("moves", "--moves '1. e4,d4 d4'", 2)->err, "turn 1, Black's move 'd4'");
}

TEST(two_players_can_play_to_mate)
{
    const ShellResult *result = run_shell(
        "printf 'Kc5\\nKc6\\n' | \"$LUFT\" play --variant superking --two-players 'k7/8/8/3K4/8/8/8/8 w'");

    assert_contains(result->out, "Result: 1-0, checkmate");
}

TEST(tune_writes_weights_under_the_command_that_made_them)
{
    const Path path = scratch_path("weights.inc");
    const ShellResult *result = run_shell(
        "\"$LUFT\" tune --variant superking --fresh --rounds 1 --games 10 --nodes 50 --seed 3 --output '%s'",
        path.text);

    assert_contains(result->out, "Round 1: 10 games");

    const char *written = run_shell("cat '%s'", path.text)->out;
    assert_contains(written,
                    "/* luft tune --variant superking --fresh --rounds 1 --games 10 --nodes 50 --seed 3 */");
    assert_contains(written, "/* A Black queen */");
}
RUN_TESTS(cmocka_unit_test(perft_counts_divides_and_shares_the_work),
          cmocka_unit_test(the_built_in_suite_passes_and_a_wrong_count_fails),
          cmocka_unit_test(moves_lists_first_moves_and_whole_turns), cmocka_unit_test(try_takes_a_whole_turn),
          cmocka_unit_test(hint_gives_the_whole_turn),
          cmocka_unit_test(a_nudge_names_only_the_piece_and_a_book_is_refused),
          cmocka_unit_test(a_finished_game_is_an_answer),
          cmocka_unit_test(a_bad_position_or_move_is_named_and_nothing_is_printed),
          cmocka_unit_test(two_players_can_play_to_mate),
          cmocka_unit_test(tune_writes_weights_under_the_command_that_made_them))
