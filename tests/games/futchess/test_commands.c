#include "tests/support/testing.h"

#define MOVES "\"$LUFT\" moves --variant futchess "
#define HINT "\"$LUFT\" hint --variant futchess "
#define PLAY "\"$LUFT\" play --variant futchess --seed 1 "

TEST(the_plain_pitch_shows_roles_stamina_the_ball_and_offside)
{
    const ShellResult *result = run_shell(MOVES "Ke1 ke15 ba11:2 Me9:4 Sg12 ball=e9");

    assert_int_equal(result->code, 0);
    assert_contains(result->out, "12  .   .   .   .   .   .  !S6  .   .   12");
    assert_contains(result->out, "11  b2 -.---.---.---.---.---.---.---.-- 11");
    assert_contains(result->out, " 9  .   .   .   .   M4o .   .   .   .   9");
    assert_contains(result->out, "Ball actions left: 2");
}

TEST(trying_an_order_gives_its_chance_or_why_it_is_refused)
{
    const ShellResult *result = run_shell(MOVES "Ke1 ke15 Me5 Ma5 ball=e5 --try 'pass a5' --json");

    assert_contains(result->out, "\"move\": \"pass e5 a5\", \"chance\": 0.86");
    result = run_shell(MOVES "--try 'dribble e7' --json");
    assert_int_equal(result->code, 1);
    assert_contains(result->out, "\"reason\": \"kickoff\"");
}

TEST(a_bad_position_is_named_and_prints_nothing)
{
    static const char *const CASES[][2] = {
        {"Ke1 Se8 ball=e8", "each team needs one keeper"},
        {"Ke1 ke15 Se8 se8 ball=e8", "two players are on e8"},
        {"Ke1 ke15", "where the ball is"},
        {"Ke1 ke15 Se8:7 ball=e8", "stamina must be from 0 to 6"},
        {"Ke1 ke15 Sj8 ball=e8", "'j8' is not a square"},
        {"Qe4", "'Qe4' is neither a player"},
        {"score=3-0", "already won"},
        {"Ke1 Sa2 Sa3 Sa4 Sa5 Sa6 Sa7 Sa8 Sa9 Sa10", "at most 9 players"},
    };

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const ShellResult *result = run_shell(MOVES "'%s'", CASES[i][0]);

        assert_int_equal(result->code, 2);
        assert_string_equal(result->out, "");
        assert_contains(result->err, CASES[i][1]);
    }
}

TEST(hint_proposes_a_turn_and_a_finished_match_is_an_answer)
{
    const ShellResult *result = run_shell(HINT "Ke1 ka15 Se14 ball=e14 actions=1 --json");

    assert_contains(result->out, "\"plan\": [{\"order\": \"shoot e14 ");
    result = run_shell(HINT "turn=15 score=1-0 --moves 'end; end' --json");
    assert_int_equal(result->code, 0);
    assert_contains(result->out, "\"status\": \"full time\"");
    assert_contains(result->out, "\"move\": null");
}

TEST(a_match_can_be_played_through_a_pipe)
{
    const ShellResult *result = run_shell("printf 'b6 b8\\nyes\\nend\\nyes\\nend\\nyes\\n' | " PLAY
                                          "--two-players turn=15 score=0-1");

    assert_contains(result->out, "Move the winger on b6 to b8, via b7. Costs 2 of 6 stamina.");
    assert_contains(result->out, "Home's winger on b6 runs to b8.");
    assert_contains(result->out, "Result: 0-1, full time");
}
RUN_TESTS(cmocka_unit_test(the_plain_pitch_shows_roles_stamina_the_ball_and_offside),
          cmocka_unit_test(trying_an_order_gives_its_chance_or_why_it_is_refused),
          cmocka_unit_test(a_bad_position_is_named_and_prints_nothing),
          cmocka_unit_test(hint_proposes_a_turn_and_a_finished_match_is_an_answer),
          cmocka_unit_test(a_match_can_be_played_through_a_pipe))
