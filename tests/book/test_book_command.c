#include <string.h>

#include "tests/support/testing.h"

static const char GAMES[] = "1. e4 e5 2. Nf3 1-0\n\n1. e4 c5 1/2-1/2\n\n1. d4 d5 *\n\n1. f3 e5 0-1\n";

static const ShellResult *build(const char *games, const char *flags)
{
    return run_shell("\"$LUFT\" book build '%s' --output '%s' %s",
                     scratch_file("games.pgn", games, strlen(games)).text, scratch_path("book.bin").text,
                     flags);
}

/* As in "e4:3 d4:1 ". */
static const char *listed_after(const char *moves)
{
    return run_shell(
               "\"$LUFT\" book probe --book '%s' --moves '%s' | awk 'NR > 1 { printf \"%%s:%%s \", $1, $3 }'",
               scratch_path("book.bin").text, moves)
        ->out;
}

static void assert_refused(const ShellResult *result, const char *cause)
{
    assert_int_equal(result->code, 2);
    assert_string_equal(result->out, "");
    assert_contains(result->err, cause);
}

TEST(a_win_weighs_two_a_draw_one_and_a_loss_nothing)
{
    assert_contains(build(GAMES, "")->out, "6 moves in 5 positions");
    assert_string_equal(listed_after(""), "e4:3 d4:1 ");
    assert_string_equal(listed_after("e4"), "c5:1 ");
    assert_string_equal(listed_after("f3"), "e5:2 ");
}

TEST(flags_limit_depth_rarity_and_side)
{
    assert_contains(build(GAMES, "--plies 1")->out, "2 moves in 1 position ");
    build(GAMES, "--min-games 2");
    assert_string_equal(listed_after(""), "e4:3 ");
    build(GAMES, "--side black");
    assert_string_equal(listed_after(""), "");
    assert_string_equal(listed_after("d4"), "d5:1 ");
}

TEST(a_repertoire_takes_variations_but_not_their_mistakes)
{
    const char *notes = "1. e4 e5 (1... f6? 2. d4) (1... c5) (1... -- 2. d4) 1-0";

    build(notes, "");
    assert_string_equal(listed_after("e4 f6"), "");
    build(notes, "--repertoire");
    assert_string_equal(listed_after("e4"), "c5:1 e5:1 ");
    assert_string_equal(listed_after("e4 f6"), "d4:1 ");
}

TEST(a_bad_game_is_reported_and_the_others_are_kept)
{
    const ShellResult *result = build("1. d4 Ke5 *\n\n[Event \"?\"]\n1. c4 *\n", "");

    assert_int_equal(result->code, 2);
    assert_contains(result->err, "Ke5");
    assert_contains(result->err, "1 of 2 games");
    assert_string_equal(listed_after(""), "c4:1 ");
}

TEST(a_failed_build_leaves_the_old_book)
{
    build(GAMES, "");
    assert_refused(build(GAMES, "missing.pgn"), "missing.pgn");
    assert_refused(build(GAMES, "--min-games 9"), "no move qualifies");
    assert_string_equal(listed_after(""), "e4:3 d4:1 ");
}

TEST(wrong_usage_names_its_cause)
{
    assert_refused(run_shell("\"$LUFT\" book"), "probe, build or grow");
    assert_refused(run_shell("\"$LUFT\" book build a.pgn"), "--output");
    assert_refused(run_shell("\"$LUFT\" book build a.pgn --output b.PGN"), "is for games");
    assert_refused(run_shell("\"$LUFT\" book build a.pgn --output no/such/folder.bin"), "cannot write");
    assert_refused(run_shell("\"$LUFT\" book probe --plies 3"), "does not take --plies");
    assert_refused(run_shell("\"$LUFT\" book probe --book Makefile"), "not a Polyglot book");
}

TEST(probe_writes_json)
{
    build(GAMES, "");
    assert_contains(
        run_shell("\"$LUFT\" book probe --json --book '%s'", scratch_path("book.bin").text)->out,
        "\"key\": \"463b96181691fc9c\", \"moves\": [{\"move\": \"e2e4\", \"san\": \"e4\", \"weight\": 3}");
}
RUN_TESTS(cmocka_unit_test(a_win_weighs_two_a_draw_one_and_a_loss_nothing),
          cmocka_unit_test(flags_limit_depth_rarity_and_side),
          cmocka_unit_test(a_repertoire_takes_variations_but_not_their_mistakes),
          cmocka_unit_test(a_bad_game_is_reported_and_the_others_are_kept),
          cmocka_unit_test(a_failed_build_leaves_the_old_book), cmocka_unit_test(wrong_usage_names_its_cause),
          cmocka_unit_test(probe_writes_json))
