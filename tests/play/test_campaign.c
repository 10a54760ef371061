#include "tests/support/testing.h"

#include <string.h>

#include "play/campaign.h"

static Match begun(int index)
{
    Match match;
    Error error;

    assert_true(campaign_begin(&CAMPAIGN[index], 1, &match, &error));
    return match;
}

TEST(every_stage_starts_a_game_against_a_stronger_opponent_than_the_last)
{
    for (int i = 0; i < CAMPAIGN_STAGES; i++) {
        Match match = begun(i);
        Error error;
        GameBot *bot =
            match.setup.rules->bot_create(match.setup.players[other_seat(CAMPAIGN[i].seat)].bot, 1, &error);

        assert_non_null(bot);
        assert_false(match_outcome(&match).over);
        assert_false(match_is_bot(&match, CAMPAIGN[i].seat));
        for (int earlier = 0; earlier < i; earlier++) {
            assert_true(CAMPAIGN[i].elo > CAMPAIGN[earlier].elo);
            assert_string_not_equal(CAMPAIGN[i].key, CAMPAIGN[earlier].key);
            assert_string_not_equal(CAMPAIGN[i].place, CAMPAIGN[earlier].place);
        }
        match.setup.rules->bot_destroy(bot);
        match_free(&match);
    }
}

TEST(a_win_earns_one_star_and_one_more_each_for_no_hints_and_no_undo)
{
    Match match = begun(0);

    assert_int_equal(campaign_stars(&CAMPAIGN[0], &match), 0);
    match_end(&match, ENDING_RESIGNATION, SEAT_SECOND);
    assert_int_equal(campaign_stars(&CAMPAIGN[0], &match), 3);
    match.hints_used[SEAT_FIRST] = 2;
    assert_int_equal(campaign_stars(&CAMPAIGN[0], &match), 2);
    assert_true(match_undo(&match));
    match_end(&match, ENDING_RESIGNATION, SEAT_SECOND);
    assert_int_equal(campaign_stars(&CAMPAIGN[0], &match), 1);
    assert_true(match_undo(&match));
    match_end(&match, ENDING_RESIGNATION, SEAT_FIRST);
    assert_int_equal(campaign_stars(&CAMPAIGN[0], &match), 0);
    match_free(&match);
}

TEST(a_stage_opens_only_when_all_before_it_are_won)
{
    assert_int_equal(campaign_frontier((int[CAMPAIGN_STAGES]){0}), 0);
    assert_int_equal(campaign_frontier((int[CAMPAIGN_STAGES]){3, 1, 0, 2}), 2);
    assert_contains(run_shell("\"$LUFT\" campaign 2")->err, "win stage 1 first");
    assert_contains(run_shell("\"$LUFT\" campaign 15")->err, "from 1 to 14");
}

TEST(an_unfinished_stage_is_taken_up_again_unless_it_is_restarted)
{
    assert_contains(run_shell("echo Ra4 | \"$LUFT\" campaign")->out, "luft campaign 1");
    assert_contains(run_shell("echo moves | \"$LUFT\" campaign")->out, "1. Ra4");
    assert_null(strstr(run_shell("echo moves | \"$LUFT\" campaign --restart")->out, "1. Ra4"));
}

TEST(losing_opens_nothing)
{
    assert_contains(run_shell("printf 'resign\\nyes\\n' | \"$LUFT\" campaign --restart")->out, "Result: 0-1");
    assert_int_equal(run_shell("\"$LUFT\" campaign 2")->code, 2);
}

RUN_TESTS(cmocka_unit_test(every_stage_starts_a_game_against_a_stronger_opponent_than_the_last),
          cmocka_unit_test(a_win_earns_one_star_and_one_more_each_for_no_hints_and_no_undo),
          cmocka_unit_test(a_stage_opens_only_when_all_before_it_are_won),
          cmocka_unit_test(an_unfinished_stage_is_taken_up_again_unless_it_is_restarted),
          cmocka_unit_test(losing_opens_nothing))
