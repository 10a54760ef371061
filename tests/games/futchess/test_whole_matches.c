#include "tests/support/futchess.h"

#include <string.h>

#include "games/futchess/advice.h"
#include "games/futchess/futchess.h"
#include "games/futchess/manager.h"
#include "games/futchess/orders.h"
#include "play/duel.h"
#include "play/match_text.h"

enum { MOST_ACTIONS = 3000 };

static void assert_sound(const Field *field)
{
    int on_pitch = 0;

    for (Cell cell = 0; cell < SPOT_COUNT; cell++)
        on_pitch += field->occupants[cell] != NOBODY;
    assert_int_equal(on_pitch, PLAYER_COUNT);
    for (PlayerId id = 0; id < PLAYER_COUNT; id++) {
        const Footballer *player = &field->players[id];

        assert_true(spot_exists(player->spot) && field_occupant(field, player->spot) == id);
        assert_in_range(player->stamina, 0, field->numbers->max_stamina);
        assert_in_range(player->moves_left, 0, footballer_range(player));
    }
    assert_true(spot_exists(field->ball));
    assert_int_equal(field_occupant(field, field->ball), field->carrier);
    assert_in_range(field->ball_actions, 0, BALL_ACTIONS);
    assert_true(!field->keeper_protected || (field->players[field->carrier].role == KEEPER &&
                                             spot_in_area_of(field_possession(field), field->ball)));
}

static void assert_one_ball_is_shown(const Field *field)
{
    const View view = view_of(field);
    int balls = 0;

    for (Cell cell = 0; cell < SPOT_COUNT; cell++)
        balls += (view.cells[cell].marks & MARK_BALL) != 0;
    assert_int_equal(balls, field->period != PERIOD_OVER);
}

static void assert_survives_saving(const Match *match)
{
    const Fixture *fixture = fixture_of(match->state);
    TextBuffer text = {0};
    Match loaded;
    Error error;

    match_write(match, &text);
    if (!match_read(text_buffer_text(&text), &loaded, &error))
        fail_msg("%s", error.cause);
    assert_int_equal(field_fingerprint(&fixture_of(loaded.state)->field), field_fingerprint(&fixture->field));
    assert_memory_equal(fixture_of(loaded.state)->has_chosen, fixture->has_chosen,
                        sizeof fixture->has_chosen);
    match_free(&loaded);
    text_buffer_free(&text);
}

/* Any order at all between two squares near the ball, where the rules meet most. Most are refused. */
static void wild_action(const Field *field, Rng *rng, char action[ACTION_SIZE])
{
    Order order = {(OrderKind)rng_below(rng, ORDER_END), field->ball, NO_SPOT};

    if (rng_below(rng, 3) > 0)
        order.from = field->players[keeper_of(field->side) + rng_below(rng, TEAM_SIZE)].spot;
    while (!spot_exists(order.to)) {
        const int spread = 1 + rng_below(rng, 5);

        order.to = spot_at(field->ball.column + rng_below(rng, 2 * spread - 1) - spread + 1,
                           field->ball.row + rng_below(rng, 2 * spread - 1) - spread + 1);
    }
    order_write(order, action);
}

static void play_checked_match(uint64_t seed, const char *level)
{
    Rng rng = rng_seeded(seed);
    Match match;
    Error error;
    GameBot *bot = FUTCHESS_RULES.bot_create(level, seed, &error);

    assert_true(match_begin(&match, &(MatchSetup){.rules = &FUTCHESS_RULES, .seed = seed}, &error));

    const Field *field = &fixture_of(match.state)->field;
    for (Seat seat; (seat = match_next_seat(&match)) != NO_SEAT;) {
        const bool is_wild = field->period == PERIOD_PLAY && rng_below(&rng, 5) > 0;
        const uint64_t before = field_fingerprint(field);
        char action[ACTION_SIZE];
        Verdict preview;
        Verdict verdict;

        if (is_wild)
            wild_action(field, &rng, action);
        else
            FUTCHESS_RULES.bot_choose(bot, match.state, seat, 0, action);

        const bool previewed = FUTCHESS_RULES.preview(match.state, seat, action, &preview, NULL);
        assert_int_equal(match_act(&match, seat, action, &verdict), previewed);
        assert_true(previewed || (is_wild && field_fingerprint(field) == before));
        assert_true(verdict.text[0] != '\0' && match.length < MOST_ACTIONS);
        if (previewed && field->period != PERIOD_LINEUPS) {
            assert_sound(field);
            assert_one_ball_is_shown(field);
        }
        if (rng_below(&rng, 500) == 0)
            assert_survives_saving(&match);
    }
    assert_int_not_equal(match_outcome(&match).winner, NO_SEAT);
    assert_survives_saving(&match);
    FUTCHESS_RULES.bot_destroy(bot);
    match_free(&match);
}

static Order first_order(const char *position, const char *level)
{
    const Field field = field_from(position);
    Advice advice;

    advice_plan(&field, level, &advice);
    return advice.steps[0].order;
}

static int64_t no_clock(void)
{
    return 0;
}

static int wins_of(const char *first, const char *second, int games)
{
    const Duel duel = {&FUTCHESS_RULES, {first, second}, .seed = 1, .cpu_microseconds = no_clock};
    DuelTally tally = {0};
    Match match;
    Error error;

    for (int number = 0; number < games; number++) {
        if (!duel_play_game(&duel, number, &match, &tally, &error))
            fail_msg("%s", error.cause);
        match_free(&match);
    }
    return tally.wins;
}

TEST(random_matches_keep_the_invariants_and_end)
{
    for (uint64_t seed = 0; seed < 30; seed++)
        play_checked_match(seed, seed % 3 == 0 ? "greedy" : "random");
}

TEST(a_bot_recovers_when_its_plan_is_disturbed)
{
    play_checked_match(1, "easy");
}

TEST(every_listed_action_is_allowed_and_the_list_has_room)
{
    static ActionList list;
    const Fixture fixtures[] = {
        fixture_from(NULL, 1),
        fixture_from("side=away", 1),
        fixture_from("Ke4 Wd7 Wf7 We9 Wd11 Wf11 Wd5 Wf5 We12 ka1 ba2 ba3 ba4 ba5 bi1 bi2 bi3 bi4 ball=e9", 1),
    };
    Verdict verdict;

    for (int i = 0; i < COUNT_OF(fixtures); i++) {
        const Seat seat = fixtures[i].field.side;

        FUTCHESS_RULES.actions((const GameState *)&fixtures[i], seat, &list);
        assert_in_range(list.count, 1, MAX_LISTED_ACTIONS - 1);
        for (int j = 0; j < list.count; j++)
            assert_true(fixture_preview(&fixtures[i], seat, list.items[j].text, &verdict, NULL));
    }
}

TEST(a_bot_plays_the_same_whatever_the_dice_hold)
{
    char first[ACTION_SIZE] = "";
    Error error;

    for (uint64_t dice = 0; dice < 8; dice++) {
        const Fixture fixture = fixture_from(KEEPERS "Se10 Wh10 be13 hf11 ball=e10", dice);
        GameBot *bot = FUTCHESS_RULES.bot_create("hard", 1, &error);
        char action[ACTION_SIZE];

        FUTCHESS_RULES.bot_choose(bot, (const GameState *)&fixture, SEAT_FIRST, 0,
                                  dice == 0 ? first : action);
        assert_true(dice == 0 || strcmp(action, first) == 0);
        FUTCHESS_RULES.bot_destroy(bot);
    }
}

TEST(the_bot_passes_to_a_better_placed_shooter)
{
    const Order order = first_order(KEEPERS "Ba13:0 Se13:0 ha9 ball=a13 turn=15", "medium");

    assert_true(order.kind == ORDER_PASS && spot_is(order.to, at("e13")));
}

TEST(the_bot_plans_a_tackle_a_dribble_and_a_shot_as_one_turn)
{
    const Field field = field_from(KEEPERS "Wd9 bc9 ball=c9 turn=15");
    Advice advice;

    advice_plan(&field, "hard", &advice);
    assert_int_equal(advice.count, 3);
    assert_int_equal(advice.steps[0].order.kind, ORDER_TACKLE);
    assert_int_equal(advice.steps[1].order.kind, ORDER_DRIBBLE);
    assert_int_equal(advice.steps[2].order.kind, ORDER_SHOOT);
}

TEST(the_bot_dribbles_for_the_bonus_when_it_can_get_no_nearer)
{
    assert_int_equal(first_order(KEEPERS "Se14 ball=e14 turn=15", "hard").kind, ORDER_DRIBBLE);
}

TEST(hard_beats_the_offside_line_with_a_pass_into_space)
{
    const Order order = first_order(KEEPERS "Me6 Se9 ba9 bi9 ball=e6 turn=15", "hard");

    assert_true(order.kind == ORDER_PASS && order.to.row > at("e9").row);
}

TEST(a_hint_gives_the_turn_with_its_chances)
{
    const Fixture fixture = fixture_from("Ke1 ka15 Se14 ball=e14 actions=1", 1);
    Verdict advice;

    advice_give(&fixture, SEAT_FIRST, &advice);
    assert_contains(advice.action, "shoot e14");
    assert_contains(advice.text, "(95%)");
}

TEST(planning_beats_playing_at_random)
{
    assert_in_range(wins_of("easy", "random", 10), 8, 10);
}
RUN_TESTS(cmocka_unit_test(random_matches_keep_the_invariants_and_end),
          cmocka_unit_test(a_bot_recovers_when_its_plan_is_disturbed),
          cmocka_unit_test(every_listed_action_is_allowed_and_the_list_has_room),
          cmocka_unit_test(a_bot_plays_the_same_whatever_the_dice_hold),
          cmocka_unit_test(the_bot_passes_to_a_better_placed_shooter),
          cmocka_unit_test(the_bot_plans_a_tackle_a_dribble_and_a_shot_as_one_turn),
          cmocka_unit_test(the_bot_dribbles_for_the_bonus_when_it_can_get_no_nearer),
          cmocka_unit_test(hard_beats_the_offside_line_with_a_pass_into_space),
          cmocka_unit_test(a_hint_gives_the_turn_with_its_chances),
          cmocka_unit_test(planning_beats_playing_at_random))
