#include "tests/support/futchess.h"

#include "tests/support/rooms.h"

static void assert_shows(const char *position, const char *preview, const char *part)
{
    TestRoom test;

    test_room_open(&test, (MatchRequest){.variant = "futchess", .position = position, .two_players = true},
                   (RoomSettings){0});
    assert_string_equal(test_room_send(&test, SEAT_FIRST, "preview", preview), "");

    TextBuffer seen = test_room_seen_by(&test, SEAT_FIRST);
    assert_contains(seen.data, part);
    text_buffer_free(&seen);
    test_room_close(&test);
}

/* Tries the order with a fresh field, stopped at its last check or not at all. */
static void record(Scoresheet *sheet, const char *position, const char *order, bool works)
{
    const Field field = field_from(position);
    const Attempt attempt = attempt_of(&field, order);

    scoresheet_add_order(sheet, &field, &attempt, (Roll){.cleared = attempt.check_count - !works});
}

TEST(the_view_has_the_chance_of_each_order_with_a_roll)
{
    /* 85, + 10 for Passing, - 3 for each of three squares beyond the first. */
    assert_shows(KEEPERS "Me5 Ma5 ball=e5", "end", "\"pass e5 a5\": 0.86");
    /* 35 + 5 * (6 - 4). */
    assert_shows(KEEPERS "Be5 me6 ball=e6", "end", "\"chances\": {\"tackle e5 e6\": 0.45}");
}

TEST(a_pass_into_space_shows_who_can_collect_it)
{
    assert_shows(
        KEEPERS "Me5 Wa5 ball=e5", "pass a8",
        "{\"kind\": \"collects\", \"seat\": 0, \"symbol\": \"W\", \"from\": \"a5\", \"to\": \"a8\"}");
}

TEST(a_dribble_shows_the_shot_that_could_follow_it)
{
    assert_shows("Ke1 ka15 Se12 ball=e12", "dribble e14", "\"shot_after\": 95");
    assert_shows("Ke1 ka15 Se12 ball=e12 actions=1", "dribble e14", "\"shot_after\": 0");
}

TEST(the_scoresheet_credits_each_deed_to_the_team_that_did_it)
{
    Scoresheet sheet = {0};
    const TeamTally expected[SEAT_COUNT] = {{.shots = 2, .passes = 2, .good_passes = 1, .tackles = 1},
                                            {.tackles = 1, .saves = 1}};

    record(&sheet, KEEPERS "Me5 Ma5 ball=e5", "pass a5", true);
    record(&sheet, KEEPERS "Me5 Ma5 ball=e5", "pass a5", false);
    record(&sheet, KEEPERS "Be5 me6 ball=e6", "tackle", true);
    record(&sheet, KEEPERS "Be5 me6 ball=e6", "tackle", false);
    record(&sheet, KEEPERS "Me5 bf7 ball=e5", "dribble e6", false);
    record(&sheet, KEEPERS "We13 ball=e13", "shoot e15", false);
    record(&sheet, KEEPERS "We13 ball=e13 turn=7", "shoot e15", true);
    assert_memory_equal(sheet.teams, expected, sizeof expected);
    assert_int_equal(sheet.scorer_count, 1);
    assert_memory_equal(sheet.scorers, (&(Scorer){SEAT_FIRST, WINGER, 7}), sizeof(Scorer));
}

TEST(the_scoresheet_lists_the_penalties_in_order)
{
    Fixture fixture = fixture_from("turn=15", 1);

    succeed(&fixture.field, "end; end");
    for (int taken = 0; taken < 4; taken++) {
        const Seat taker = fixture.field.side;
        const int before = fixture.field.shootout.scored[taker];

        act(&fixture, SEAT_FIRST, "centre");
        act(&fixture, SEAT_SECOND, taken < 2 ? "centre" : "left");
        assert_int_equal(fixture.scoresheet.penalty_count, taken + 1);
        assert_int_equal(fixture.scoresheet.penalties[taken], fixture.field.shootout.scored[taker] - before);
    }
}
RUN_TESTS(cmocka_unit_test(the_view_has_the_chance_of_each_order_with_a_roll),
          cmocka_unit_test(a_pass_into_space_shows_who_can_collect_it),
          cmocka_unit_test(a_dribble_shows_the_shot_that_could_follow_it),
          cmocka_unit_test(the_scoresheet_credits_each_deed_to_the_team_that_did_it),
          cmocka_unit_test(the_scoresheet_lists_the_penalties_in_order))
