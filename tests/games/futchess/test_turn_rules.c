#include "tests/support/futchess.h"

#include "games/futchess/preview.h"
#include "games/futchess/walking.h"

static unsigned marks_on(const Field *field, const char *square)
{
    return view_of(field).cells[spot_cell(at(square))].marks;
}

static bool has_route(Field *field, const char *square)
{
    return spot_exists(player_on(field, square)->route);
}

TEST(players_act_in_any_order_and_may_split_their_range)
{
    Field field = field_from(KEEPERS "Ma5 Mi5 ball=e12");

    succeed(&field, "a5 a6; i5 h6; a6 b7; h6 h7");
    assert_int_equal(player_on(&field, "b7")->stamina, 4);
    assert_refused(&field, "move b7 b8", "too-far");
}

TEST(a_player_moves_two_squares_and_a_sprinter_three)
{
    Field field = field_from(KEEPERS "Ma5 Wi5 ball=e12");

    assert_refused(&field, "move a5 a8", "too-far");
    assert_refused(&field, "move i5 i9", "too-far");
    succeed(&field, "move a5 c7; move i5 i8");
    assert_int_equal(player_on(&field, "i8")->stamina, 3);
}

TEST(a_move_needs_the_stamina_and_a_free_way)
{
    const Field field = field_from(KEEPERS "Me5:1 Ma1 ba2 bb2 bb1 ball=e12");

    assert_refused(&field, "move e5 e7", "tired");
    assert_refused(&field, "move a1 a2", "occupied");
    assert_refused(&field, "move a1 a3", "blocked");
    assert_refused(&field, "move a2 a3", "not-yours");
    assert_refused(&field, "move c7 c8", "no-player");
}

TEST(a_player_recovers_one_when_its_own_turn_starts_and_a_relentless_one_two)
{
    Field field = field_from(KEEPERS "Ma5:2 Hb5:2 Hc5:5 ma9:2 ball=e12");

    succeed(&field, "end");
    assert_int_equal(player_on(&field, "a5")->stamina, 2);
    assert_int_equal(player_on(&field, "a9")->stamina, 3);
    succeed(&field, "end");
    assert_int_equal(player_on(&field, "a5")->stamina, 3);
    assert_int_equal(player_on(&field, "b5")->stamina, 4);
    assert_int_equal(player_on(&field, "c5")->stamina, 6);
    assert_int_equal(player_on(&field, "a9")->stamina, 3);
}

TEST(winning_or_losing_the_ball_does_not_end_the_turn)
{
    Field field = field_from(KEEPERS "Me5 Me9 me7 ba13 ball=e5");

    stumble(&field, "pass e9", CHECK_INTERCEPTION, true);
    assert_true(has_ball(&field, "e7") && field.side == SEAT_FIRST);
    succeed(&field, "tackle e9 e7; pass e5");
    assert_true(has_ball(&field, "e5") && field.side == SEAT_FIRST);
}

TEST(a_turn_has_two_ball_actions)
{
    Field field = field_from(KEEPERS "Me9 Mc9 ball=e9");

    succeed(&field, "pass c9; pass e9");
    assert_refused(&field, "pass c9", "no-ball-actions");
    assert_refused(&field, "shoot", "no-ball-actions");
    assert_refused(&field, "dribble e10", "no-ball-actions");
    succeed(&field, "end; end");
    assert_int_equal(field.ball_actions, 2);
}

TEST(a_ball_action_is_spent_even_if_it_fails)
{
    const Field start = field_from(KEEPERS "Me9 Ma9 bf11 ball=e9");
    Field pass = start;
    Field shot = start;
    Field dribble = start;

    stumble(&pass, "pass a9", CHECK_AIM, false);
    stumble(&shot, "shoot", CHECK_AIM, false);
    stumble(&dribble, "dribble e10", CHECK_TACKLE, false);
    assert_true(pass.ball_actions == 1 && shot.ball_actions == 1 && dribble.ball_actions == 1);
}

TEST(a_dribble_is_charged_once_a_player_a_turn)
{
    Field alone = field_from(KEEPERS "We5 ball=e5 actions=1");
    Field pair = field_from(KEEPERS "We5 Wa5 ball=e5");

    succeed(&alone, "dribble e6; dribble e7; move e7 e8");
    assert_true(has_ball(&alone, "e8"));
    assert_int_equal(player_on(&alone, "e8")->stamina, 3);
    succeed(&pair, "dribble e6; pass a5");
    assert_refused(&pair, "dribble a6", "no-ball-actions");
}

TEST(moves_tackles_and_collecting_are_free)
{
    Field loose = field_from(KEEPERS "Me5 Ma5 ball=e7 actions=0");
    Field held = field_from(KEEPERS "Me5 me7 ball=e7");

    succeed(&loose, "a5 a7; collect");
    assert_true(has_ball(&loose, "e7"));
    succeed(&held, "tackle");
    assert_int_equal(held.ball_actions, 2);
}

TEST(a_route_advances_at_the_end_of_each_own_turn_until_it_arrives)
{
    Field field = field_from(KEEPERS "Ma3 ball=i12");

    succeed(&field, "route a3 a8");
    assert_true(has_route(&field, "a3"));
    succeed(&field, "end");
    assert_int_equal(player_on(&field, "a5")->stamina, 4);
    succeed(&field, "end");
    assert_true(has_route(&field, "a5"));
    succeed(&field, "end; end; end");
    assert_false(has_route(&field, "a8"));
}

TEST(a_route_uses_only_the_movement_and_stamina_that_are_left)
{
    Field field = field_from(KEEPERS "Ma3 Wi3:1 ball=e12");

    succeed(&field, "a3 a4; route a4 a12; route i3 i12; end");
    assert_true(has_route(&field, "a5"));
    assert_int_equal(player_on(&field, "i4")->stamina, 0);
}

TEST(a_route_goes_round_players_and_waits_when_blocked)
{
    Field round = field_from(KEEPERS "Me3 md4 me4 mf4 ball=i12");
    Field taken = field_from(KEEPERS "Ma3 ma9 ball=i12");
    Field walled = field_from(KEEPERS "Ma1:0 ba2 bb2 bc1 ball=i12");

    succeed(&round, "route e3 e5; end; end; end");
    assert_int_equal(player_on(&round, "e5")->stamina, 6 - 4 + 1);
    succeed(&taken, "route a3 a7; end; a9 a7; end; end; end; end");
    assert_true(has_route(&taken, "a6"));
    succeed(&taken, "a7 b8; end; end");
    assert_false(has_route(&taken, "a7"));
    succeed(&walled, "route a1 a8; end; c1 b1; end; end");
    assert_true(has_route(&walled, "a1"));
}

TEST(a_route_can_be_cancelled_or_replaced)
{
    Field field = field_from(KEEPERS "Ma3 Mi3 ball=e12");

    assert_refused(&field, "cancel a3", "nothing-set");
    succeed(&field, "route a3 a9; cancel a3; route i3 i9; route i3 c3; end");
    assert_false(has_route(&field, "a3"));
    assert_true(has_route(&field, "g3"));
}

TEST(a_manual_move_gaining_the_ball_or_a_goal_ends_a_route)
{
    Field field = field_from("Ke1 ka15 Se12 Sc12 Ma3 Mi3 ball=e12");

    succeed(&field, "route a3 a9; route c12 c3; route i3 i9; a3 b3; pass c12");
    assert_false(has_route(&field, "b3"));
    assert_false(has_route(&field, "c12"));
    assert_true(has_route(&field, "i3"));
    succeed(&field, "shoot");
    FOR_TEAM(id, &field, SEAT_FIRST)
    assert_false(spot_exists(field.players[id].route));
}

TEST(a_route_is_for_an_off_ball_player_and_an_empty_square)
{
    const Field field = field_from(KEEPERS "Me5 Ma3 ma9 ball=e5");

    assert_refused(&field, "route e5 e12", "has-ball");
    assert_refused(&field, "route a3 a9", "occupied");
}

TEST(a_route_shows_its_path_and_the_turns_it_will_take)
{
    Field field = field_from(KEEPERS "Ma3:3 ball=i12");
    const Attempt route = attempt_of(&field, "a3 a9");

    /* Two squares, then two with the last stamina, then one a turn. */
    assert_contains(preview_words(&field, &route).text, "via a4 a5 a6 a7 a8. It takes 4 turns");
    succeed(&field, "a3 a9");
    assert_true(marks_on(&field, "a6") & MARK_ROUTE);
    assert_true(marks_on(&field, "a9") & MARK_ROUTE_END);
    succeed(&field, "end; end; end; end; end");
    assert_true(has_route(&field, "a8"));
    succeed(&field, "end; end");
    assert_false(has_route(&field, "a9"));
}

TEST(a_tackler_walks_next_to_the_carrier_and_pays_one_more)
{
    Field field = field_from(KEEPERS "Be5 Be12 Bc8:1 me8 ma9 ball=e8");

    assert_refused(&field, "tackle e12 e8", "too-far");
    assert_refused(&field, "tackle c8 e8", "tired");
    assert_refused(&field, "tackle c8 a9", "not-carrier");
    succeed(&field, "tackle e5 e8");
    assert_true(has_ball(&field, "e7"));
    assert_int_equal(player_on(&field, "e7")->stamina, 3);
}

TEST(a_player_tackles_once_a_turn)
{
    Field field = field_from(KEEPERS "Be7 Be9 me8 ball=e8");

    stumble(&field, "tackle e7 e8", CHECK_RESISTANCE, false);
    assert_true(has_ball(&field, "e8"));
    assert_refused(&field, "tackle e7 e8", "once-a-turn");
    stumble(&field, "tackle e9 e8", CHECK_RESISTANCE, false);
    succeed(&field, "end; end; tackle e7 e8");
}

TEST(a_push_moves_an_opponent_without_the_ball_one_square_back_once_a_turn)
{
    Field field = field_from(KEEPERS "Me7 mf8 md7 me8 me6 me5 ball=e8");

    assert_refused(&field, "push e7 e8", "is-carrier");
    assert_refused(&field, "push e7 e6", "no-room");
    assert_refused(&field, "push e7 e5", "not-adjacent");
    succeed(&field, "push e7 f8");
    assert_int_equal(player_on(&field, "g9")->stamina, 6);
    assert_int_equal(player_on(&field, "e7")->stamina, 5);
    assert_refused(&field, "push e7 d7", "once-a-turn");
}

TEST(a_marker_follows_with_the_movement_and_stamina_it_kept)
{
    Field fresh = field_from(KEEPERS "Be6 we7 ball=a12");
    Field moved = field_from(KEEPERS "Be5 we7 ball=a12");
    Field tired = field_from(KEEPERS "Be6:1 we7 ball=a12");

    succeed(&fresh, "mark e6 e7; end; e7 h7");
    assert_int_equal(player_on(&fresh, "g7")->stamina, 4);
    succeed(&moved, "e5 e6; mark e6 e7; end; e7 h7");
    assert_int_equal(player_on(&moved, "f7")->stamina, 4);
    succeed(&tired, "mark e6 e7; end; e7 h7");
    assert_int_equal(player_on(&tired, "f7")->stamina, 0);
}

TEST(a_mark_lasts_one_opposing_turn_and_needs_movement_left)
{
    Field field = field_from(KEEPERS "Be6 Ba3 we7 ball=a12");

    succeed(&field, "a3 a5");
    assert_refused(&field, "mark a5 e7", "too-far");
    succeed(&field, "mark e6 e7; end; end; end; e7 h7");
    assert_int_equal(player_on(&field, "e6")->stamina, 6);
}

TEST(two_squares_alone_are_read_as_the_order_that_fits)
{
    static const struct {
        const char *text;
        OrderKind kind;
    } CASES[] = {
        {"e9 e10", ORDER_DRIBBLE}, {"E9-A5", ORDER_PASS},   {"e9b11", ORDER_PASS}, {"e9 d15", ORDER_SHOOT},
        {"a5 to a7", ORDER_MOVE},  {"a5 a12", ORDER_ROUTE}, {"a5 b5", ORDER_PUSH}, {"a5 e15", ORDER_MARK},
    };
    const Field field = field_from(KEEPERS "Se9 Ma5 mb5 ball=e9");

    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(attempt_of(&field, CASES[i].text).order.kind, CASES[i].kind);
}

TEST(what_cannot_be_read_is_refused)
{
    static const char *const TEXTS[] = {"",      "pass",     "pas e5",     "e9 j3",  "e9 e16",
                                        "e9 e0", "a1 a2 a3", "pass shoot", "end e5", "\xff\x1b"};
    const Field field = field_from(KEEPERS "Se9 ball=e9");

    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_refused(&field, TEXTS[i], "unreadable");
}
RUN_TESTS(cmocka_unit_test(players_act_in_any_order_and_may_split_their_range),
          cmocka_unit_test(a_player_moves_two_squares_and_a_sprinter_three),
          cmocka_unit_test(a_move_needs_the_stamina_and_a_free_way),
          cmocka_unit_test(a_player_recovers_one_when_its_own_turn_starts_and_a_relentless_one_two),
          cmocka_unit_test(winning_or_losing_the_ball_does_not_end_the_turn),
          cmocka_unit_test(a_turn_has_two_ball_actions),
          cmocka_unit_test(a_ball_action_is_spent_even_if_it_fails),
          cmocka_unit_test(a_dribble_is_charged_once_a_player_a_turn),
          cmocka_unit_test(moves_tackles_and_collecting_are_free),
          cmocka_unit_test(a_route_advances_at_the_end_of_each_own_turn_until_it_arrives),
          cmocka_unit_test(a_route_uses_only_the_movement_and_stamina_that_are_left),
          cmocka_unit_test(a_route_goes_round_players_and_waits_when_blocked),
          cmocka_unit_test(a_route_can_be_cancelled_or_replaced),
          cmocka_unit_test(a_manual_move_gaining_the_ball_or_a_goal_ends_a_route),
          cmocka_unit_test(a_route_is_for_an_off_ball_player_and_an_empty_square),
          cmocka_unit_test(a_route_shows_its_path_and_the_turns_it_will_take),
          cmocka_unit_test(a_tackler_walks_next_to_the_carrier_and_pays_one_more),
          cmocka_unit_test(a_player_tackles_once_a_turn),
          cmocka_unit_test(a_push_moves_an_opponent_without_the_ball_one_square_back_once_a_turn),
          cmocka_unit_test(a_marker_follows_with_the_movement_and_stamina_it_kept),
          cmocka_unit_test(a_mark_lasts_one_opposing_turn_and_needs_movement_left),
          cmocka_unit_test(two_squares_alone_are_read_as_the_order_that_fits),
          cmocka_unit_test(what_cannot_be_read_is_refused))
