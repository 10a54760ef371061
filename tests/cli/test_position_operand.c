#include "tests/support/testing.h"

#include <string.h>

#define AFTER_E4 "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
#define AFTER_D4 "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1"
#define AFTER_D4_D5 "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2"

static const char *const GAMES =
    "[Event \"a\"]\n\n1. e4 *\n\n[Event \"b\"]\n\n1. e5 *\n\n[Event \"c\"]\n\n1. d4 d5 *\n";

static const ShellResult *run_on_file(const char *contents, const char *flags)
{
    return run_shell("\"$LUFT\" moves '%s' --json %s",
                     scratch_file("my file.txt", contents, strlen(contents)).text, flags);
}

static void assert_position(const ShellResult *result, const char *fen)
{
    assert_string_equal(result->err, "");
    assert_int_equal(result->code, 0);
    assert_contains(result->out, fen);
}

static void assert_refused(const ShellResult *result, const char *cause)
{
    assert_int_equal(result->code, 2);
    assert_string_equal(result->out, "");
    assert_contains(result->err, cause);
}

TEST(a_fen_may_be_quoted_or_not_or_be_a_line_of_epd)
{
    assert_position(run_shell("\"$LUFT\" moves '" AFTER_E4 "' --json"), AFTER_E4);
    assert_position(run_shell("\"$LUFT\" moves " AFTER_E4 " --json"), AFTER_E4);
    assert_position(run_shell("\"$LUFT\" moves '" AFTER_E4 " bm e5; id \"x\";' --json"), AFTER_E4);
}

TEST(a_file_is_known_by_what_it_holds)
{
    assert_position(run_on_file(AFTER_E4, ""), AFTER_E4);
    assert_position(run_on_file("My puzzles\r\n\r\n" AFTER_E4 " bm e5;\r\n", ""), AFTER_E4);
    assert_position(run_on_file("[FEN \"" AFTER_D4 "\"]\nd5", ""), AFTER_D4_D5);
    assert_position(run_on_file("d4 {" AFTER_D4 "} d5", ""), AFTER_D4_D5);
    assert_position(run_shell("echo '1. e4' | \"$LUFT\" moves - --json"), AFTER_E4);
}

TEST(game_and_ply_choose_a_position_and_moves_go_on_from_it)
{
    assert_position(run_on_file(GAMES, ""), AFTER_E4);
    assert_position(run_on_file(GAMES, "--game 3"), AFTER_D4_D5);
    assert_position(run_on_file(GAMES, "--game 3 --ply 1"), AFTER_D4);
    assert_position(run_on_file(GAMES, "--ply 0 --moves '1.d4 {main} (1.c4) 1...d5 *'"), AFTER_D4_D5);
    assert_position(run_on_file(AFTER_E4 "\n" AFTER_D4, "--game 2"), AFTER_D4);
}

TEST(what_a_file_does_not_have_is_refused)
{
    assert_refused(run_on_file(GAMES, "--game 2"), "my file.txt, line 7: game 2: move 1: 'e5'");
    assert_refused(run_on_file(GAMES, "--game 4"), "only 3 games");
    assert_refused(run_on_file(GAMES, "--ply 2"), "only 1 half-move");
    assert_refused(run_on_file("\n", ""), "no position or game");
    assert_refused(run_shell("\"$LUFT\" moves --ply 2"), "none was given");
}

TEST(a_mistaken_operand_is_named_for_what_it_most_likely_is)
{
    assert_refused(run_shell("\"$LUFT\" moves no/such/folder/of/my/games.pgn"), "No such file");
    assert_refused(run_shell("\"$LUFT\" moves '1. e4 e5'"), "--moves");
    assert_refused(run_shell("\"$LUFT\" moves '4k3/8/4K3 w'"), "8 ranks");
}

TEST(the_history_of_a_game_counts_towards_repetition)
{
    assert_position(run_on_file("Nf3 Nf6 Ng1 Ng8", "--moves 'Nf3 Nf6 Ng1 Ng8'"), "repetition");
}

TEST(a_null_move_is_named)
{
    const ShellResult *result = run_on_file("1. e4 -- 2. d4", "");

    assert_int_equal(result->code, 0);
    assert_contains(result->out, "3PP3/8/PPP2PPP/RNBQKBNR b");
    assert_contains(result->err, "line 1: move 1 is a null move");
    assert_refused(run_shell("\"$LUFT\" moves --moves 'e4 Z0 d4'"), "null move");
}

TEST(moves_after_a_result_are_not_dropped_in_silence)
{
    assert_refused(run_shell("\"$LUFT\" moves --moves 'e4 1-0 e5'"), "'e5'");
}

TEST(input_that_never_ends_is_refused)
{
    assert_refused(run_shell("yes | tr -d '\\n' | \"$LUFT\" moves -"), "4 MiB");
    assert_refused(run_shell("yes 'Nf3 Nf6 Ng1 Ng8' | \"$LUFT\" moves -"), "20000 plies");
}
RUN_TESTS(cmocka_unit_test(a_fen_may_be_quoted_or_not_or_be_a_line_of_epd),
          cmocka_unit_test(a_file_is_known_by_what_it_holds),
          cmocka_unit_test(game_and_ply_choose_a_position_and_moves_go_on_from_it),
          cmocka_unit_test(what_a_file_does_not_have_is_refused),
          cmocka_unit_test(a_mistaken_operand_is_named_for_what_it_most_likely_is),
          cmocka_unit_test(the_history_of_a_game_counts_towards_repetition),
          cmocka_unit_test(a_null_move_is_named),
          cmocka_unit_test(moves_after_a_result_are_not_dropped_in_silence),
          cmocka_unit_test(input_that_never_ends_is_refused))
