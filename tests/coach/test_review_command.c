#include "tests/support/testing.h"

#include <math.h>
#include <string.h>

#include "coach/accuracy.h"

static const char TWO_GAMES[] =
    "[White \"Morphy, Paul\"]\n[Black \"<b>\"]\n[WhiteElo \"1300\"]\n[Result \"1-0\"]\n\n"
    "1. e4 e5 2. Qh5 {[%clk 0:02:07]} Nc6 3. Bc4 Nf6 {[%clk 0:00:09] It was late. I missed f7.} 4. Qxf7# "
    "1-0\n\n"
    "[White \"?\"]\n[Black \"Morphy, Paul\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Qg5 3. Nxg5 1-0\n";

static const ShellResult *review(const char *pgn, const char *flags)
{
    return run_shell("\"$LUFT\" review %s --nodes 3000 %s", scratch_file("games.pgn", pgn, strlen(pgn)).text,
                     flags);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST(accuracy_follows_the_published_scale)
{
    assert_int_equal(lround(1000 * expected_score(300)), 751);
    assert_true(expected_score(5000) == expected_score(1000));
    assert_int_equal(lround(accuracy_of_move(0)), 100);
    assert_int_equal(lround(accuracy_of_move(0.2)), 41);
    assert_true(accuracy_of_move(0.95) == 0);
}

TEST(one_disaster_costs_more_than_its_share)
{
    ReviewedMove *moves = calloc(41, sizeof *moves);
    const Review game = {.moves = moves, .move_count = 40};

    for (int ply = 0; ply < 40; ply++)
        moves[ply].position.side = ply % 2;
    moves[38].loss = 0.9;
    moves[38].played.score = -1000;
    moves[39].played.score = 1000;
    assert_in_range(lround(accuracy_of_side(&game, WHITE)), 20, 50);
    assert_int_equal(lround(accuracy_of_side(&game, BLACK)), 100);
    free(moves);
}

TEST(a_game_that_went_on_past_a_repetition_is_judged_as_it_was_played)
{
    assert_contains(review("[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\"]\n\n"
                           "1. Rb1 Kh8 2. Ra1 Kg8 3. Rb1 Kh8 4. Ra1 Kg8 5. Ra8# 1-0\n",
                           "--text")
                        ->out,
                    "4. Ra1? Mistake");
}

TEST(a_second_review_replaces_the_first_and_keeps_what_the_owner_wrote)
{
    static char first[CAPTURE_SIZE];

    snprintf(first, sizeof first, "%s", review(TWO_GAMES, "")->out);
    assert_string_equal(review(first, "")->out, first);
    assert_contains(first, "It was late.");
}

TEST(the_notes_of_the_last_release_are_replaced_too)
{
    const char *out =
        review("[Annotator \"Luft 1.0\"]\n\n{White: accuracy 96%, 0 inaccuracies, 0 mistakes, 0 blunders. "
               "Black: "
               "accuracy 67%, 0 inaccuracies, 0 mistakes, 1 blunder. Club night.} 1. e4 e5 2. Qh5 Nc6 3. Bc4 "
               "Nf6 $4 "
               "{[%eval #1] Blunder (-0.14 to #1). It allows mate at once, by Qxf7#. Qe7 was better. Ouch.} "
               "(3... Qe7 4. Nf3) (3... Nh6 {Mine.}) 4. Qxf7# 1-0\n",
               "")
            ->out;

    assert_int_equal(count_of(out, "Blunder"), 1);
    assert_int_equal(count_of(out, "White:"), 1);
    assert_int_equal(count_of(out, "Ouch.") + count_of(out, "Mine.") + count_of(out, "night."), 3);
    assert_null(strstr(out, "-0.14 to #1). It allows"));
}

TEST(ratings_clocks_and_the_opening_are_shown)
{
    assert_contains(review(TWO_GAMES, "--text")->out, "Morphy, Paul (1300)");
    assert_contains(review(TWO_GAMES, "--text")->out, "0:09 left on the clock.");
    assert_contains(review(TWO_GAMES, "--json")->out, "\"opening\": {\"eco\": \"C20\"");
    assert_contains(review(TWO_GAMES, "--text --kids")->out, "Now White can take the queen on g5.");
}

TEST(a_sound_sacrifice_is_praised)
{
    assert_contains(
        review("[FEN \"r6k/6pp/7N/3Q4/8/q7/r4PPP/6K1 w - - 0 1\"]\n\n1. Qg8+ Rxg8 2. Nf7# 1-0\n", "--text")
            ->out,
        "Qg8+!! Brilliant");
}

TEST(a_players_report_sums_up_only_that_players_moves)
{
    const char *out = review(TWO_GAMES, "--player morphy --json")->out;

    assert_contains(out,
                    "\"player\": \"Morphy, Paul\", \"games\": 2, \"wins\": 1, \"draws\": 0, \"losses\": 1");
    assert_contains(out, "hangs-piece");
    assert_null(strstr(out, "allows-mate"));
    assert_contains(review(TWO_GAMES, "--player Morph")->err, "is called 'Morph'");
}

TEST(a_players_page_lists_the_games_and_keeps_names_as_text)
{
    const Path page = scratch_path("player.html");
    char flags[2 * PATH_SIZE + 64];

    snprintf(flags, sizeof flags, "--player Morphy --html %s > /dev/null && tail -n +20 %s", page.text,
             page.text);

    const char *out = review(TWO_GAMES, flags)->out;
    assert_int_equal(count_of(out, "<details"), 2);
    assert_contains(out, "against &#60;b&#62;");
}

RUN_TESTS(cmocka_unit_test(accuracy_follows_the_published_scale),
          cmocka_unit_test(one_disaster_costs_more_than_its_share),
          cmocka_unit_test(a_game_that_went_on_past_a_repetition_is_judged_as_it_was_played),
          cmocka_unit_test(a_second_review_replaces_the_first_and_keeps_what_the_owner_wrote),
          cmocka_unit_test(the_notes_of_the_last_release_are_replaced_too),
          cmocka_unit_test(ratings_clocks_and_the_opening_are_shown),
          cmocka_unit_test(a_sound_sacrifice_is_praised),
          cmocka_unit_test(a_players_report_sums_up_only_that_players_moves),
          cmocka_unit_test(a_players_page_lists_the_games_and_keeps_names_as_text))
