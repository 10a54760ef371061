#include "tests/support/testing.h"

#include <string.h>

#define ROOK_CHECKS "'4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 100 w'"

static const ShellResult *luft(const char *command, const char *rest)
{
    return run_shell("\"$LUFT\" %s --variant bidding %s", command, rest);
}

static void assert_bad_input(const ShellResult *result, const char *cause)
{
    assert_int_equal(result->code, 2);
    assert_string_equal(result->out, "");
    assert_contains(result->err, cause);
}

TEST(hint_gives_the_bid_the_star_and_the_move_for_either_side)
{
    assert_contains(luft("hint", ROOK_CHECKS " --side white --json")->out,
                    "\"bid\": 100, \"star\": true, \"move\": \"e1e8\"");
    assert_contains(luft("hint", ROOK_CHECKS " --side black --star black --time 1 --json")->out,
                    "\"bid\": 100, \"star\": true, \"move\": \"e8");
    assert_string_equal(luft("hint", ROOK_CHECKS " --quiet")->out, "100* e1e8\n");
}

TEST(hint_has_no_bid_on_a_free_move_and_no_move_in_a_finished_game)
{
    assert_contains(luft("hint", "'R5k1/5ppp/8/8/8/8/8/4K3 -' --json")->out,
                    "\"bid\": null, \"star\": false, \"move\": \"a8g8\"");

    const ShellResult *result = luft("hint", ROOK_CHECKS " --moves '1 0 Rxe8' --json");
    assert_int_equal(result->code, 0);
    assert_contains(result->out, "\"status\": \"king-captured\"");
    assert_contains(result->out, "\"move\": null");
}

TEST(hint_chooses_the_quickest_forced_capture)
{
    const char *out = luft("hint", "'4k3/8/8/8/8/8/8/R5K1 - - - 0 1 190 w' --json")->out;

    assert_contains(out, "\"wins_within\": 2");
    assert_true(strstr(out, "\"move\": \"a1e1\"") != NULL || strstr(out, "\"move\": \"a1a8\"") != NULL);
}

TEST(moves_lists_both_sides_during_an_auction_unless_one_is_chosen)
{
    const char *corners = "'7k/8/8/8/8/p7/P7/K7 -' --json";

    assert_contains(luft("moves", corners)->out, "\"moves\": [\"a1b1\", \"h8g7\", \"h8h7\", \"h8g8\"]");
    assert_contains(luft("moves --side white", corners)->out, "\"moves\": [\"a1b1\"]");
}

TEST(moves_tries_bids_and_the_moves_of_either_side)
{
    assert_int_equal(luft("moves", "--try Nf6")->code, 0);
    assert_int_equal(luft("moves", "--try '12*'")->code, 0);
    assert_int_equal(luft("moves", "--try Nf6 --side white")->code, 1);
    assert_contains(luft("moves", "--try '12*' --side black --json")->out, "\"reason\": \"no-star\"");
    assert_contains(luft("moves", "--try f8c5 --json")->out, "\"reason\": \"blocked\"");
}

TEST(bad_positions_bids_and_flags_are_errors)
{
    assert_bad_input(luft("hint", "'4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 300 w'"), "from 0 to 200");
    assert_bad_input(luft("moves", "--moves '12 101 e4'"), "word 2, '101'");
    assert_bad_input(luft("moves", "--moves 12"), "needs Black's");
    assert_bad_input(luft("hint", "--lines 2"), "does not apply");
    assert_bad_input(luft("duel", "--first clever"), "easy, medium, hard");
    assert_bad_input(run_shell("\"$LUFT\" moves --star black"), "needs --variant bidding");
}

TEST(a_seed_repeats_a_duel)
{
    const ShellResult *result =
        run_shell("duel() { \"$LUFT\" duel --variant bidding --first easy --second share --games 20 --seed 4 "
                  "--json; }; "
                  "first=$(duel) && test \"$first\" = \"$(duel)\" && echo \"$first\"");

    assert_int_equal(result->code, 0);
    assert_contains(result->out, "\"games\": 20");
}

TEST(two_people_can_play_a_game_to_the_capture)
{
    const ShellResult *result = run_shell(
        "printf '101\\n100*\\n100\\nRxe8\\n' | \"$LUFT\" play --variant bidding --two-players " ROOK_CHECKS);

    assert_contains(result->out, "a bid is from 0 to 100");
    assert_contains(result->out, "Result: 1-0, king-captured");
}
RUN_TESTS(cmocka_unit_test(hint_gives_the_bid_the_star_and_the_move_for_either_side),
          cmocka_unit_test(hint_has_no_bid_on_a_free_move_and_no_move_in_a_finished_game),
          cmocka_unit_test(hint_chooses_the_quickest_forced_capture),
          cmocka_unit_test(moves_lists_both_sides_during_an_auction_unless_one_is_chosen),
          cmocka_unit_test(moves_tries_bids_and_the_moves_of_either_side),
          cmocka_unit_test(bad_positions_bids_and_flags_are_errors), cmocka_unit_test(a_seed_repeats_a_duel),
          cmocka_unit_test(two_people_can_play_a_game_to_the_capture))
