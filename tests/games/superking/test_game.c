#include "tests/support/testing.h"

#include "games/superking/superking.h"
#include "play/duel.h"

static Match match_from(const char *fen)
{
    MatchSetup setup = {.rules = &SUPERKING_RULES, .hints = UNLIMITED_HINTS};
    Match match;
    Error error;

    snprintf(setup.position, sizeof setup.position, "%s", fen);
    assert_true(match_begin(&match, &setup, &error));
    return match;
}

static Verdict act(Match *match, Seat seat, const char *text)
{
    Verdict verdict;

    if (!match_act(match, seat, text, &verdict))
        fail_msg("%s: %s", text, verdict.text);
    return verdict;
}

static int64_t no_time(void)
{
    return 0;
}

static DuelTally duel_between(const char *first, const char *second, int games)
{
    const Duel duel = {
        .rules = &SUPERKING_RULES, .bots = {first, second}, .seed = 1, .cpu_microseconds = no_time};
    DuelTally tally = {0};
    Match match;
    Error error;

    for (int game = 0; game < games; game++) {
        assert_true(duel_play_game(&duel, game, &match, &tally, &error));
        match_free(&match);
    }
    return tally;
}

TEST(whites_two_moves_share_a_turn_and_an_undo)
{
    Match match = match_from("");
    const int first_turn = match_turn(&match).number;

    act(&match, SEAT_FIRST, "e4");
    assert_true(match_turn(&match).awaited[SEAT_FIRST]);
    assert_int_equal(match_turn(&match).number, first_turn);
    act(&match, SEAT_FIRST, "d4");
    assert_true(match_turn(&match).awaited[SEAT_SECOND]);
    assert_int_equal(match_turn(&match).number, first_turn + 1);
    assert_true(match_undo(&match));
    assert_int_equal(match.length, 0);
    match_free(&match);
}

TEST(a_turn_with_a_bad_second_move_changes_nothing)
{
    Match match = match_from("");
    Verdict verdict;

    assert_false(match_act(&match, SEAT_FIRST, "e4,e6", &verdict));
    assert_string_equal(act(&match, SEAT_FIRST, "e2e4 e4e5").action, "e4,e5");
    match_free(&match);
}

TEST(a_check_on_black_is_marked_and_explained)
{
    Match match = match_from("8/3k4/8/8/8/3K4/8/8 w");
    View view;

    assert_contains(act(&match, SEAT_FIRST, "Kd4,Kd5").text, "take the king on d7");
    SUPERKING_RULES.view(match.state, SEAT_SECOND, &view);
    assert_true(view.cells[D7].marks & MARK_CHECK);
    assert_true(view.cells[D3].marks & view.cells[D5].marks & MARK_LAST_MOVE);
    match_free(&match);
}

TEST(a_hint_is_a_whole_turn_that_can_be_played)
{
    Match match = match_from("k7/8/8/3K4/8/8/8/8 w");
    Verdict advice;

    match.setup.rules->hint(match.state, SEAT_FIRST, &advice);
    act(&match, SEAT_FIRST, advice.action);
    assert_int_equal(match_outcome(&match).winner, SEAT_FIRST);
    assert_string_equal(match_outcome(&match).cause, "checkmate");
    match_free(&match);
}

TEST(a_beginner_is_warned_that_a_guard_does_not_save_a_piece)
{
    Match match = match_from("rnbqkbnr/pppp1ppp/8/4p3/8/4K3/2PPPP2/8 b kq");
    Verdict warning;

    assert_true(SUPERKING_RULES.warns(match.state, SEAT_SECOND, "Qg5", &warning));
    assert_contains(warning.text, "take your queen on g5");
    assert_false(SUPERKING_RULES.warns(match.state, SEAT_SECOND, "d6", &warning));
    match_free(&match);
}

TEST(a_lone_king_can_win_on_time_only_if_it_is_whites)
{
    Match match = match_from("k7/8/8/8/8/8/8/7K w");

    assert_true(SUPERKING_RULES.can_win(match.state, SEAT_FIRST));
    assert_false(SUPERKING_RULES.can_win(match.state, SEAT_SECOND));
    match_free(&match);
}

TEST(easy_beats_random_and_medium_beats_easy)
{
    assert_in_range(duel_between("easy", "random", 40).wins, 34, 40);
    assert_in_range(duel_between("medium", "easy", 20).wins, 13, 20);
}

TEST(a_seed_repeats_a_duel)
{
    const DuelTally once = duel_between("easy", "easy", 6);
    const DuelTally again = duel_between("easy", "easy", 6);

    assert_int_equal(once.wins, again.wins);
    assert_int_equal(once.effort[0].decisions, again.effort[0].decisions);
}
RUN_TESTS(cmocka_unit_test(whites_two_moves_share_a_turn_and_an_undo),
          cmocka_unit_test(a_turn_with_a_bad_second_move_changes_nothing),
          cmocka_unit_test(a_check_on_black_is_marked_and_explained),
          cmocka_unit_test(a_hint_is_a_whole_turn_that_can_be_played),
          cmocka_unit_test(a_beginner_is_warned_that_a_guard_does_not_save_a_piece),
          cmocka_unit_test(a_lone_king_can_win_on_time_only_if_it_is_whites),
          cmocka_unit_test(easy_beats_random_and_medium_beats_easy), cmocka_unit_test(a_seed_repeats_a_duel))
