#include "tests/support/testing.h"

#include <string.h>

#define PROMOTING "'8/4P1k1/8/8/8/8/P7/4K3 w'"

static void forget_games(void)
{
    run_shell("rm -rf \"$LUFT_HOME\"");
}

static const ShellResult *play(const char *flags, const char *lines)
{
    return run_shell("printf '%s' | \"$LUFT\" play %s", lines, flags);
}

static const char *last_line(const ShellResult *result)
{
    const char *start = result->out + strlen(result->out) - 1;

    while (start > result->out && start[-1] != '\n')
        start--;
    return start;
}

TEST(the_result_is_the_last_line_whatever_follows_the_game)
{
    const ShellResult *result = play("--two-players", "f3\\r\\ne5\\n\\n  g2g4 \\nQh4\\na3\\nhelp");

    assert_int_equal(result->code, 0);
    assert_contains(result->out, "[game-over]");
    assert_string_equal(last_line(result), "Result: 0-1, checkmate\n");
    assert_null(strchr(result->out, '\x1b'));
}

TEST(a_game_can_be_resigned_or_agreed_drawn)
{
    assert_string_equal(last_line(play("--two-players", "e4\\nresign\\n")), "Result: 1-0, resignation\n");
    assert_string_equal(last_line(play("--two-players", "draw\\nyes\\n")), "Result: 1/2-1/2, agreement\n");
    assert_contains(play("--two-players", "draw\\ne4\\n")->out, "White plays e4.");
}

TEST(the_computer_takes_a_draw_only_when_it_is_not_ahead)
{
    assert_contains(play("'q6k/8/8/8/8/8/7P/6K1 w'", "draw\\n")->out, "declines");
    assert_contains(play("'7k/7p/8/8/8/8/8/1Q4K1 w'", "draw\\n")->out, "Result: 1/2-1/2, agreement");
}

TEST(an_own_square_marks_moves_and_any_other_is_a_pawn_move)
{
    const char *out = play("--two-players --moves 'Nf3 e5'", "f3\\nh4\\n")->out;

    assert_contains(out, " 5  .  .  .  . (p) .  *  .");
    assert_contains(out, "Captures: Nxe5.");
    assert_contains(out, "White plays h4.");
}

TEST(the_board_turns_to_the_side_to_move_and_can_be_flipped)
{
    assert_contains(play("--two-players --moves e4", "")->out, "h  g  f  e  d  c  b  a");
    assert_contains(play("--two-players", "flip\\n")->out, "h  g  f  e  d  c  b  a");
}

TEST(promotion_asks_unless_told_not_to)
{
    assert_contains(play("--two-players " PROMOTING, "e8\\nn\\n")->out, "White plays e8=N+.");
    assert_contains(play("--two-players " PROMOTING, "e7e8\\nRook\\n")->out, "White plays e8=R.");
    assert_contains(play("--two-players --auto-queen " PROMOTING, "e8\\n")->out, "White plays e8=Q.");
}

TEST(hints_run_out_and_stay_spent_after_undo_and_resume)
{
    forget_games();
    assert_contains(play("--two-players --hints 1 '6k1/5ppp/8/8/8/8/8/R3K3 w'", "hint\\nKd1\\nundo\\n")->out,
                    "Hint: Ra8#.");
    assert_contains(play("--resume", "hint\\n")->out, "No hints left");
}

TEST(kids_are_asked_before_they_give_a_piece_away)
{
    const char *flags = "--kids --two-players --moves 'e4 e5 Qh5 Nc6'";

    assert_contains(play(flags, "Qxe5\\nyes\\n")->out, "White plays Qxe5+.");
    assert_null(strstr(play(flags, "Qxe5\\nno\\n")->out, "White plays"));
    assert_null(strstr(play(flags, "Bc4\\n")->out, "Careful"));
}

TEST(the_guide_finds_its_topics_however_they_are_spelt)
{
    const char *out = play("", "rules En-Passant\\n? castle\\nrules pawns\\nrules xyz\\n")->out;

    assert_contains(out, "Rules: en passant\n");
    assert_contains(out, "Rules: castling\n");
    assert_contains(out, "Rules: pawn\n");
    assert_contains(out, "Rules: no such topic\n");
}

TEST(a_resumed_game_remembers_its_repetitions_and_joins_the_history)
{
    forget_games();
    play("--two-players", "Nf3\\nNf6\\nNg1\\nNg8\\nNf3\\nNf6\\nNg1\\n");
    assert_string_equal(last_line(play("--resume", "Ng8\\n")), "Result: 1/2-1/2, repetition\n");
    assert_contains(play("--history", "")->out, "Chess, White - Black: 1/2-1/2, repetition");
    assert_contains(run_shell("cat \"$LUFT_HOME\"/finished/*.pgn")->out,
                    "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8");
    assert_int_equal(play("--resume", "")->code, 2);
}

TEST(a_damaged_pgn_is_reported_and_its_game_still_listed)
{
    forget_games();
    play("--two-players", "e4\\nresign\\n");
    assert_string_equal(play("--history", "")->err, "");
    run_shell("for file in \"$LUFT_HOME\"/finished/*.pgn; do echo '[Event' > \"$file\"; done");

    const ShellResult *result = play("--history", "");
    assert_contains(result->err, ".pgn' is damaged");
    assert_contains(result->out, "1-0, resignation");
}

TEST(a_set_up_win_counts_once_however_often_it_is_undone_and_earns_nothing)
{
    forget_games();
    play("--level 3 '6k1/5ppp/8/8/8/8/8/R3K3 w'", "Ra8\\nundo\\nRa8\\n");
    assert_contains(play("--history", "")->out, "1 won, 0 drawn, 0 lost. Points: 0\n");
}

TEST(a_copy_can_be_played_on_but_never_replaces_someone_elses_file)
{
    const Path theirs = scratch_file("theirs.pgn", "1. d4 *\n", 8);

    run_shell("for name in a.pgn a.luft; do printf 'e4\\nc5\\n' | \"$LUFT\" play --two-players --save "
              "\"$LUFT_HOME/$name\"; done");
    assert_contains(play("--two-players \"$LUFT_HOME/a.pgn\"", "Nf3\\nmoves\\n")->out, "c5\n  2. Nf3");
    assert_contains(play("\"$LUFT_HOME/a.luft\"", "Nf3\\nmoves\\n")->out, "c5\n  2. Nf3");
    assert_contains(run_shell("\"$LUFT\" play --save '%s'", theirs.text)->err, "is kept");
    assert_string_equal(run_shell("cat '%s'", theirs.text)->out, "1. d4 *\n");
}

TEST(the_game_goes_on_when_nothing_can_be_written)
{
    const char *game = "printf 'f3\\ne5\\ng4\\nQh4\\n' | \"$LUFT\" play --two-players";
    const ShellResult *result =
        run_shell("export LUFT_HOME='%s/home'; %s", scratch_file("file", "", 0).text, game);

    assert_int_equal(result->code, 0);
    assert_contains(result->err, "cannot be saved");
    assert_string_equal(last_line(result), "Result: 0-1, checkmate\n");

    result = run_shell("(ulimit -f 0; %s) 2>&1 | cat", game);
    assert_contains(result->out, "cannot be saved");
    assert_string_equal(last_line(result), "Result: 0-1, checkmate\n");
}

TEST(bad_settings_are_refused_before_any_output)
{
    static const char *const BAD[] = {"--level 6",
                                      "--level 1 --elo 1500",
                                      "--two-players --level 2",
                                      "--side red",
                                      "--clock fast",
                                      "--star black",
                                      "--variant bidding --level 4",
                                      "--moves e5",
                                      "--variant superking --moves e6",
                                      "--variant bidding 8/8",
                                      "missing.luft",
                                      "--elo 5"};

    for (int i = 0; i < COUNT_OF(BAD); i++) {
        const ShellResult *result = play(BAD[i], "");

        assert_int_equal(result->code, 2);
        assert_string_equal(result->out, "");
        assert_contains(result->err, "luft: ");
    }
}

TEST(a_seed_repeats_a_duel)
{
    const ShellResult *result =
        run_shell("for i in 1 2; do \"$LUFT\" duel --first random --games 6 --seed 3 --json; done | uniq -c");

    assert_contains(result->out, "2 {");
    assert_contains(result->out, "\"games\": 6, \"wins\": ");
    assert_int_equal(run_shell("\"$LUFT\" duel --first nobody")->code, 2);
}
RUN_TESTS(cmocka_unit_test(the_result_is_the_last_line_whatever_follows_the_game),
          cmocka_unit_test(a_game_can_be_resigned_or_agreed_drawn),
          cmocka_unit_test(the_computer_takes_a_draw_only_when_it_is_not_ahead),
          cmocka_unit_test(an_own_square_marks_moves_and_any_other_is_a_pawn_move),
          cmocka_unit_test(the_board_turns_to_the_side_to_move_and_can_be_flipped),
          cmocka_unit_test(promotion_asks_unless_told_not_to),
          cmocka_unit_test(hints_run_out_and_stay_spent_after_undo_and_resume),
          cmocka_unit_test(kids_are_asked_before_they_give_a_piece_away),
          cmocka_unit_test(the_guide_finds_its_topics_however_they_are_spelt),
          cmocka_unit_test(a_resumed_game_remembers_its_repetitions_and_joins_the_history),
          cmocka_unit_test(a_damaged_pgn_is_reported_and_its_game_still_listed),
          cmocka_unit_test(a_set_up_win_counts_once_however_often_it_is_undone_and_earns_nothing),
          cmocka_unit_test(a_copy_can_be_played_on_but_never_replaces_someone_elses_file),
          cmocka_unit_test(the_game_goes_on_when_nothing_can_be_written),
          cmocka_unit_test(bad_settings_are_refused_before_any_output),
          cmocka_unit_test(a_seed_repeats_a_duel))
