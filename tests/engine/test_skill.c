/* A level's choices are random, so most of these count how often a move is chosen over many seeds. */
#include "tests/support/testing.h"

#include <string.h>

#include "coach/material.h"
#include "engine/levels/skill.h"
#include "tests/support/uci_client.h"

enum { SEEDS = 40, SEEDS_FOR_A_SHARE = 200 };

static const char MIDDLEGAME[] = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8";

static Skill *new_skill(Clock clock)
{
    Error error;
    Skill *skill = skill_create(clock, &error);

    assert_non_null(skill);
    return skill;
}

static Move choice(Skill *skill, int elo, uint64_t seed, const GameRecord *record)
{
    const SearchLimits limits = search_limits_none();
    const Move move = skill_search(skill, (Strength){elo, seed}, record, &limits, NULL).lines[0].moves[0];

    assert_true(move_is_legal(&record->position, move));
    return move;
}

static int percent_choosing(int elo, const char *fen, const char *moves, const char *wanted)
{
    GameRecord record = game_record_from(fen, moves);
    Skill *skill = new_skill(clock_now);
    int count = 0;

    for (uint64_t seed = 0; seed < SEEDS_FOR_A_SHARE; seed++)
        count += choice(skill, elo, seed, &record) == move_in(&record.position, wanted);
    skill_destroy(skill);
    game_record_free(&record);
    return 100 * count / SEEDS_FOR_A_SHARE;
}

TEST(the_weakest_level_usually_mates_in_one)
{
    assert_in_range(percent_choosing(400, NULL, "f3 e5 g4", "Qh4"), 70, 100);
}

TEST(the_weakest_level_usually_takes_a_hanging_queen)
{
    assert_in_range(percent_choosing(400, NULL, "e4 e5 Nf3 Qg5", "Nxg5"), 70, 100);
}

TEST(the_weakest_level_usually_recaptures)
{
    assert_in_range(percent_choosing(400, NULL, "e4 c5 Nf3 d6 Bb5+ Nc6 O-O a6 d3 Qc7 Bxc6+", "Qxc6") +
                        percent_choosing(400, NULL, "e4 c5 Nf3 d6 Bb5+ Nc6 O-O a6 d3 Qc7 Bxc6+", "bxc6"),
                    70, 100);
}

TEST(a_beginner_usually_opens_with_a_centre_pawn)
{
    assert_in_range(percent_choosing(800, NULL, "", "e4") + percent_choosing(800, NULL, "", "d4"), 65, 100);
}

TEST(a_long_backward_capture_is_missed_more_often_than_a_short_forward_one)
{
    const int distant = percent_choosing(400, "6k1/B4ppp/8/8/8/8/5rPP/7K w - - 0 30", "", "Bxf2");
    const int near = percent_choosing(400, "6k1/5ppp/8/8/8/8/5rPP/4B2K w - - 0 30", "", "Bxf2");

    assert_in_range(distant, 10, near - 25);
}

TEST(a_quiet_threat_of_mate_catches_a_weak_level_but_not_a_strong_one)
{
    GameRecord record = game_record_from(NULL, "e4 e5 Bc4 Nc6 Qf3");
    Skill *skill = new_skill(clock_now);
    int caught[2] = {0};

    for (int trial = 0; trial < SEEDS; trial++) {
        Position after;

        position_play(&after, &record.position,
                      choice(skill, trial % 2 ? 2500 : 400, (uint64_t)trial, &record));
        caught[trial % 2] += mate_in_one(&after) != NO_MOVE;
    }
    assert_in_range(caught[0], 3, SEEDS);
    assert_int_equal(caught[1], 0);
    skill_destroy(skill);
    game_record_free(&record);
}

TEST(a_level_that_is_far_behind_still_wins_the_exchange)
{
    assert_in_range(percent_choosing(1300, "1qr3k1/1b1nbppp/rp2pn2/p7/8/2N2N2/PPP1BPPP/6K1 w", "", "Bxa6"),
                    25, 100);
}

TEST(from_800_a_queen_mates_a_lone_king)
{
    static const char *const STARTS[] = {"8/8/8/4k3/8/8/8/K6Q w", "7K/8/8/8/3k4/8/8/1Q6 b",
                                         "q6k/8/8/8/3K4/8/8/8 b"};
    Skill *skill = new_skill(clock_now);

    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        GameRecord game = game_record_from(STARTS[i], "");

        while (game_record_status(&game) == STATUS_ONGOING)
            assert_true(game_record_play(&game, choice(skill, 800, (uint64_t)i, &game)));
        assert_int_equal(game_record_status(&game), STATUS_CHECKMATE);
        game_record_free(&game);
    }
    skill_destroy(skill);
}

TEST(a_seed_repeats_a_move_and_other_seeds_vary_it)
{
    GameRecord start = game_record_from(NULL, "");
    Skill *skill = new_skill(clock_now);

    for (int elo = 400; elo <= 2500; elo += 700) {
        const Move first = choice(skill, elo, 0, &start);
        bool varied = false;

        for (uint64_t seed = 1; seed < SEEDS && !varied; seed++)
            varied = choice(skill, elo, seed, &start) != first;
        assert_true(varied);
        assert_int_equal(choice(skill, elo, 0, &start), first);
    }
    skill_destroy(skill);
    game_record_free(&start);
}

TEST(no_trait_gets_worse_as_the_rating_rises)
{
    for (int elo = ELO_KIDS; elo < ELO_FULL; elo++) {
        const Traits low = skill_traits(elo);
        const Traits high = skill_traits(elo + 1);

        assert_true(high.rating >= low.rating && high.boldness <= low.boldness);
        assert_true(high.diligence >= low.diligence && high.technique >= low.technique);
        assert_true(high.candidates >= low.candidates && high.nodes >= low.nodes);
    }
}

static Milliseconds ticking_clock(void)
{
    static Milliseconds now;

    return ++now;
}

TEST(a_strong_level_obeys_a_short_clock)
{
    GameRecord record = game_record_from(MIDDLEGAME, "");
    Skill *skill = new_skill(ticking_clock);
    SearchLimits limits = search_limits_none();

    limits.time_left = 30;

    const SearchReport report = skill_search(skill, (Strength){3199, 1}, &record, &limits, NULL);
    assert_in_range(report.time, 1, 29);
    assert_true(move_is_legal(&record.position, report.lines[0].moves[0]));
    skill_destroy(skill);
    game_record_free(&record);
}

static void assert_same_move(UciClient *client, const char *first, const char *second)
{
    char expected[64];

    snprintf(expected, sizeof expected, "%s", strstr(client_search(client, first), "bestmove"));
    assert_string_equal(strstr(client_search(client, second), "bestmove"), expected);
}

TEST(threads_hash_and_earlier_hints_do_not_change_a_seeded_move)
{
    UciClient client;

    client_start(&client, "");
    client_settle(&client, "setoption name Seed value 7 | setoption name Skill Level value 14");
    client_position(&client, MIDDLEGAME, "");
    client_search(&client, "hint nodes 20000");
    assert_same_move(&client, "go movetime 100000",
                     "setoption name Threads value 2 | setoption name Hash value 2 | go movetime 100000");
    client_finish(&client);
}

/* White mates in two, beginning with a sacrifice of the queen. */
TEST(hints_are_at_full_strength_and_the_rating_overrides_the_skill_level)
{
    UciClient client;

    client_start(&client, "");
    client_settle(&client, "setoption name Seed value 1 | setoption name UCI_Elo value 400 | "
                           "setoption name UCI_LimitStrength value true");
    client_position(&client, "4r2k/1p4pp/7N/q7/8/1Q6/5PPP/3R2K1 w", "");
    assert_contains(client_search(&client, "hint mate 2"), "bestmove b3g8");
    assert_null(strstr(client_search(&client, "go mate 2"), "bestmove b3g8"));
    client_settle(&client, "setoption name Skill Level value 0 | setoption name UCI_Elo value 3200");
    assert_contains(client_search(&client, "go mate 2"), "bestmove b3g8");
    client_finish(&client);
}

TEST(a_level_answers_every_kind_of_go)
{
    static const char *const GOES[] = {"go nodes 1",         "go depth 0",
                                       "go movetime 0",      "go wtime 1 btime 1",
                                       "go infinite | stop", "go ponder | ponderhit | stop"};
    UciClient client;

    client_start(&client, "");
    for (int level = 0; level < SKILL_LEVEL_FULL; level += 6) {
        client_send(&client, "setoption name Skill Level value %d | setoption name MultiPV value %d", level,
                    1 + level);
        client_position(&client, MIDDLEGAME, "");
        for (int i = 0; i < COUNT_OF(GOES); i++)
            assert_contains(client_search(&client, GOES[i]), "multipv 1 score");
        assert_contains(client_search(&client, "go nodes 500 searchmoves g1h1"), "bestmove g1h1");
        client_position(&client, NULL, "f2f3 e7e5 g2g4 d8h4");
        assert_contains(client_search(&client, "go depth 1"), "bestmove (none)");
    }
    client_finish(&client);
}

/* En Croissant drops a batch of lines whose depths differ. */
TEST(a_levels_lines_all_have_one_depth)
{
    GameRecord record = game_record_from(MIDDLEGAME, "");
    Skill *skill = new_skill(clock_now);
    SearchLimits limits = search_limits_none();

    limits.line_count = 5;
    for (int elo = 400; elo < ELO_FULL; elo += 450) {
        const SearchReport report = skill_search(skill, (Strength){elo, 1}, &record, &limits, NULL);

        assert_int_equal(report.line_count, 5);
        for (int i = 1; i < 5; i++)
            assert_int_equal(report.lines[i].depth, report.lines[0].depth);
    }
    skill_destroy(skill);
    game_record_free(&record);
}

TEST(the_likely_moves_are_all_the_legal_ones_and_their_chances_add_up)
{
    GameRecord record = game_record_from(NULL, "e4 e5 Nf3 Qg5");
    Skill *skill = new_skill(clock_now);
    Likely likely;
    double sum = 0;

    skill_likely(skill, 1500, &record, &likely);
    assert_int_equal(likely.count, moves_count(&record.position));
    assert_int_equal(likely.moves[0], move_in(&record.position, "Nxg5"));
    for (int i = 0; i < likely.count; i++) {
        assert_true(i == 0 || likely.chances[i] <= likely.chances[i - 1]);
        sum += likely.chances[i];
    }
    assert_true(sum > 0.999 && sum <= 1);
    assert_contains(run_shell("\"$LUFT\" hint --elo 1500 --json")->out, "\"likely\": [{\"move\": \"e2e4\"");
    skill_destroy(skill);
    game_record_free(&record);
}

TEST(the_command_line_takes_a_level_or_a_rating)
{
    assert_contains(run_shell("\"$LUFT\" hint --moves 'f3 e5 g4' --level 4 --seed 1 --json")->out,
                    "\"mate\": 1");
    assert_contains(run_shell("\"$LUFT\" hint --level 2 --elo 900")->err, "together");
    assert_int_equal(run_shell("\"$LUFT\" hint --elo 399")->code, 2);
    assert_contains(run_shell("\"$LUFT\" duel --first 6 --second 1 --games 2")->err, "not '6'");
}

RUN_TESTS(cmocka_unit_test(the_weakest_level_usually_mates_in_one),
          cmocka_unit_test(the_weakest_level_usually_takes_a_hanging_queen),
          cmocka_unit_test(the_weakest_level_usually_recaptures),
          cmocka_unit_test(a_beginner_usually_opens_with_a_centre_pawn),
          cmocka_unit_test(a_long_backward_capture_is_missed_more_often_than_a_short_forward_one),
          cmocka_unit_test(a_quiet_threat_of_mate_catches_a_weak_level_but_not_a_strong_one),
          cmocka_unit_test(a_level_that_is_far_behind_still_wins_the_exchange),
          cmocka_unit_test(from_800_a_queen_mates_a_lone_king),
          cmocka_unit_test(a_seed_repeats_a_move_and_other_seeds_vary_it),
          cmocka_unit_test(no_trait_gets_worse_as_the_rating_rises),
          cmocka_unit_test(a_strong_level_obeys_a_short_clock),
          cmocka_unit_test(threads_hash_and_earlier_hints_do_not_change_a_seeded_move),
          cmocka_unit_test(hints_are_at_full_strength_and_the_rating_overrides_the_skill_level),
          cmocka_unit_test(a_level_answers_every_kind_of_go),
          cmocka_unit_test(a_levels_lines_all_have_one_depth),
          cmocka_unit_test(the_likely_moves_are_all_the_legal_ones_and_their_chances_add_up),
          cmocka_unit_test(the_command_line_takes_a_level_or_a_rating))
