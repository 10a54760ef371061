#include "tests/support/testing.h"

#include "engine/engine.h"
#include "notation/san.h"

static Line best;
static Milliseconds pretend_now;
static int polls_until_hit;

static Engine *new_engine(void)
{
    Error error;
    Engine *engine = engine_create(1, 1, &error);

    assert_non_null(engine);
    return engine;
}

/* Every reading takes a millisecond. */
static Milliseconds pretend_clock(void)
{
    return pretend_now++;
}

static SearchLimits to_depth(int depth)
{
    SearchLimits limits = search_limits_none();

    limits.depth = depth;
    return limits;
}

/* Leaves the line in `best`, and returns the nodes. */
static int64_t run(const char *fen, const char *moves, SearchLimits limits, const SearchListener *listener)
{
    Engine *engine = new_engine();
    GameRecord record = game_record_from(fen, moves);

    pretend_now = 0;
    engine_set_clock(engine, pretend_clock);

    const SearchReport report = engine_search(engine, &record, &limits, listener);
    best = report.lines[0];
    for (int i = 0; i < best.length; i++) {
        assert_true(move_is_legal(&record.position, best.moves[i]));
        assert_true(game_record_play(&record, best.moves[i]));
    }
    game_record_free(&record);
    engine_destroy(engine);
    return report.nodes;
}

static void assert_plays(const char *coordinates)
{
    assert_string_equal(coordinates_of(best.moves[0], DIALECT_STANDARD).text, coordinates);
}

TEST(a_smothered_mate_comes_with_its_whole_line)
{
    run("r6k/6pp/8/6N1/2Q5/8/6PP/7K w", "", to_depth(14), NULL);
    assert_int_equal(best.score, score_mating_in(7));
    assert_int_equal(best.length, 7);
    assert_plays("g5f7");
}

TEST(a_mate_search_sees_a_zugzwang)
{
    SearchLimits limits = search_limits_none();

    limits.mate = 2;
    run("kbK5/pp6/1P6/8/8/8/8/R7 w", "", limits, NULL);
    assert_int_equal(best.score, score_mating_in(3));
    assert_plays("a1a6");
}

TEST(a_search_for_a_mate_that_is_not_there_ends)
{
    SearchLimits limits = search_limits_none();

    limits.mate = 1;
    run(NULL, "", limits, NULL);
    assert_false(score_is_mate(best.score));
}

TEST(the_fifty_move_rule_stops_a_slow_mate_but_not_one_on_the_last_ply)
{
    run("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "", to_depth(8), NULL);
    assert_int_equal(best.score, score_mating_in(1));
    run("7k/8/5K2/8/8/8/8/R7 w - - 98 90", "", to_depth(8), NULL);
    assert_int_equal(best.score, SCORE_DRAW);
}

TEST(the_losing_side_takes_a_threefold_repetition)
{
    run("1n2k3/8/8/8/8/8/8/QR2K1N1 w", "Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Ng1", to_depth(6), NULL);
    assert_plays("c6b8");
    assert_int_equal(best.score, SCORE_DRAW);
    assert_int_equal(best.length, 1);
}

TEST(it_underpromotes_to_avoid_stalemate)
{
    run("8/k1P5/2K5/8/8/8/8/8 w", "", to_depth(8), NULL);
    assert_plays("c7c8r");
}

TEST(a_finished_game_has_a_score_and_no_move)
{
    run(NULL, "f3 e5 g4 Qh4", to_depth(5), NULL);
    assert_int_equal(best.length, 0);
    assert_int_equal(best.score, score_mated_in(0));
}

TEST(a_node_limit_is_exact_and_a_limit_of_zero_still_gives_a_move)
{
    SearchLimits limits = search_limits_none();

    limits.nodes = 5000;
    assert_in_range(run(NULL, "", limits, NULL), 5000, 5010);
    limits.nodes = 0;
    run(NULL, "e4 e5 Qh5 Nf6 a3", limits, NULL);
    assert_plays("f6h5");
}

TEST(only_the_named_moves_are_searched)
{
    SearchLimits limits = to_depth(5);

    limits.only = (MoveList){2, {move_of(G1, H3, MOVE_NORMAL), move_of(E2, E5, MOVE_NORMAL)}};
    run(NULL, "", limits, NULL);
    assert_plays("g1h3");
}

TEST(several_lines_are_distinct_sorted_and_equally_deep)
{
    Engine *engine = new_engine();
    GameRecord record = game_record_from(NULL, "e4 d5");
    SearchLimits limits = to_depth(5);
    MoveList seen = {0};

    limits.line_count = 99;
    const SearchReport report = engine_search(engine, &record, &limits, NULL);
    assert_int_equal(report.line_count, 31);
    for (int i = 0; i < report.line_count; i++) {
        assert_false(move_list_contains(&seen, report.lines[i].moves[0]));
        seen.moves[seen.count++] = report.lines[i].moves[0];
        assert_int_equal(report.lines[i].depth, 5);
        assert_true(i == 0 || report.lines[i].score <= report.lines[i - 1].score);
    }
    game_record_free(&record);
    engine_destroy(engine);
}

TEST(a_cleared_engine_repeats_its_search)
{
    Engine *engine = new_engine();
    GameRecord record = game_record_from(NULL, "d4");
    const SearchLimits limits = to_depth(9);
    const int64_t nodes = engine_search(engine, &record, &limits, NULL).nodes;

    assert_int_not_equal(engine_search(engine, &record, &limits, NULL).nodes, nodes);
    engine_clear(engine);
    assert_int_equal(engine_search(engine, &record, &limits, NULL).nodes, nodes);
    game_record_free(&record);
    engine_destroy(engine);
}

static SearchOrder ponder_for_a_while(void *context)
{
    Milliseconds *hit_at = context;

    if (--polls_until_hit == 0)
        *hit_at = pretend_now;
    return polls_until_hit > 0 ? ORDER_PONDER : ORDER_SEARCH;
}

TEST(the_clock_starts_only_when_pondering_ends)
{
    SearchLimits limits = search_limits_none();
    Milliseconds hit_at = 0;

    limits.move_time = 30;
    polls_until_hit = 80;
    run(NULL, "", limits, &(SearchListener){&hit_at, .poll = ponder_for_a_while});
    assert_true(hit_at >= 79);
    assert_in_range(pretend_now - hit_at, 30, 35);
}

TEST(a_position_full_of_queens_obeys_the_clock)
{
    SearchLimits limits = search_limits_none();

    limits.time_left = 20;
    run("k7/pp6/1qqqqqq1/q6q/Q6Q/1QQQQQQ1/6PP/7K w", "", limits, NULL);
    assert_true(best.length > 0 && pretend_now < 20);
}

RUN_TESTS(cmocka_unit_test(a_smothered_mate_comes_with_its_whole_line),
          cmocka_unit_test(a_mate_search_sees_a_zugzwang),
          cmocka_unit_test(a_search_for_a_mate_that_is_not_there_ends),
          cmocka_unit_test(the_fifty_move_rule_stops_a_slow_mate_but_not_one_on_the_last_ply),
          cmocka_unit_test(the_losing_side_takes_a_threefold_repetition),
          cmocka_unit_test(it_underpromotes_to_avoid_stalemate),
          cmocka_unit_test(a_finished_game_has_a_score_and_no_move),
          cmocka_unit_test(a_node_limit_is_exact_and_a_limit_of_zero_still_gives_a_move),
          cmocka_unit_test(only_the_named_moves_are_searched),
          cmocka_unit_test(several_lines_are_distinct_sorted_and_equally_deep),
          cmocka_unit_test(a_cleared_engine_repeats_its_search),
          cmocka_unit_test(the_clock_starts_only_when_pondering_ends),
          cmocka_unit_test(a_position_full_of_queens_obeys_the_clock))
