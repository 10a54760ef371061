#include "tests/support/futchess.h"

#include <math.h>
#include <string.h>

#include "games/futchess/futchess.h"
#include "games/futchess/preview.h"
#include "play/match_text.h"

enum { TRIALS = 4000 };

static const char CROWD[] = KEEPERS "Se10 Wh10 Mb9 be13 hf11 mg9 wd11 ball=e10";

/* Four standard deviations, and the half point to which a preview is rounded. */
static void assert_frequency(int count, int trials, double chance)
{
    const double slack = 4 * sqrt(chance * (1 - chance) / trials) + 0.005;

    if (fabs((double)count / trials - chance) > slack)
        fail_msg("%d of %d, where the chance is %.3f", count, trials, chance);
}

/* The percentages that a player reads: the final chance, and then each risk, but not the chance of a shot
 * that may follow. Returns how many. */
static int read_percentages(const char *text, double chances[])
{
    const char *sequel = strstr(text, "A shot from there");
    const char *end = sequel != NULL ? sequel : text + strlen(text);
    int count = 0;

    for (const char *sign = strchr(text, '%'); sign != NULL && sign < end; sign = strchr(sign + 1, '%')) {
        const char *start = sign;

        while (start[-1] != ' ')
            start--;
        chances[count++] = strtod(start, NULL) / 100;
    }
    return count;
}

/* Plays the order for real under many seeds, and finds which hurdle stopped it from what it did. */
static void assert_preview_is_true(const char *position, const char *order)
{
    const Fixture start = fixture_from(position, 0);
    const Attempt attempt = attempt_of(&start.field, order);
    double chances[TEAM_SIZE + 2] = {0};
    int endings[TEAM_SIZE + 2] = {0};
    int left = TRIALS;
    Verdict preview;

    assert_true(fixture_preview(&start, start.field.side, order, &preview, NULL));
    assert_int_equal(read_percentages(preview.text, chances), attempt.check_count + 1);
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        const Roll roll = roll_dice(&start.field, &attempt, seed);
        Fixture played = start;
        Field expected = start.field;

        played.seed = seed;
        act(&played, start.field.side, order);
        roll_carry_out(&expected, &attempt, roll);
        assert_int_equal(field_fingerprint(&played.field), field_fingerprint(&expected));
        endings[roll.cleared]++;
    }
    assert_frequency(endings[attempt.check_count], TRIALS, chances[0]);
    for (int i = 0; i < attempt.check_count; left -= endings[i++])
        assert_frequency(endings[i], left, chances[i + 1]);
}

static void assert_share_held(const char *position, const char *order, CheckKind kind, double share)
{
    const Field field = field_from(position);
    const Attempt attempt = attempt_of(&field, order);
    int stopped = 0;
    int held = 0;

    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        const Roll roll = roll_dice(&field, &attempt, seed);
        Field after = field;

        roll_carry_out(&after, &attempt, roll);
        if (!roll_is_success(&attempt, roll) && attempt.checks[roll.cleared].kind == kind) {
            stopped++;
            held += after.carrier != NOBODY;
        }
    }
    assert_frequency(held, stopped, share);
}

static uint64_t fingerprint_of(const Match *match)
{
    return field_fingerprint(&fixture_of(match->state)->field);
}

TEST(previews_match_the_frequencies_of_the_real_rolls)
{
    assert_preview_is_true(CROWD, "pass h10");
    assert_preview_is_true(CROWD, "pass c14");
    assert_preview_is_true(CROWD, "shoot left");
    assert_preview_is_true(CROWD, "dribble e12");
    assert_preview_is_true(CROWD, "push e10 f11");
    assert_preview_is_true(KEEPERS "Se10 be13 ball=e10 side=away", "tackle");
}

TEST(the_previewed_chance_of_a_shot_is_how_often_the_score_changes)
{
    Fixture start = fixture_from(CROWD, 0);
    double chances[TEAM_SIZE + 2] = {0};
    Verdict preview;
    int goals = 0;

    assert_true(fixture_preview(&start, SEAT_FIRST, "shoot right", &preview, NULL));
    read_percentages(preview.text, chances);
    for (start.seed = 0; start.seed < TRIALS; start.seed++) {
        Fixture played = start;

        act(&played, SEAT_FIRST, "shoot right");
        goals += played.field.goals[SEAT_FIRST];
    }
    assert_frequency(goals, TRIALS, chances[0]);
}

TEST(two_interceptions_in_three_are_controlled_and_half_of_the_saves_caught)
{
    assert_share_held(KEEPERS "Me5 be7 ball=e5", "pass e9", CHECK_INTERCEPTION, 2.0 / 3);
    assert_share_held(KEEPERS "Me13 ball=e13", "shoot centre", CHECK_SAVE, 0.5);
}

TEST(two_tries_in_one_turn_are_rolled_apart)
{
    const Field first = field_from(KEEPERS "Me5 be7 ball=e5");
    const Field second = field_from(KEEPERS "Me5 be7 ball=e5 actions=1");
    const Attempt pass = attempt_of(&first, "pass e9");
    int both = 0;

    for (uint64_t seed = 0; seed < TRIALS; seed++)
        both += roll_is_success(&pass, roll_dice(&first, &pass, seed)) &&
                roll_is_success(&pass, roll_dice(&second, &pass, seed));
    assert_frequency(both, TRIALS, attempt_chance(&pass) * attempt_chance(&pass));
}

TEST(a_preview_gives_the_path_the_cost_who_reacts_and_every_chance)
{
    const Fixture fixture = fixture_from(KEEPERS "We5:4 bf7 ball=e5", 0);
    View view = view_of(&fixture.field);
    Verdict verdict;

    assert_true(fixture_preview(&fixture, SEAT_FIRST, "dribble g7", &verdict, &view));
    assert_string_equal(verdict.text, "Dribble to g7, via f6: 80%. Costs a ball action and 2 of 4 stamina.\n"
                                      "Risks: back f7 tackles 20%.");
    assert_true(view.cells[spot_cell(at("f6"))].marks & MARK_PATH);
    assert_true(view.cells[spot_cell(at("f7"))].marks & MARK_REACTS);
}

TEST(previews_show_the_dribble_bonus_before_and_after_the_dribble)
{
    Field field = field_from(KEEPERS "We9 ball=e9");
    const Field last_action = field_from(KEEPERS "We9 ball=e9 actions=1");
    const Attempt dribble = attempt_of(&field, "dribble e10");
    const Attempt plain_shot = attempt_of(&field, "shoot centre");

    /* At a side zone: 69% on target, and the keeper dives one square to save 9%. */
    assert_contains(preview_words(&field, &dribble).text, "A shot from there, with the dribble bonus: 63%.");
    assert_null(strstr(preview_words(&last_action, &dribble).text, "bonus"));
    assert_null(strstr(preview_words(&field, &plain_shot).text, "bonus"));
    succeed(&field, "dribble e10");

    const Attempt shot = attempt_of(&field, "shoot");
    assert_contains(preview_words(&field, &shot).text, "63% to score, with the dribble bonus.");
}

TEST(a_preview_names_a_marker_who_will_follow)
{
    Field field = field_from(KEEPERS "Be6 we7 ball=a12");

    succeed(&field, "mark e6 e7; end");

    const Attempt move = attempt_of(&field, "e7 h7");
    assert_contains(preview_words(&field, &move).text, "Followed from e6");
}

TEST(a_preview_of_a_pass_into_space_says_who_can_collect_it)
{
    const Field field = field_from(KEEPERS "ba11 Me7 Wg10 Sg13 ball=e7");
    const Attempt near = attempt_of(&field, "pass g12");
    const Attempt far = attempt_of(&field, "pass a3");

    assert_contains(preview_words(&field, &near).text, "You can collect it from g10. Offside: g13.");
    assert_contains(preview_words(&field, &far).text, "You cannot collect it this turn.");
}

TEST(undo_and_resume_do_not_reroll_the_dice)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        MatchSetup setup = {.rules = &FUTCHESS_RULES, .seed = seed};
        TextBuffer saved = {0};
        Match match;
        Match resumed;
        Verdict verdict;
        Error error;

        snprintf(setup.position, sizeof setup.position, "%s", CROWD);
        assert_true(match_begin(&match, &setup, &error));
        match_write(&match, &saved);
        assert_true(match_act(&match, SEAT_FIRST, "pass h10", &verdict) &&
                    match_act(&match, SEAT_FIRST, "e1 e2", &verdict));

        const uint64_t first_time = fingerprint_of(&match);
        assert_true(match_undo(&match));
        assert_true(match_act(&match, SEAT_FIRST, "e1 e2", &verdict) &&
                    match_act(&match, SEAT_FIRST, "pass h10", &verdict));
        assert_int_equal(fingerprint_of(&match), first_time);

        assert_true(match_read(text_buffer_text(&saved), &resumed, &error));
        assert_true(match_act(&resumed, SEAT_FIRST, "pass h10", &verdict) &&
                    match_act(&resumed, SEAT_FIRST, "e1 e2", &verdict));
        assert_int_equal(fingerprint_of(&resumed), first_time);
        match_free(&match);
        match_free(&resumed);
        text_buffer_free(&saved);
    }
}
RUN_TESTS(cmocka_unit_test(previews_match_the_frequencies_of_the_real_rolls),
          cmocka_unit_test(the_previewed_chance_of_a_shot_is_how_often_the_score_changes),
          cmocka_unit_test(two_interceptions_in_three_are_controlled_and_half_of_the_saves_caught),
          cmocka_unit_test(two_tries_in_one_turn_are_rolled_apart),
          cmocka_unit_test(a_preview_gives_the_path_the_cost_who_reacts_and_every_chance),
          cmocka_unit_test(previews_show_the_dribble_bonus_before_and_after_the_dribble),
          cmocka_unit_test(a_preview_names_a_marker_who_will_follow),
          cmocka_unit_test(a_preview_of_a_pass_into_space_says_who_can_collect_it),
          cmocka_unit_test(undo_and_resume_do_not_reroll_the_dice))
