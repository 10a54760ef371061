#include "tests/support/testing.h"

#include <string.h>

#include "play/match_text.h"
#include "play/points.h"
#include "tests/support/rooms.h"

static const RoomSettings LOCAL = {0};
static const RoomSettings REMOTE = {.is_remote = true};

static MatchRequest two_players(const char *variant, const char *position)
{
    return (MatchRequest){
        .variant = variant, .position = position, .two_players = true, .hints = UNLIMITED_HINTS, .seed = 1};
}

static void act(TestRoom *test, Seat seat, const char *text)
{
    if (test_room_send(test, seat, "act", text)[0] != '\0')
        fail_msg("'%s' was refused: %s", text, test->refusal.text);
}

static const char *last_action(const TestRoom *test)
{
    return test->match.log[test->match.length - 1].text;
}

static void assert_sees(const TestRoom *test, Seat viewer, const char *part)
{
    TextBuffer seen = test_room_seen_by(test, viewer);

    assert_contains(seen.data, part);
    text_buffer_free(&seen);
}

TEST(a_flag_falls_at_the_time_that_the_tick_named)
{
    MatchRequest request = two_players("chess", NULL);
    TestRoom test;

    request.clock = "1+2";
    test_room_open(&test, request, REMOTE);
    test.now = 10000;
    act(&test, SEAT_FIRST, "e4");
    assert_int_equal(room_tick(&test.room, 15000, &test.events), 70000);
    test.now = 20000;
    assert_sees(&test, NO_SEAT, "\"clocks\": [52000, 50000]");
    test.now = 70000;
    assert_string_equal(test_room_send(&test, SEAT_SECOND, "act", "e5"), "game-over");
    assert_sees(&test, NO_SEAT, "{\"kind\": \"ended\", \"number\": 3, \"seat\": 0");
    assert_string_equal(match_outcome(&test.match).cause, "timeout");
    test_room_close(&test);
}

TEST(both_bids_run_out_together_at_two_devices_and_in_turn_at_one)
{
    MatchRequest request = two_players("bidding", NULL);

    request.clock = "5";
    for (int remote = 0; remote < 2; remote++) {
        TestRoom test;

        test_room_open(&test, request, remote ? REMOTE : LOCAL);
        room_tick(&test.room, 30000, &test.events);
        assert_int_equal(test.match.length, 1 + remote);
        assert_string_equal(last_action(&test), "7");
        assert_int_equal(test.match.clocks[SEAT_SECOND], remote ? 270000 : 300000);
        test_room_close(&test);
    }
}

TEST(one_late_tick_ends_every_overdue_turn)
{
    TestRoom test;

    test_room_open(&test, two_players("futchess", "side=home"), REMOTE);
    assert_int_equal(room_tick(&test.room, 190000, &test.events), 240000);
    assert_int_equal(test.match.length, 3);
    test_room_close(&test);
}

TEST(a_takeback_between_devices_needs_consent_and_goes_back_to_the_askers_turn)
{
    TestRoom test;

    test_room_open(&test, two_players("chess", NULL), REMOTE);
    assert_string_equal(test_room_send(&test, SEAT_FIRST, "undo", NULL), "nothing-to-undo");
    act(&test, SEAT_FIRST, "e4");
    act(&test, SEAT_SECOND, "e5");
    assert_string_equal(test_room_send(&test, SEAT_FIRST, "undo", NULL), "");
    assert_string_equal(test_room_send(&test, SEAT_FIRST, "undo", NULL), "already-asked");
    assert_string_equal(test_room_send(&test, SEAT_SECOND, "decline", NULL), "");
    assert_int_equal(test.match.length, 2);
    test_room_send(&test, SEAT_FIRST, "undo", NULL);
    test_room_send(&test, SEAT_SECOND, "undo", NULL);
    assert_int_equal(test.match.length, 0);
    test_room_close(&test);
}

TEST(the_first_of_two_moves_is_taken_back_at_will_even_where_undo_is_forbidden)
{
    TestRoom test;

    test_room_open(&test, two_players("superking", NULL),
                   (RoomSettings){.is_remote = true, .forbids_undo = true});
    act(&test, SEAT_FIRST, "e4");
    assert_string_equal(test_room_send(&test, SEAT_SECOND, "undo", NULL), "no-undo");
    assert_string_equal(test_room_send(&test, SEAT_FIRST, "undo", NULL), "");
    assert_int_equal(test.match.length + test.match.undos_used, 0);
    act(&test, SEAT_FIRST, "e4,d4");
    assert_string_equal(test_room_send(&test, SEAT_FIRST, "undo", NULL), "no-undo");
    test_room_close(&test);
}

TEST(a_bots_answer_is_refused_once_the_game_has_moved_on)
{
    TestRoom test;
    RoomCommand answer;
    Error error;
    Job job;

    test_room_open(&test, (MatchRequest){.level = "random"}, LOCAL);
    assert_false(room_bot_job(&test.room, &job));
    act(&test, SEAT_FIRST, "e4");
    assert_true(room_bot_job(&test.room, &job));

    GameBot *bot = job_create_bot(&test.match, job.seat, &error);
    job_run(&job, &test.match, bot, &answer);
    test.match.setup.rules->bot_destroy(bot);
    test_room_send(&test, SEAT_FIRST, "undo", NULL);
    act(&test, SEAT_FIRST, "d4");
    assert_false(room_handle(&test.room, job.seat, &answer, 0, &test.events, &test.refusal));
    assert_string_equal(test.refusal.code, "stale");
    test_room_close(&test);
}

TEST(moves_are_read_as_people_say_them)
{
    static const char *const SAID[][2] = {
        {"knight to f3", "Nf3"},
        {"Move the knight on g1 to h3.", "Nh3"},
        {"pawn to a4", "a4"},
        {"a2 to a3", "a3"},
        {"bishop takes pawn on g7", "Bxg7"},
        {"castle queenside", "O-O-O"},
        {"pawn to b8 knight", "b8=N"},
        {"play Kf1", "Kf1"},
    };

    for (int i = 0; i < COUNT_OF(SAID); i++) {
        TestRoom test;

        test_room_open(&test, two_players("chess", "4k3/1P4p1/8/8/8/8/PB6/R3K1N1 w Q"), LOCAL);
        assert_string_equal(test_room_send(&test, SEAT_FIRST, "act", "knight to f4"), "wrong-shape");
        assert_string_equal(test_room_send(&test, SEAT_FIRST, "act", "knight to the moon"), "unreadable");
        act(&test, SEAT_FIRST, SAID[i][0]);
        assert_string_equal(last_action(&test), SAID[i][1]);
        test_room_close(&test);
    }
}

TEST(every_games_hint_can_be_typed_back_as_it_was_printed)
{
    static const char *const STARTS[][2] = {{"chess", NULL},
                                            {"superking", NULL},
                                            {"bidding", NULL},
                                            {"futchess", NULL},
                                            {"futchess", "side=home"}};

    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        char typed[COMMAND_TEXT_SIZE];
        TestRoom test;

        test_room_open(&test, two_players(STARTS[i][0], STARTS[i][1]), LOCAL);
        snprintf(typed, sizeof typed, "Hint: %.1000s", test_room_hint(&test, SEAT_FIRST));

        const Verdict hint = *test.room.hints[SEAT_FIRST];
        act(&test, SEAT_FIRST, typed);
        assert_true(strcmp(test.match.log[0].text, hint.action) == 0 ||
                    strcmp(hint.action, "lineup balanced") == 0);
        if (STARTS[i][1] != NULL && !test.events.items[test.events.count - 1].verdict.effect.was_stopped)
            assert_int_equal(test.match.length, hint.effect.shift_count + 1); /* and the end of the turn */
        test_room_close(&test);
    }
}

TEST(a_hint_stays_in_view_for_its_own_seat_until_the_turn_is_over)
{
    TestRoom test;

    test_room_open(&test, two_players("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w"), REMOTE);
    test_room_hint(&test, SEAT_FIRST);
    test_room_send(&test, SEAT_FIRST, "act", "Ra9");
    assert_sees(&test, SEAT_FIRST, "\"hint\": {\"action\": \"Ra8#\"");
    assert_sees(&test, SEAT_FIRST, "\"symbol\": \"R\", \"from\": \"a1\", \"to\": \"a8\"");
    assert_sees(&test, SEAT_SECOND, "\"hint\": null");
    act(&test, SEAT_FIRST, "Kd1");
    assert_sees(&test, SEAT_FIRST, "\"hint\": null");
    test_room_close(&test);
}

TEST(an_event_says_what_moved_and_what_was_taken)
{
    TestRoom test;

    test_room_open(&test, two_players("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6"), LOCAL);
    act(&test, SEAT_FIRST, "exd6");
    assert_sees(&test, NO_SEAT,
                "[{\"kind\": \"move\", \"seat\": 0, \"symbol\": \"P\", \"from\": \"e5\", \"to\": \"d6\"}, "
                "{\"kind\": \"capture\", \"seat\": 1, \"symbol\": \"P\", \"from\": \"d5\", \"to\": null}]");
    test_room_close(&test);
}

static uint64_t counting_dice(void)
{
    static uint64_t count;

    return ++count;
}

TEST(a_game_with_fresh_dice_for_each_action_is_saved_whole)
{
    int goals = 0;

    for (int i = 0; i < 20; i++) {
        TextBuffer text = {0};
        TestRoom test;
        Match read;
        Error error;
        View views[2];

        test_room_open(&test, two_players("futchess", "Ke1 Se11 ke15 ball=e11"),
                       (RoomSettings){.fresh_dice = counting_dice});
        act(&test, SEAT_FIRST, "shoot");
        goals += !test.events.items[0].verdict.effect.was_stopped;
        match_write(&test.match, &text);
        assert_true(match_read(text.data, &read, &error));
        read.setup.rules->view(read.state, NO_SEAT, &views[0]);
        read.setup.rules->view(test.match.state, NO_SEAT, &views[1]);
        assert_string_equal(views[0].standing[SEAT_FIRST], views[1].standing[SEAT_FIRST]);
        text_buffer_free(&text);
        match_free(&read);
        test_room_close(&test);
    }
    assert_in_range(goals, 1, 19);
}

static int points_for_winning(MatchRequest request)
{
    TestRoom test;

    request.side = "white";
    test_room_open(&test, request, LOCAL);
    room_end(&test.room, ENDING_RESIGNATION, SEAT_SECOND, &test.events);

    const int points = match_points(&test.match);
    test_room_close(&test);
    return points;
}

TEST(points_come_only_from_the_usual_start_and_a_rating_counts_as_its_level)
{
    assert_int_equal(points_for_winning((MatchRequest){.level = "5"}), 5);
    assert_int_equal(points_for_winning((MatchRequest){.elo = 3200}), 5);
    assert_int_equal(points_for_winning((MatchRequest){.elo = 1599}), 2);
    assert_int_equal(points_for_winning((MatchRequest){.variant = "bidding", .level = "hard"}), 3);
    assert_int_equal(
        points_for_winning((MatchRequest){.level = "5", .position = "6k1/5ppp/8/8/8/8/8/R3K3 w"}), 0);
    assert_int_equal(points_for_winning((MatchRequest){.variant = "superking", .moves = "e4,d4 f6"}), 0);
}

RUN_TESTS(cmocka_unit_test(a_flag_falls_at_the_time_that_the_tick_named),
          cmocka_unit_test(both_bids_run_out_together_at_two_devices_and_in_turn_at_one),
          cmocka_unit_test(one_late_tick_ends_every_overdue_turn),
          cmocka_unit_test(a_takeback_between_devices_needs_consent_and_goes_back_to_the_askers_turn),
          cmocka_unit_test(the_first_of_two_moves_is_taken_back_at_will_even_where_undo_is_forbidden),
          cmocka_unit_test(a_bots_answer_is_refused_once_the_game_has_moved_on),
          cmocka_unit_test(moves_are_read_as_people_say_them),
          cmocka_unit_test(every_games_hint_can_be_typed_back_as_it_was_printed),
          cmocka_unit_test(a_hint_stays_in_view_for_its_own_seat_until_the_turn_is_over),
          cmocka_unit_test(an_event_says_what_moved_and_what_was_taken),
          cmocka_unit_test(a_game_with_fresh_dice_for_each_action_is_saved_whole),
          cmocka_unit_test(points_come_only_from_the_usual_start_and_a_rating_counts_as_its_level))
