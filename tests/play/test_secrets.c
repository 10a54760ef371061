/* Random games of every variant. A viewer learns nothing of a secret if two rooms that differ only in that
 * secret look the same to it, byte for byte. */
#include "tests/support/testing.h"

#include <string.h>

#include "games/registry.h"
#include "tests/support/rooms.h"

enum { GAMES_A_VARIANT = 3, MOST_ACTIONS = 260 };

static const RoomSettings REMOTE = {.is_remote = true};

static void open_twin(TestRoom *twin, const TestRoom *test)
{
    Error error;

    *twin = (TestRoom){.room = test->room};
    assert_true(match_copy(&twin->match, &test->match, &error));
    twin->room.match = &twin->match;
}

static void assert_look_alike(const TestRoom *a, const TestRoom *b, Seat viewer, bool alike)
{
    TextBuffer first = test_room_seen_by(a, viewer);
    TextBuffer second = test_room_seen_by(b, viewer);

    if (alike)
        assert_string_equal(first.data, second.data);
    else
        assert_string_not_equal(first.data, second.data);
    text_buffer_free(&first);
    text_buffer_free(&second);
}

/* A whole lineup rather than one square of it, so that any two choices leave the same seats awaited. */
static Action random_action(const TestRoom *test, Seat seat, Rng *rng)
{
    static ActionList list;
    Action action;

    test->match.setup.rules->actions(test->match.state, seat, &list);
    /* The last action ends a turn of FutChess, and a match should get to its penalties. */
    if (test->match.setup.rules->surface == SURFACE_PITCH && !match_turn(&test->match).secret &&
        rng_below(rng, 3) == 0)
        return list.items[list.count - 1];
    do
        action = list.items[rng_below(rng, list.count)];
    while (strncmp(action.text, "place", 5) == 0);
    return action;
}

static void assert_choice_is_hidden(const TestRoom *test, Seat seat, Rng *rng)
{
    const Seat other = other_seat(seat);
    const Action choices[2] = {random_action(test, seat, rng), random_action(test, seat, rng)};
    const Action reply = random_action(test, other, rng);
    TestRoom twins[2];

    for (int i = 0; i < 2; i++) {
        open_twin(&twins[i], test);
        assert_string_equal(test_room_send(&twins[i], seat, "act", choices[i].text), "");
    }
    assert_look_alike(&twins[0], &twins[1], other, true);
    assert_look_alike(&twins[0], &twins[1], NO_SEAT, true);
    assert_look_alike(&twins[0], &twins[1], seat, strcmp(choices[0].text, choices[1].text) == 0);
    for (int i = 0; i < 2; i++)
        assert_string_equal(test_room_send(&twins[i], other, "preview", reply.text), "");
    assert_look_alike(&twins[0], &twins[1], other, true);
    test_room_close(&twins[0]);
    test_room_close(&twins[1]);
}

static void assert_dice_are_hidden(const TestRoom *test, Seat seat, const Action *action, Rng *rng)
{
    TestRoom twins[2];

    for (int i = 0; i < 2; i++) {
        open_twin(&twins[i], test);
        twins[i].match.setup.seed = rng_next(rng);
        if (test->match.setup.rules->reseed != NULL)
            test->match.setup.rules->reseed(twins[i].match.state, rng_next(rng));
        assert_string_equal(test_room_send(&twins[i], seat, "preview", action->text), "");
    }
    for (Seat viewer = SEAT_FIRST; viewer <= NO_SEAT; viewer++)
        assert_look_alike(&twins[0], &twins[1], viewer, true);
    test_room_close(&twins[0]);
    test_room_close(&twins[1]);
}

static void assert_only_the_awaited_may_act(TestRoom *test, const Action *action)
{
    static const char *const COMMANDS[] = {"act", "preview", "undo", "draw", "decline", "resign"};
    const int revision = test->room.revision;
    Job job;

    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_string_equal(test_room_send(test, NO_SEAT, COMMANDS[i], action->text), "not-a-player");
    assert_false(room_hint_job(&test->room, NO_SEAT, &job, &test->refusal));
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        if (match_turn(&test->match).awaited[seat])
            continue;
        assert_string_equal(test_room_send(test, seat, "act", action->text), "not-your-turn");
        assert_string_equal(test_room_send(test, seat, "preview", action->text), "not-your-turn");
        assert_false(room_hint_job(&test->room, seat, &job, &test->refusal));
        assert_false(room_handle(&test->room, seat, &(RoomCommand){.kind = COMMAND_HINT}, 0, &test->events,
                                 &test->refusal));
        assert_int_equal(test->match.hints_used[seat], 0);
    }
    assert_int_equal(test->room.revision, revision);
}

/* Returns how many secret choices it checked. */
static int play_and_check(const GameRules *rules, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    TestRoom test;
    int secrets = 0;

    test_room_open(
        &test, (MatchRequest){.variant = rules->name, .two_players = true, .hints = 3, .seed = seed}, REMOTE);
    while (!match_outcome(&test.match).over && test.match.length < MOST_ACTIONS) {
        const Turn turn = match_turn(&test.match);
        const bool both = turn.awaited[SEAT_FIRST] && turn.awaited[SEAT_SECOND];
        const Seat seat = both ? (Seat)rng_below(&rng, SEAT_COUNT) : match_next_seat(&test.match);
        const Action action = random_action(&test, seat, &rng);

        if (both)
            assert_choice_is_hidden(&test, seat, &rng);
        if (test.match.length % 8 == 0)
            assert_dice_are_hidden(&test, seat, &action, &rng);
        assert_only_the_awaited_may_act(&test, &action);
        assert_string_equal(test_room_send(&test, seat, "act", action.text), "");
        secrets += both && strncmp(action.text, "lineup", 6) != 0;
    }
    test_room_close(&test);
    return secrets;
}

TEST(no_viewer_is_told_a_secret_and_no_command_works_from_the_wrong_seat)
{
    int variants_with_secrets = 0;

    for (const GameRules *const *rules = GAMES; *rules != NULL; rules++) {
        int secrets = 0;

        for (uint64_t seed = 1; seed <= GAMES_A_VARIANT; seed++)
            secrets += play_and_check(*rules, seed);
        variants_with_secrets += secrets > 0;
    }
    assert_int_equal(variants_with_secrets, 2); /* bids, and penalties */
}

TEST(the_toss_is_not_told_before_the_lineups_are_in)
{
    TestRoom rooms[8];

    for (int i = 0; i < COUNT_OF(rooms); i++) {
        test_room_open(&rooms[i],
                       (MatchRequest){.variant = "futchess", .two_players = true, .seed = (uint64_t)i},
                       REMOTE);
        test_room_send(&rooms[i], SEAT_FIRST, "act", "attack");
        for (Seat viewer = SEAT_FIRST; viewer <= NO_SEAT; viewer++)
            assert_look_alike(&rooms[0], &rooms[i], viewer, true);
    }
    for (int i = 0; i < COUNT_OF(rooms); i++)
        test_room_close(&rooms[i]);
}

RUN_TESTS(cmocka_unit_test(no_viewer_is_told_a_secret_and_no_command_works_from_the_wrong_seat),
          cmocka_unit_test(the_toss_is_not_told_before_the_lineups_are_in))
