#include "tests/support/futchess.h"

#define BACK_LINE KEEPERS "ba11 "

static unsigned marks_on(const Field *field, const char *square)
{
    return view_of(field).cells[spot_cell(at(square))].marks;
}

/* 0 if there is no such hurdle. */
static int risk_of(const char *position, const char *order, CheckKind kind)
{
    const Field field = field_from(position);
    const Attempt attempt = attempt_of(&field, order);

    for (int i = 0; i < attempt.check_count; i++) {
        if (attempt.checks[i].kind == kind)
            return attempt.checks[i].risk;
    }
    return 0;
}

/* Away's keeper has caught a shot, and Home is still to play. */
static Field after_a_catch(void)
{
    Field field = field_from(KEEPERS "Se13 Sd14 ba13 ball=e13");

    stumble(&field, "shoot centre", CHECK_SAVE, true);
    return field;
}

TEST(the_chances_follow_the_table_in_the_manual)
{
    assert_int_equal(risk_of(KEEPERS "We5 ball=e5", "pass e9", CHECK_AIM), 100 - (85 + 2 - 3 * 3));
    assert_int_equal(risk_of(KEEPERS "We5 he7 ball=e5", "pass e9", CHECK_INTERCEPTION), 45);
    assert_int_equal(risk_of(KEEPERS "Me5 hf7 ball=e5", "pass e9", CHECK_INTERCEPTION), 15 + 5);
    assert_int_equal(risk_of(KEEPERS "We9 be11 ball=e9", "shoot centre", CHECK_BLOCK), 30 + 5);
    assert_int_equal(risk_of(KEEPERS "We9 bf11 ball=e9", "shoot centre", CHECK_BLOCK), 10 + 5);
    assert_int_equal(risk_of(KEEPERS "We11 ball=e11", "shoot left", CHECK_AIM),
                     100 - (100 + 4 - 4 * 11 - 10));
    assert_int_equal(risk_of(KEEPERS "We11 ball=e11", "shoot centre", CHECK_SAVE), 40 + 4 + 10);
    assert_int_equal(risk_of(KEEPERS "Wd11 ball=d11", "shoot left", CHECK_SAVE), 40 + 4 + 10 - 15);
    assert_int_equal(risk_of(KEEPERS "We5 bf7 ball=e5", "dribble e6", CHECK_TACKLE), 15 + 5);
    assert_int_equal(risk_of(KEEPERS "Be5 we6 ball=e6", "tackle", CHECK_RESISTANCE), 100 - (35 + 5));
    assert_int_equal(risk_of(KEEPERS "Se5 me6 ball=a1", "push e5 e6", CHECK_RESISTANCE), 100 - (60 + 10));
}

TEST(a_specialty_adds_ten_points)
{
    assert_int_equal(risk_of(KEEPERS "We5 be7 ball=e5", "pass e9", CHECK_INTERCEPTION), 45 + 5 + 10);
    assert_int_equal(risk_of(KEEPERS "Me5 ball=e5", "pass e9", CHECK_AIM), 100 - (85 - 3 * 3 + 10));
    assert_int_equal(risk_of(KEEPERS "Se11 ball=e11", "shoot centre", CHECK_AIM),
                     100 - (100 + 8 - 4 * 11 + 10));
}

TEST(a_dribble_adds_thirty_to_the_aim_and_takes_thirty_off_the_save)
{
    Field field = field_from(KEEPERS "We9 ball=e9");

    succeed(&field, "dribble e10");

    const Attempt shot = attempt_of(&field, "shoot centre");
    assert_int_equal(shot.check_count, 2);
    assert_int_equal(shot.checks[0].risk, 100 - (100 + 4 - 5 * 11 + 30));
    assert_int_equal(shot.checks[1].risk, 40 + 4 + 10 - 30);
}

TEST(the_dribble_bonus_is_only_for_the_dribbler_and_only_in_that_turn)
{
    Field waited = field_from(KEEPERS "We9 ball=e9");
    Field ran = field_from(KEEPERS "We9 Ma9 ball=a9");
    const int plain_miss = 100 - (100 + 4 - 5 * 11);

    succeed(&waited, "dribble e10; end; end");
    succeed(&ran, "pass e10; e9 e10");
    assert_int_equal(attempt_of(&waited, "shoot centre").checks[0].risk, plain_miss);
    assert_int_equal(attempt_of(&ran, "shoot centre").checks[0].risk, plain_miss);
}

TEST(no_chance_is_below_five_or_above_ninety_five)
{
    assert_int_equal(risk_of(KEEPERS "Se14 ball=e14", "shoot centre", CHECK_AIM), 5);
    assert_int_equal(risk_of(KEEPERS "Se5 sf7 ball=e5", "dribble e6", CHECK_TACKLE), 5);
}

TEST(a_pass_carries_eight_squares_and_a_shot_seven)
{
    Field field = field_from(KEEPERS "Me7 ball=e7");

    assert_refused(&field, "shoot", "out-of-range");
    assert_refused(&field, "shoot e7 e1", "not-goal");
    succeed(&field, "pass a15");
    field = field_from(KEEPERS "Me6 ball=e6");
    assert_refused(&field, "pass a15", "out-of-range");
}

TEST(a_missed_pass_lands_beside_its_target_and_a_missed_shot_by_the_goal)
{
    Field pass = field_from(KEEPERS "Me9 Ma5 ball=e9");
    Field shot = pass;

    stumble(&pass, "pass a5", CHECK_AIM, false);
    stumble(&shot, "shoot centre", CHECK_AIM, false);
    assert_true(pass.carrier == NOBODY && spot_distance(pass.ball, at("a5")) == 1);
    assert_true(shot.carrier == NOBODY && spot_distance(shot.ball, at("e15")) == 1);
}

TEST(stepping_into_a_pass_costs_stamina_and_standing_in_it_does_not)
{
    Field field = field_from(KEEPERS "Me3 Me9 md4 me7 ba13 ball=e3");

    succeed(&field, "pass e9");
    assert_int_equal(player_on(&field, "e4")->stamina, 5);
    assert_int_equal(player_on(&field, "e7")->stamina, 6);
}

TEST(a_reaction_that_moves_needs_the_stamina)
{
    assert_int_equal(risk_of(KEEPERS "Me3 md5:0 ball=e3", "pass e9", CHECK_INTERCEPTION), 0);
    assert_int_not_equal(risk_of(KEEPERS "Me3 md5:1 ball=e3", "pass e9", CHECK_INTERCEPTION), 0);
    assert_int_not_equal(risk_of(KEEPERS "Me3 me5:0 ball=e3", "pass e9", CHECK_INTERCEPTION), 0);
    assert_int_equal(risk_of(KEEPERS "Me3 mc5 ball=e3", "pass e9", CHECK_INTERCEPTION), 0);
}

TEST(a_defender_whom_the_ball_never_reaches_does_not_move)
{
    Field field = field_from(KEEPERS "Me3 me4 md7 ball=e3");

    stumble(&field, "pass e9", CHECK_INTERCEPTION, true);
    assert_int_equal(player_on(&field, "d7")->stamina, 6);
}

TEST(an_uncontrolled_interception_and_a_block_leave_the_ball_loose)
{
    Field pass = field_from(KEEPERS "Me9 me11 ball=e9");
    Field shot = pass;

    stumble(&pass, "pass e13", CHECK_INTERCEPTION, false);
    stumble(&shot, "shoot centre", CHECK_BLOCK, false);
    assert_true(pass.carrier == NOBODY && spot_distance(pass.ball, at("e11")) == 1);
    assert_true(shot.carrier == NOBODY && spot_distance(shot.ball, at("e11")) == 1);
    assert_int_equal(roll_held_in_six(&(Field){0}, CHECK_BLOCK), 0);
}

TEST(a_shot_must_be_on_target_then_pass_the_blocks_then_beat_the_keeper)
{
    const Field field = field_from(KEEPERS "Se9 be13 me11 ball=e9");
    const Attempt shot = attempt_of(&field, "shoot centre");

    assert_int_equal(shot.check_count, 4);
    assert_int_equal(shot.checks[0].kind, CHECK_AIM);
    assert_true(shot.checks[1].kind == CHECK_BLOCK && spot_is(shot.checks[1].spot, at("e11")));
    assert_true(shot.checks[2].kind == CHECK_BLOCK && spot_is(shot.checks[2].spot, at("e13")));
    assert_int_equal(shot.checks[3].kind, CHECK_SAVE);
}

TEST(the_keeper_saves_only_inside_its_own_area)
{
    assert_int_not_equal(risk_of("Ke1 ke13 Se9 ball=e9", "shoot centre", CHECK_SAVE), 0);
    assert_int_equal(risk_of("Ke1 ke12 Se9 ball=e9", "shoot centre", CHECK_SAVE), 0);
    assert_int_not_equal(risk_of("Ke1 ke12 Se9 ball=e9", "shoot centre", CHECK_BLOCK), 0);
    assert_int_equal(risk_of("Ke1 kb15 Sd9 ball=d9", "shoot left", CHECK_SAVE), 0);
}

TEST(a_dive_is_paid_in_stamina)
{
    Field field = field_from("Ke1 kf15:3 Sd11 ball=d11");

    stumble(&field, "shoot left", CHECK_SAVE, true);
    assert_true(has_ball(&field, "d15"));
    assert_int_equal(player_on(&field, "d15")->stamina, 1);
    assert_int_equal(risk_of("Ke1 kf15:1 Sd11 ball=d11", "shoot left", CHECK_SAVE), 0);
}

TEST(standing_on_the_goal_line_does_not_make_a_shot_unstoppable)
{
    assert_int_not_equal(risk_of(KEEPERS "Sd15 ball=d15", "shoot left", CHECK_SAVE), 0);
    assert_int_not_equal(risk_of(KEEPERS "Sd14 Sd15 ball=d14", "shoot left", CHECK_SAVE), 0);
}

TEST(each_opponent_passed_gets_one_automatic_tackle)
{
    Field field = field_from(KEEPERS "We5 md6 mf6 me9 ball=e5");

    assert_int_equal(attempt_of(&field, "dribble e6").check_count, 2);
    succeed(&field, "dribble e6");
    assert_int_equal(attempt_of(&field, "dribble e7").check_count, 0);
    stumble(&field, "dribble e8", CHECK_TACKLE, false);
    assert_true(has_ball(&field, "e9"));
}

TEST(a_dribble_takes_the_safest_of_the_shortest_ways)
{
    const Field field = field_from(KEEPERS "Me5 bf5 ball=e5");
    const Attempt dribble = attempt_of(&field, "dribble e7");

    assert_true(spot_is(dribble.way.spots[0], at("d6")));
    assert_int_equal(dribble.check_count, 0);
}

TEST(a_player_beyond_the_ball_and_the_second_last_defender_cannot_be_passed_to)
{
    Field field = field_from(BACK_LINE "Me9 Sg12 Sc11 ball=e9");

    assert_refused(&field, "pass g12", "offside");
    succeed(&field, "pass c11");
}

TEST(nobody_is_offside_in_its_own_half_or_on_the_halfway_line)
{
    Field field = field_from(KEEPERS "ba3 Me5 Sg8 Sc9 ball=e5");

    assert_refused(&field, "pass c9", "offside");
    succeed(&field, "pass g8");
}

TEST(the_keeper_counts_as_one_of_the_last_two_defenders)
{
    Field field = field_from("Ke1 ki9 ba14 bb10 Me9 Sg11 ball=e9");

    assert_refused(&field, "pass g11", "offside");
}

TEST(offside_works_the_same_for_away)
{
    Field field = field_from(KEEPERS "Ba5 me7 sg4 sc5 ball=e7 side=away");

    assert_refused(&field, "pass g4", "offside");
    succeed(&field, "pass c5");
}

TEST(sideways_and_backward_passes_are_always_allowed)
{
    Field field = field_from(BACK_LINE "Se13 Sg13 Sc12 ball=e13");
    Field square = field_from(BACK_LINE "Se12 Sg13 ball=e12");

    succeed(&field, "pass g13; pass c12");
    succeed(&square, "pass g12; g13 g12");
    assert_true(has_ball(&square, "g12"));
}

TEST(an_offside_player_cannot_collect_until_someone_else_has_controlled_the_ball)
{
    Field field = field_from(BACK_LINE "Me9 Sg13 Wg10 ball=e9");

    succeed(&field, "pass g12");
    assert_refused(&field, "move g13 g12", "was-offside");
    succeed(&field, "end; end");
    assert_refused(&field, "move g13 g12", "was-offside");
    succeed(&field, "move g10 g12; pass h12; move g13 h12");
    assert_true(has_ball(&field, "h12"));
}

TEST(a_deflection_does_not_free_an_offside_player)
{
    Field field = field_from(KEEPERS "be11 Me9 Sg12 ball=e9");

    stumble(&field, "pass e13", CHECK_INTERCEPTION, false);
    assert_refused(&field, "move g12", "was-offside");
}

TEST(a_ball_that_reaches_an_offside_player_stays_loose)
{
    const Field start = field_from(BACK_LINE "Me9 Sg13 ball=e9");
    const Attempt pass = attempt_of(&start, "pass g12");

    for (uint32_t bounce = 0; bounce < 64; bounce++) {
        Field field = start;

        roll_carry_out(&field, &pass, (Roll){0, false, bounce});
        assert_int_equal(field.carrier, NOBODY);
        assert_true(field_is_empty(&field, field.ball));
    }
}

TEST(the_pitch_shows_the_offside_line_and_who_is_beyond_it)
{
    const Field field = field_from(BACK_LINE "Me9 Sg12 Sc11 ball=e9");

    assert_int_equal(view_of(&field).attacker, SEAT_FIRST);
    assert_int_equal(view_of(&field).offside_row, at("a11").row);
    assert_true(marks_on(&field, "g12") & MARK_OFFSIDE);
    assert_false(marks_on(&field, "c11") & MARK_OFFSIDE);
}

TEST(a_catch_visibly_protects_the_keeper_from_tackles_and_pushes)
{
    const Field field = after_a_catch();

    assert_true(marks_on(&field, "e15") & MARK_PROTECTED);
    assert_refused(&field, "tackle d14 e15", "protected");
    assert_refused(&field, "push d14 e15", "protected");
}

TEST(an_interception_a_tackle_or_a_pickup_in_the_area_protects_too)
{
    Field interception = field_from("Ke1 ke13 Se11 ball=e11");
    Field tackle = field_from(KEEPERS "se3 ball=e3");
    Field reaction = field_from(KEEPERS "Se13 ball=e13");
    Field pickup = field_from(KEEPERS "ball=e3");

    stumble(&interception, "pass e14", CHECK_INTERCEPTION, true);
    succeed(&tackle, "tackle");
    stumble(&reaction, "dribble e14", CHECK_TACKLE, false);
    succeed(&pickup, "collect");
    assert_true(interception.keeper_protected && tackle.keeper_protected);
    assert_true(reaction.keeper_protected && pickup.keeper_protected);
}

TEST(a_team_mates_pass_a_parry_or_a_pickup_outside_the_area_does_not_protect)
{
    Field to_feet = field_from(KEEPERS "Be4 ball=e4");
    Field into_space = to_feet;
    Field parry = field_from(KEEPERS "Se13 ball=e13");
    Field fumble = field_from("Ke1 ke13 Se11 ball=e11");
    Field outside = field_from("Ke3 ke15 ball=e4");

    succeed(&to_feet, "pass e1");
    succeed(&into_space, "pass e2; e1 e2");
    stumble(&parry, "shoot", CHECK_SAVE, false);
    stumble(&fumble, "pass e14", CHECK_INTERCEPTION, false);
    succeed(&outside, "collect");
    assert_false(to_feet.keeper_protected || into_space.keeper_protected || outside.keeper_protected);
    assert_false(parry.keeper_protected || fumble.keeper_protected);
    assert_int_equal(parry.carrier, NOBODY);
}

TEST(protection_lasts_for_one_opposing_turn)
{
    Field caught = after_a_catch();
    Field collected = field_from(KEEPERS "se4 ball=e2");

    succeed(&caught, "end; end; tackle d14 e15");
    succeed(&collected, "collect; end");
    assert_refused(&collected, "tackle", "protected");
    succeed(&collected, "end; end; tackle");
}

TEST(protection_ends_on_losing_the_ball_or_leaving_the_area)
{
    Field passed = field_from(KEEPERS "Ba3 ball=e2");
    Field left = field_from("Ke3 ke15 se5 ball=d3");

    succeed(&passed, "collect; pass a3; pass e2");
    assert_false(passed.keeper_protected);
    succeed(&left, "collect");
    assert_int_equal(attempt_of(&left, "dribble d4").check_count, 1);
    succeed(&left, "dribble d4");
    assert_false(left.keeper_protected);
}

TEST(a_protected_keeper_is_not_tackled_as_it_dribbles_in_the_area)
{
    Field field = field_from(KEEPERS "se4 ball=e2");

    succeed(&field, "collect; dribble e3");
    assert_true(field.keeper_protected);
    assert_int_equal(field.players[field.carrier].challengers, 0);
}
RUN_TESTS(cmocka_unit_test(the_chances_follow_the_table_in_the_manual),
          cmocka_unit_test(a_specialty_adds_ten_points),
          cmocka_unit_test(a_dribble_adds_thirty_to_the_aim_and_takes_thirty_off_the_save),
          cmocka_unit_test(the_dribble_bonus_is_only_for_the_dribbler_and_only_in_that_turn),
          cmocka_unit_test(no_chance_is_below_five_or_above_ninety_five),
          cmocka_unit_test(a_pass_carries_eight_squares_and_a_shot_seven),
          cmocka_unit_test(a_missed_pass_lands_beside_its_target_and_a_missed_shot_by_the_goal),
          cmocka_unit_test(stepping_into_a_pass_costs_stamina_and_standing_in_it_does_not),
          cmocka_unit_test(a_reaction_that_moves_needs_the_stamina),
          cmocka_unit_test(a_defender_whom_the_ball_never_reaches_does_not_move),
          cmocka_unit_test(an_uncontrolled_interception_and_a_block_leave_the_ball_loose),
          cmocka_unit_test(a_shot_must_be_on_target_then_pass_the_blocks_then_beat_the_keeper),
          cmocka_unit_test(the_keeper_saves_only_inside_its_own_area),
          cmocka_unit_test(a_dive_is_paid_in_stamina),
          cmocka_unit_test(standing_on_the_goal_line_does_not_make_a_shot_unstoppable),
          cmocka_unit_test(each_opponent_passed_gets_one_automatic_tackle),
          cmocka_unit_test(a_dribble_takes_the_safest_of_the_shortest_ways),
          cmocka_unit_test(a_player_beyond_the_ball_and_the_second_last_defender_cannot_be_passed_to),
          cmocka_unit_test(nobody_is_offside_in_its_own_half_or_on_the_halfway_line),
          cmocka_unit_test(the_keeper_counts_as_one_of_the_last_two_defenders),
          cmocka_unit_test(offside_works_the_same_for_away),
          cmocka_unit_test(sideways_and_backward_passes_are_always_allowed),
          cmocka_unit_test(an_offside_player_cannot_collect_until_someone_else_has_controlled_the_ball),
          cmocka_unit_test(a_deflection_does_not_free_an_offside_player),
          cmocka_unit_test(a_ball_that_reaches_an_offside_player_stays_loose),
          cmocka_unit_test(the_pitch_shows_the_offside_line_and_who_is_beyond_it),
          cmocka_unit_test(a_catch_visibly_protects_the_keeper_from_tackles_and_pushes),
          cmocka_unit_test(an_interception_a_tackle_or_a_pickup_in_the_area_protects_too),
          cmocka_unit_test(a_team_mates_pass_a_parry_or_a_pickup_outside_the_area_does_not_protect),
          cmocka_unit_test(protection_lasts_for_one_opposing_turn),
          cmocka_unit_test(protection_ends_on_losing_the_ball_or_leaving_the_area),
          cmocka_unit_test(a_protected_keeper_is_not_tackled_as_it_dribbles_in_the_area))
