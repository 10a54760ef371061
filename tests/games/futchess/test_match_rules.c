#include "tests/support/futchess.h"

#include <string.h>

#include "games/futchess/futchess.h"
#include "games/futchess/referee.h"
#include "play/match.h"

#define OPEN_GOAL "Ke1 Se13 ka15 sa9 ball=e13 "

static View view_for(const Fixture *fixture, Seat viewer)
{
    View view;

    FUTCHESS_RULES.view((const GameState *)fixture, viewer, &view);
    return view;
}

static int players_in(const View *view)
{
    int count = 0;

    for (Cell cell = 0; cell < SPOT_COUNT; cell++)
        count += view->cells[cell].owner != NO_SEAT;
    return count;
}

static Fixture at_penalties(uint64_t seed)
{
    Fixture fixture = fixture_from("turn=15", seed);

    succeed(&fixture.field, "end; end");
    return fixture;
}

/* Each letter is a penalty that is scored (g) or missed. */
static Field after_penalties(const char *results)
{
    Field field = at_penalties(0).field;

    for (; *results != '\0'; results++) {
        assert_int_equal(field.period, PERIOD_PENALTIES);
        referee_record_penalty(&field, *results == 'g');
    }
    return field;
}

TEST(a_team_is_a_fixed_keeper_and_eight_players_whose_lines_give_their_roles)
{
    Fixture fixture = fixture_from(NULL, 1);

    act(&fixture, SEAT_FIRST, "a3 b3 a4 a5 a6 a7 b7 e7");
    act(&fixture, SEAT_SECOND, "lineup a13 b13 a12 a11 a10 a9 b9 e9");

    Field *field = &fixture.field;
    assert_int_equal(field->team_size[SEAT_FIRST], 9);
    assert_int_equal(field->team_size[SEAT_SECOND], 9);
    assert_true(player_on(field, "e1")->role == KEEPER && player_on(field, "e15")->role == KEEPER);
    assert_true(player_on(field, "a3")->role == BACK && player_on(field, "a13")->role == BACK);
    assert_true(player_on(field, "a4")->role == HOLDER && player_on(field, "a12")->role == HOLDER);
    assert_true(player_on(field, "a5")->role == MIDFIELDER && player_on(field, "a11")->role == MIDFIELDER);
    assert_true(player_on(field, "a6")->role == WINGER && player_on(field, "a10")->role == WINGER);
    assert_true(player_on(field, "a7")->role == STRIKER && player_on(field, "a9")->role == STRIKER);
}

TEST(a_lineup_keeps_to_the_five_lines_and_to_eight_players)
{
    static const char *const WRONG[] = {"e1", "e2", "e8", "z3", "sideways", "", "a3 b3 c3 d3 e3 f3 g3 h3 i3"};
    Fixture fixture = fixture_from(NULL, 1);
    Verdict verdict;

    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(fixture_apply(&fixture, SEAT_FIRST, WRONG[i], &verdict));
        assert_string_equal(verdict.refusal, "bad-lineup");
        assert_int_equal(fixture.lineups[SEAT_FIRST].count, 0);
    }
}

TEST(players_are_placed_and_taken_off_square_by_square)
{
    Fixture fixture = fixture_from(NULL, 1);

    act(&fixture, SEAT_SECOND, "place e9");
    act(&fixture, SEAT_SECOND, "c3 d13");
    assert_string_equal(act(&fixture, SEAT_SECOND, "e9").action, "lineup c13 d13");
    assert_true(fixture_awaits(&fixture, SEAT_SECOND));
    assert_string_equal(act(&fixture, SEAT_SECOND, "c13 d13").action, "clear");
}

TEST(every_preset_is_a_whole_lineup)
{
    for (int i = 0; i < PRESET_COUNT; i++) {
        Fixture fixture = fixture_from(NULL, 1);

        act(&fixture, SEAT_FIRST, PRESETS[i].name);
        act(&fixture, SEAT_SECOND, PRESETS[i].name);
        assert_int_equal(fixture.field.period, PERIOD_PLAY);
    }
}

TEST(lineups_are_chosen_blind)
{
    Fixture fixture = fixture_from(NULL, 1);
    Turn turn;

    FUTCHESS_RULES.turn((const GameState *)&fixture, &turn);
    assert_true(turn.secret && turn.awaited[SEAT_FIRST] && turn.awaited[SEAT_SECOND]);
    assert_string_equal(act(&fixture, SEAT_FIRST, "attack").text, "Home has chosen a lineup.");

    const View own = view_for(&fixture, SEAT_FIRST);
    const View other = view_for(&fixture, SEAT_SECOND);
    const View onlooker = view_for(&fixture, NO_SEAT);
    assert_int_equal(players_in(&own), 9);
    assert_int_equal(players_in(&other), 1);
    assert_int_equal(players_in(&onlooker), 0);
    assert_int_equal(fixture.field.team_size[SEAT_FIRST], 0);
}

TEST(roles_can_be_compared_while_choosing_and_in_the_guide)
{
    const Fixture fixture = fixture_from(NULL, 1);
    const View view = view_for(&fixture, SEAT_FIRST);
    const RulesPage *page = FUTCHESS_GUIDE;

    assert_contains(view.notes[1], "striker     6/2 Finishing");
    assert_contains(view.notes[5], "back        2/6 Intercept");
    while (strcmp(page->topic, "roles") != 0)
        page++;
    for (Role role = KEEPER; role < ROLE_COUNT; role++) {
        char row[64];

        snprintf(row, sizeof row, "%c %-11s %d/%-2d  %d   %d", ROLES[role].letter, ROLES[role].name,
                 ROLES[role].depth + 1, PITCH_ROWS - ROLES[role].depth,
                 NUMBERS_BY_VERSION[RULES_VERSION].ratings[role].offence,
                 NUMBERS_BY_VERSION[RULES_VERSION].ratings[role].defence);
        assert_contains(page->text, row);
    }
}

TEST(the_toss_is_fair)
{
    int home = 0;

    for (uint64_t seed = 0; seed < 4000; seed++)
        home += fixture_from(NULL, seed).field.opener == SEAT_FIRST;
    assert_in_range(home, 1880, 2120);
}

TEST(each_team_has_fifteen_turns_and_more_goals_wins)
{
    Field field = field_from("score=0-1");
    int turns[SEAT_COUNT] = {0};

    while (field.period == PERIOD_PLAY) {
        turns[field.side]++;
        succeed(&field, "end");
    }
    assert_int_equal(turns[SEAT_FIRST], 15);
    assert_int_equal(turns[SEAT_SECOND], 15);
    assert_int_equal(referee_winner(&field), SEAT_SECOND);
    assert_refused(&field, "end", "game-over");
}

TEST(a_turn_ends_by_itself_after_sixty_seconds)
{
    Match match;
    Verdict verdict;
    Error error;

    assert_true(
        match_begin(&match, &(MatchSetup){.rules = &FUTCHESS_RULES, .position = "side=home"}, &error));
    assert_false(match_spend(&match, SEAT_FIRST, 30000, &verdict));
    assert_true(match_act(&match, SEAT_FIRST, "b6 b7", &verdict));
    assert_false(match_spend(&match, SEAT_FIRST, 29999, &verdict));
    assert_true(match_spend(&match, SEAT_FIRST, 1, &verdict));
    assert_false(match_outcome(&match).over);
    assert_int_equal(match_next_seat(&match), SEAT_SECOND);
    assert_int_equal(match_time_left(&match, SEAT_SECOND), 60000);
    match_free(&match);
}

TEST(a_lead_of_three_wins_at_once)
{
    Field three = field_from(OPEN_GOAL "score=3-1");
    Field two = field_from(OPEN_GOAL "score=2-1");

    succeed(&three, "shoot");
    succeed(&two, "shoot");
    assert_int_equal(referee_winner(&three), SEAT_FIRST);
    assert_int_equal(two.period, PERIOD_PLAY);
}

TEST(a_goal_ends_the_turn_and_the_team_that_conceded_kicks_off)
{
    Field field = field_from(OPEN_GOAL);

    succeed(&field, "shoot");
    assert_int_equal(field.goals[SEAT_FIRST], 1);
    assert_int_equal(field.turns_played, 1);
    assert_int_equal(field.side, SEAT_SECOND);
    assert_true(has_ball(&field, "e8") && field_possession(&field) == SEAT_SECOND);
    assert_true(field_awaits_kickoff(&field));
    assert_int_equal(player_on(&field, "e7")->role, STRIKER);
    assert_int_equal(player_on(&field, "e15")->role, KEEPER);
}

TEST(the_kicker_cannot_move_first_but_others_can)
{
    Field field = field_from("side=home");

    assert_refused(&field, "move e8 e7", "kickoff");
    assert_refused(&field, "dribble d8", "kickoff");
    assert_refused(&field, "route e8 e12", "has-ball");
    succeed(&field, "b6 b7; end; end");
    assert_refused(&field, "dribble d8", "kickoff");
}

TEST(the_kickoff_is_a_pass_or_a_shot_and_counts_as_a_ball_action)
{
    Field passed = field_from("side=home");
    Field shot = field_from("side=home");

    succeed(&passed, "pass c5; e8 d8");
    stumble(&shot, "shoot", CHECK_AIM, false);
    assert_int_equal(passed.ball_actions, 1);
    assert_int_equal(shot.ball_actions, 1);
}

TEST(the_kicker_cannot_touch_the_ball_again_until_someone_else_has)
{
    Field field = field_from("side=home");

    succeed(&field, "pass d7");
    assert_refused(&field, "move e8 d7", "second-touch");
    succeed(&field, "end; end");
    assert_refused(&field, "move e8 d7", "second-touch");
    succeed(&field, "move c5 d7; pass d8; move e8 d8");
    assert_true(has_ball(&field, "d8"));
}

TEST(a_deflection_is_a_touch_that_frees_the_kicker)
{
    Field field = field_from("side=home");
    const PlayerId kicker = field.carrier;

    stumble(&field, "pass e10", CHECK_INTERCEPTION, false);
    assert_true(field_may_collect(&field, kicker));
}

TEST(a_level_score_goes_to_three_penalties_each)
{
    const Field all_six = after_penalties("ggggg-");
    const Field out_of_reach = after_penalties("g-g-");
    const Field still_open = after_penalties("g--g-");

    assert_int_equal(referee_winner(&all_six), SEAT_FIRST);
    assert_int_equal(referee_winner(&out_of_reach), SEAT_FIRST);
    assert_int_equal(still_open.period, PERIOD_PENALTIES);
}

TEST(sudden_death_is_settled_in_pairs)
{
    const Field half_a_pair = after_penalties("gggggg--g");
    const Field whole_pair = after_penalties("gggggg---g");

    assert_int_equal(half_a_pair.period, PERIOD_PENALTIES);
    assert_int_equal(referee_winner(&whole_pair), SEAT_SECOND);
}

TEST(a_penalty_choice_stays_secret_until_both_have_chosen)
{
    Fixture left = at_penalties(1);
    Fixture right = at_penalties(1);
    Verdict previews[2];

    assert_true(fixture_preview(&left, SEAT_FIRST, "left", &previews[0], NULL));
    assert_true(fixture_preview(&right, SEAT_FIRST, "right", &previews[1], NULL));
    assert_string_equal(previews[0].text, previews[1].text);
    assert_string_equal(act(&left, SEAT_FIRST, "left").text, act(&right, SEAT_FIRST, "right").text);
    assert_int_equal(field_fingerprint(&left.field), field_fingerprint(&right.field));
    assert_false(fixture_apply(&left, SEAT_FIRST, "right", &previews[0]));
}

TEST(a_penalty_is_scored_nine_times_in_ten_or_one_in_four_if_guessed)
{
    int unguessed = 0;
    int guessed = 0;

    for (uint64_t seed = 0; seed < 2000; seed++) {
        Fixture wrong_way = at_penalties(seed);

        act(&wrong_way, SEAT_FIRST, "d");

        /* The keeper faces the other way, so column d is on its right. */
        Fixture right_way = wrong_way;
        act(&wrong_way, SEAT_SECOND, "dive left");
        act(&right_way, SEAT_SECOND, "dive right");
        unguessed += wrong_way.field.shootout.scored[SEAT_FIRST];
        guessed += right_way.field.shootout.scored[SEAT_FIRST];
    }
    assert_in_range(unguessed, 1750, 1850);
    assert_in_range(guessed, 430, 570);
}
RUN_TESTS(cmocka_unit_test(a_team_is_a_fixed_keeper_and_eight_players_whose_lines_give_their_roles),
          cmocka_unit_test(a_lineup_keeps_to_the_five_lines_and_to_eight_players),
          cmocka_unit_test(players_are_placed_and_taken_off_square_by_square),
          cmocka_unit_test(every_preset_is_a_whole_lineup), cmocka_unit_test(lineups_are_chosen_blind),
          cmocka_unit_test(roles_can_be_compared_while_choosing_and_in_the_guide),
          cmocka_unit_test(the_toss_is_fair),
          cmocka_unit_test(each_team_has_fifteen_turns_and_more_goals_wins),
          cmocka_unit_test(a_turn_ends_by_itself_after_sixty_seconds),
          cmocka_unit_test(a_lead_of_three_wins_at_once),
          cmocka_unit_test(a_goal_ends_the_turn_and_the_team_that_conceded_kicks_off),
          cmocka_unit_test(the_kicker_cannot_move_first_but_others_can),
          cmocka_unit_test(the_kickoff_is_a_pass_or_a_shot_and_counts_as_a_ball_action),
          cmocka_unit_test(the_kicker_cannot_touch_the_ball_again_until_someone_else_has),
          cmocka_unit_test(a_deflection_is_a_touch_that_frees_the_kicker),
          cmocka_unit_test(a_level_score_goes_to_three_penalties_each),
          cmocka_unit_test(sudden_death_is_settled_in_pairs),
          cmocka_unit_test(a_penalty_choice_stays_secret_until_both_have_chosen),
          cmocka_unit_test(a_penalty_is_scored_nine_times_in_ten_or_one_in_four_if_guessed))
