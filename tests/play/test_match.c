#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "games/chess/chess.h"
#include "games/registry.h"
#include "play/duel.h"
#include "play/match_text.h"

#define SAMPLE "tests/play/samples/version-1.luft"
#define SAMPLE_2 "tests/play/samples/version-2.luft"

static MatchSetup setup_of(const char *game, const char *clock)
{
    Error error;
    MatchSetup setup = {.rules = game_named(game, &error), .hints = 3};

    assert_non_null(setup.rules);
    assert_true(time_control_parse(clock, &setup.clock, &error));
    return setup;
}

static Match begun(MatchSetup setup, const char *fen, const char *opening)
{
    Match match;
    Error error;

    snprintf(setup.position, sizeof setup.position, "%s", fen);
    assert_true(match_begin(&match, &setup, &error));
    assert_true(match_play_opening(&match, opening, &error));
    return match;
}

static void act(Match *match, Milliseconds thought, const char *text)
{
    const Seat seat = match_next_seat(match);
    Verdict verdict;

    assert_false(match_spend(match, seat, thought, &verdict));
    assert_true(match_act(match, seat, text, &verdict));
}

static void assert_result(const Match *match, const char *score, const char *cause)
{
    assert_string_equal(outcome_score(match_outcome(match)), score);
    assert_string_equal(match_outcome(match).cause, cause);
}

TEST(chess_ends_at_once_in_every_way_of_the_rules)
{
    static const char *const ENDINGS[][4] = {
        {"", "1. f3 e5 2.g4 Qh4", "0-1", "checkmate"},
        {"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "1/2-1/2", "stalemate"},
        {"", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "1/2-1/2", "repetition"},
        {"7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", "1/2-1/2", "fifty-moves"},
        {"7k/8/8/8/8/8/r7/KB6 w - - 0 1", "Kxa2", "1/2-1/2", "insufficient-material"},
    };

    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        Match match = begun(setup_of("chess", "none"), ENDINGS[i][0], ENDINGS[i][1]);
        Verdict verdict;

        assert_result(&match, ENDINGS[i][2], ENDINGS[i][3]);
        assert_false(match_act(&match, SEAT_FIRST, "a3", &verdict));
        assert_string_equal(verdict.refusal, "game-over");
        match_free(&match);
    }
}

TEST(undo_takes_back_the_reply_too_and_refunds_time_but_no_hint)
{
    MatchSetup setup = setup_of("chess", "1+2");

    snprintf(setup.players[SEAT_SECOND].bot, NAME_SIZE, "1");
    Match match = begun(setup, "", "");
    act(&match, 5000, "e4");
    act(&match, 1000, "e5");
    match.hints_used[SEAT_FIRST] = 1;
    act(&match, 7000, "Nf3");
    act(&match, 1000, "Nc6");
    assert_int_equal(match.clocks[SEAT_FIRST], 52000);
    assert_true(match_undo(&match));
    assert_int_equal(match.length, 2);
    assert_int_equal(match.clocks[SEAT_FIRST], 57000);
    assert_int_equal(match.clocks[SEAT_SECOND], 61000);
    assert_int_equal(match_hints_left(&match, SEAT_FIRST), 2);
    assert_true(match_undo(&match));
    assert_false(match_undo(&match));
    assert_int_equal(match.undos_used, 2);
    match_free(&match);
}

TEST(with_two_people_undo_takes_back_one_whole_turn)
{
    Match match = begun(setup_of("superking", "none"), "", "e4 d4 d5");

    assert_true(match_undo(&match));
    assert_int_equal(match_next_seat(&match), SEAT_SECOND);
    assert_true(match_undo(&match));
    assert_int_equal(match.length, 0);
    match_free(&match);
}

TEST(a_turn_of_two_moves_earns_one_increment)
{
    Match match = begun(setup_of("superking", "1+5"), "", "");

    act(&match, 1000, "e4");
    act(&match, 1000, "d4");
    assert_int_equal(match.clocks[SEAT_FIRST], 63000);
    match_free(&match);
}

TEST(the_match_clock_limits_the_first_move_and_each_later_one)
{
    Match match = begun(setup_of("chess", "match"), "", "");
    Verdict verdict;

    assert_int_equal(match_time_left(&match, SEAT_FIRST), 30000);
    act(&match, 29999, "e4");
    assert_int_equal(match_time_left(&match, SEAT_SECOND), 30000);
    act(&match, 0, "e5");
    assert_int_equal(match_time_left(&match, SEAT_FIRST), 60000);
    match.clocks[SEAT_FIRST] = 45000;
    assert_int_equal(match_time_left(&match, SEAT_FIRST), 45000);
    act(&match, 0, "d4");
    assert_true(match_spend(&match, SEAT_SECOND, 60000, &verdict));
    assert_result(&match, "1-0", "timeout");
    match_free(&match);
}

TEST(running_out_of_time_is_a_draw_against_a_bare_king)
{
    Match match = begun(setup_of("chess", "bullet"), "7k/8/8/8/8/8/8/KQ6 w - - 0 1", "");
    Verdict verdict;

    assert_true(match_spend(&match, SEAT_FIRST, 60000, &verdict));
    assert_result(&match, "1/2-1/2", "timeout");
    match_free(&match);
}

TEST(a_late_bid_is_made_by_the_rules_and_loses_no_game)
{
    Match timed = begun(setup_of("bidding", "match"), "", "");
    Match untimed = begun(setup_of("bidding", "none"), "", "");
    Verdict verdict;

    assert_true(match_spend(&timed, SEAT_FIRST, 30000, &verdict));
    assert_string_equal(timed.log[0].text, "7");
    assert_false(match_outcome(&timed).over);
    assert_false(match_spend(&untimed, SEAT_FIRST, 3000000, &verdict));
    match_free(&timed);
    match_free(&untimed);
}

TEST(a_draw_offer_lapses_when_the_other_side_moves)
{
    Match match = begun(setup_of("chess", "none"), "", "");

    match_offer_draw(&match, SEAT_FIRST);
    act(&match, 0, "e4");
    act(&match, 0, "e5");
    match_offer_draw(&match, SEAT_SECOND);
    assert_false(match_outcome(&match).over);
    match_offer_draw(&match, SEAT_FIRST);
    assert_result(&match, "1/2-1/2", "agreement");
    match_free(&match);
}

TEST(clocks_that_make_no_sense_are_refused)
{
    static const char *const BAD[] = {"", "0+5", "-1", "5+", "+3", "5+-1", "5+3+1", "nan", "1e9", "fast"};
    TimeControl control;
    Error error;

    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_false(time_control_parse(BAD[i], &control, &error));
    assert_true(time_control_parse("0.5+1.5", &control, &error));
    assert_int_equal(control.base, 30000);
    assert_int_equal(control.increment, 1500);
}

TEST(a_promoted_pawn_does_not_count_as_captured)
{
    Match match = begun(setup_of("chess", "none"), "r6k/1P6/8/8/8/8/8/K7 w - - 0 1", "bxa8=Q+");
    View view;

    CHESS_RULES.view(match.state, SEAT_FIRST, &view);
    assert_string_equal(view.captured[SEAT_FIRST], "R");
    assert_string_equal(view.captured[SEAT_SECOND], "");
    assert_string_equal(view.banner, "Check!");
    assert_true(view.cells[H8].marks & MARK_CHECK);
    match_free(&match);
}

TEST(the_first_saved_format_is_read_whole_and_written_as_the_second)
{
    TextBuffer text = {0};
    Bytes sample;
    Match match;
    Error error;

    assert_true(file_read_all(SAMPLE, 4096, &sample, &error));
    assert_true(match_read((const char *)sample.data, &match, &error));
    assert_string_equal(fen_of(&chess_record(match.state)->position).text,
                        "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    assert_int_equal(match_hints_left(&match, SEAT_FIRST), 2);
    match_write(&match, &text);
    assert_string_equal(text.data, run_shell("cat " SAMPLE_2)->out);
    match_free(&match);
    assert_true(match_read(text.data, &match, &error));
    text_buffer_free(&text);
    match_free(&match);
    free(sample.data);
}

TEST(a_saved_match_that_is_cut_short_or_has_a_stray_byte_is_refused)
{
    Bytes sample;
    Match match;
    Error error;

    assert_true(file_read_all(SAMPLE, 4096, &sample, &error));
    for (size_t at = 0; at + 1 < sample.size; at++) {
        const uint8_t kept = sample.data[at];

        for (uint8_t byte = 0; byte < 2; byte++) {
            sample.data[at] = byte;
            assert_false(match_read((const char *)sample.data, &match, &error));
            match_free(&match);
        }
        sample.data[at] = kept;
    }
    memcpy(strstr((char *)sample.data, "Nf3"), "Nf5", 3); // NOLINT(bugprone-not-null-terminated-result)
    assert_false(match_read((const char *)sample.data, &match, &error));
    assert_int_equal(error.line, 17);
    match_free(&match);
    free(sample.data);
}

static int64_t stopped_clock(void)
{
    return 0;
}

TEST(a_pair_of_duel_games_shares_its_opening_and_swaps_sides)
{
    const Duel duel = {&CHESS_RULES, {"random", "kids"}, .seed = 5, .cpu_microseconds = stopped_clock};
    DuelTally tally = {0};
    Match games[3];
    Error error;

    for (int i = 0; i < COUNT_OF(games); i++)
        assert_true(duel_play_game(&duel, i, &games[i], &tally, &error));
    for (int i = 0; i < CHESS_RULES.duel_opening_turns; i++)
        assert_string_equal(games[0].log[i].text, games[1].log[i].text);
    assert_int_not_equal(chess_record(games[0].state)->played[4].key,
                         chess_record(games[2].state)->played[4].key);
    assert_string_equal(games[0].setup.players[SEAT_FIRST].bot, "random");
    assert_string_equal(games[1].setup.players[SEAT_SECOND].bot, "random");

    int wins = 0;
    for (int i = 0; i < COUNT_OF(games); i++) {
        wins += match_outcome(&games[i]).winner == (Seat)(i % 2);
        match_free(&games[i]);
    }
    assert_int_equal(tally.wins, wins);
    assert_int_equal(tally.wins + tally.draws + tally.losses, COUNT_OF(games));
}
RUN_TESTS(cmocka_unit_test(chess_ends_at_once_in_every_way_of_the_rules),
          cmocka_unit_test(undo_takes_back_the_reply_too_and_refunds_time_but_no_hint),
          cmocka_unit_test(with_two_people_undo_takes_back_one_whole_turn),
          cmocka_unit_test(a_turn_of_two_moves_earns_one_increment),
          cmocka_unit_test(the_match_clock_limits_the_first_move_and_each_later_one),
          cmocka_unit_test(running_out_of_time_is_a_draw_against_a_bare_king),
          cmocka_unit_test(a_late_bid_is_made_by_the_rules_and_loses_no_game),
          cmocka_unit_test(a_draw_offer_lapses_when_the_other_side_moves),
          cmocka_unit_test(clocks_that_make_no_sense_are_refused),
          cmocka_unit_test(a_promoted_pawn_does_not_count_as_captured),
          cmocka_unit_test(the_first_saved_format_is_read_whole_and_written_as_the_second),
          cmocka_unit_test(a_saved_match_that_is_cut_short_or_has_a_stray_byte_is_refused),
          cmocka_unit_test(a_pair_of_duel_games_shares_its_opening_and_swaps_sides))
