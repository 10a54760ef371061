/* Bidding Chess as a front end sees it. */
#include "tests/support/testing.h"

#include "games/bidding/rules.h"
#include "play/match_text.h"

static Match match_from(MatchSetup setup, const char *actions)
{
    Match match;
    Error error;

    setup.rules = &BIDDING_RULES;
    if (!match_begin(&match, &setup, &error) || !match_play_opening(&match, actions, &error))
        fail_msg("%s", error.cause);
    return match;
}

static void assert_standing(const Match *match, const char *white, const char *black)
{
    View view;

    BIDDING_RULES.view(match->state, NO_SEAT, &view);
    assert_string_equal(view.standing[SEAT_FIRST], white);
    assert_string_equal(view.standing[SEAT_SECOND], black);
}

TEST(an_option_gives_black_the_star)
{
    Match match = match_from((MatchSetup){.options = "star=black"}, "");
    Error error;

    assert_standing(&match, "100 points", "100 points + star");
    assert_null(BIDDING_RULES.create(&(GameSetup){.options = "star=red"}, &error));
    assert_contains(error.cause, "star=red");
    match_free(&match);
}

TEST(either_side_may_bid_first_and_both_bids_are_shown_afterwards)
{
    Match match = match_from((MatchSetup){0}, "");
    Verdict verdict;

    assert_true(match_turn(&match).secret);
    assert_true(match_act(&match, SEAT_SECOND, "7", &verdict));
    assert_string_equal(verdict.text, "");
    assert_false(BIDDING_RULES.apply(match.state, SEAT_SECOND, "8", &verdict));
    assert_true(match_act(&match, SEAT_FIRST, "12*", &verdict));
    assert_string_equal(verdict.text,
                        "White bid 12* and Black 7. White wins the move and pays 12 and the star.");
    assert_standing(&match, "88 points", "112 points + star");
    match_free(&match);
}

TEST(a_refused_bid_is_asked_for_again)
{
    Match match = match_from((MatchSetup){0}, "");
    Verdict verdict;

    assert_false(match_act(&match, SEAT_FIRST, "101", &verdict));
    assert_contains(verdict.text, "from 0 to 100");
    assert_true(match_turn(&match).awaited[SEAT_FIRST]);
    match_free(&match);
}

typedef struct {
    View view;
    Verdict preview;
    char bid[ACTION_SIZE];
} Knowledge;

static void learn_as_black(const char *white_bid, Knowledge *knowledge)
{
    Match match = match_from((MatchSetup){0}, white_bid);
    Error error;
    GameBot *bot = BIDDING_RULES.bot_create("medium", 5, &error);

    BIDDING_RULES.view(match.state, SEAT_SECOND, &knowledge->view);
    assert_true(BIDDING_RULES.preview(match.state, SEAT_SECOND, "50", &knowledge->preview, &knowledge->view));
    BIDDING_RULES.bot_choose(bot, match.state, SEAT_SECOND, 0, knowledge->bid);
    BIDDING_RULES.bot_destroy(bot);
    match_free(&match);
}

TEST(a_sealed_bid_changes_nothing_that_the_other_seat_or_its_bot_can_see)
{
    const char *const bids[] = {"0", "30*", "100"};
    Knowledge before;

    learn_as_black("", &before);
    for (int i = 0; i < COUNT_OF(bids); i++) {
        Knowledge after;

        learn_as_black(bids[i], &after);
        assert_string_equal(after.bid, before.bid);
        assert_string_equal(after.preview.text, "");
        assert_int_equal(after.view.note_count, 0);
        for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
            assert_string_equal(after.view.standing[seat], before.view.standing[seat]);
    }
}

TEST(with_clocks_a_bid_not_made_in_30_seconds_is_7_or_all_that_is_left)
{
    const MatchSetup timed = {.clock = {.base = 600000}, .position = "4k3/8/8/8/8/8/8/R5K1 - - - 0 1 4 w"};
    Match match = match_from(timed, "");
    Verdict verdict;

    assert_false(match_spend(&match, SEAT_FIRST, 29999, &verdict));
    assert_true(match_spend(&match, SEAT_FIRST, 1, &verdict));
    assert_true(match_spend(&match, SEAT_SECOND, 30000, &verdict));
    assert_contains(verdict.text, "White bid 4 and Black 7.");
    match_free(&match);
}

TEST(without_clocks_a_bid_may_take_any_time)
{
    Match match = match_from((MatchSetup){0}, "");

    assert_int_equal(match_time_left(&match, SEAT_FIRST), NO_DEADLINE);
    match_free(&match);
}

TEST(a_bare_king_cannot_win_on_time)
{
    Match match = match_from((MatchSetup){.position = "4k3/8/8/8/8/8/8/1N4K1 -"}, "");

    assert_true(BIDDING_RULES.can_win(match.state, SEAT_FIRST));
    assert_false(BIDDING_RULES.can_win(match.state, SEAT_SECOND));
    match_free(&match);
}

TEST(the_players_may_agree_to_a_draw)
{
    Match match = match_from((MatchSetup){0}, "");

    match_offer_draw(&match, SEAT_FIRST);
    match_offer_draw(&match, SEAT_SECOND);
    assert_string_equal(outcome_score(match_outcome(&match)), "1/2-1/2");
    match_free(&match);
}

TEST(undo_takes_back_a_move_and_then_its_auction)
{
    Match match = match_from((MatchSetup){0}, "12* 7 e4");

    assert_true(match_undo(&match));
    assert_standing(&match, "88 points", "112 points + star");
    assert_true(match_undo(&match));
    assert_standing(&match, "100 points + star", "100 points");
    match_free(&match);
}

TEST(a_saved_game_holds_both_bids_of_every_move)
{
    const char *const actions[] = {"12*", "7", "e4", "3", "20", "Nf6", "9"};
    Match match = match_from((MatchSetup){0}, "12* 7 e2e4 3 20 g8f6 9");
    TextBuffer text = {0};
    Match loaded;
    Error error;

    match_write(&match, &text);
    assert_true(match_read(text_buffer_text(&text), &loaded, &error));
    assert_int_equal(loaded.length, COUNT_OF(actions));
    for (int i = 0; i < loaded.length; i++)
        assert_string_equal(loaded.log[i].text, actions[i]);
    assert_standing(&loaded, "108 points", "92 points + star");
    text_buffer_free(&text);
    match_free(&loaded);
    match_free(&match);
}

TEST(every_listed_action_is_allowed)
{
    static ActionList list;
    Match match = match_from((MatchSetup){0}, "");
    Rng rng = rng_seeded(1);
    Verdict verdict;

    for (Seat seat; (seat = match_next_seat(&match)) != NO_SEAT;) {
        BIDDING_RULES.actions(match.state, seat, &list);
        for (int i = 0; i < list.count; i++) {
            assert_true(BIDDING_RULES.preview(match.state, seat, list.items[i].text, &verdict, NULL));
            assert_string_equal(verdict.action, list.items[i].text);
        }
        assert_true(match_act(&match, seat, list.items[rng_below(&rng, list.count)].text, &verdict));
    }
    match_free(&match);
}

TEST(a_hint_names_the_bid_and_the_move)
{
    Match match = match_from((MatchSetup){.position = "4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 120 b"}, "");
    Verdict advice;

    BIDDING_RULES.hint(match.state, SEAT_FIRST, &advice);
    assert_string_equal(advice.action, "81");
    assert_contains(advice.text, "Rxe8");
    match_free(&match);
}

TEST(a_beginner_is_warned_of_a_bid_that_gives_the_king_away)
{
    Match match = match_from((MatchSetup){.position = "4k3/7r/8/8/8/8/8/4R1K1 - - - 0 1 30 w"}, "");
    Verdict warning;

    assert_true(BIDDING_RULES.warns(match.state, SEAT_SECOND, "30", &warning));
    assert_false(BIDDING_RULES.warns(match.state, SEAT_SECOND, "31", &warning));
    match_free(&match);
}
RUN_TESTS(cmocka_unit_test(an_option_gives_black_the_star),
          cmocka_unit_test(either_side_may_bid_first_and_both_bids_are_shown_afterwards),
          cmocka_unit_test(a_refused_bid_is_asked_for_again),
          cmocka_unit_test(a_sealed_bid_changes_nothing_that_the_other_seat_or_its_bot_can_see),
          cmocka_unit_test(with_clocks_a_bid_not_made_in_30_seconds_is_7_or_all_that_is_left),
          cmocka_unit_test(without_clocks_a_bid_may_take_any_time),
          cmocka_unit_test(a_bare_king_cannot_win_on_time), cmocka_unit_test(the_players_may_agree_to_a_draw),
          cmocka_unit_test(undo_takes_back_a_move_and_then_its_auction),
          cmocka_unit_test(a_saved_game_holds_both_bids_of_every_move),
          cmocka_unit_test(every_listed_action_is_allowed),
          cmocka_unit_test(a_hint_names_the_bid_and_the_move),
          cmocka_unit_test(a_beginner_is_warned_of_a_bid_that_gives_the_king_away))
