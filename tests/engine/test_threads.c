#include "tests/support/testing.h"

#include "engine/engine.h"
#include "engine/vote.h"
#include "sys/thread.h"

typedef struct {
    int threads;
    GameRecord record;
    Line best;
    int64_t nodes;
} Task;

static void *search_alone(void *argument)
{
    Task *task = argument;
    SearchLimits limits = search_limits_none();
    Error error;
    Engine *engine = engine_create(1, task->threads, &error);

    limits.depth = 9;
    const SearchReport report = engine_search(engine, &task->record, &limits, NULL);
    task->best = report.lines[0];
    task->nodes = report.nodes;
    engine_destroy(engine);
    game_record_free(&task->record);
    return NULL;
}

TEST(several_threads_find_the_mate)
{
    Task task = {4, .record = game_record_from("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "")};

    search_alone(&task);
    assert_int_equal(task.best.score, score_mating_in(3));
    assert_int_equal(task.best.moves[0], move_of(E2, E8, MOVE_NORMAL));
}

static int vote_on(Line a, Line b, Line c)
{
    return vote_on_lines((const Line *[]){&a, &b, &c}, 3);
}

static Line line_of(Move move, Score score, int depth)
{
    return (Line){.score = score, .depth = depth, .length = 1, .moves = {move}};
}

TEST(two_threads_outvote_one_but_not_a_mate)
{
    assert_int_equal(vote_on(line_of(1, 31, 12), line_of(2, 30, 12), line_of(2, 30, 13)), 2);
    assert_int_equal(vote_on(line_of(1, 30, 12), line_of(1, 30, 12), line_of(2, 31, 12)), 0);
    assert_int_equal(vote_on(line_of(1, 900, 20), line_of(2, score_mating_in(9), 9), line_of(1, 900, 20)), 1);
}

TEST(a_thread_that_has_lost_or_not_begun_wins_no_vote)
{
    assert_int_equal(vote_on(line_of(1, -50, 9), line_of(2, score_mated_in(8), 20), line_of(3, 700, 0)), 0);
    assert_int_equal(vote_on(line_of(1, score_mated_in(8), 12), line_of(2, -300, 12), line_of(3, 0, 0)), 1);
}

TEST(two_engines_in_one_process_do_not_disturb_each_other)
{
    Task tasks[] = {{1, .record = game_record_from(NULL, "e4")}, {1, .record = game_record_from(NULL, "e4")}};

    thread_run_each(search_alone, tasks, sizeof tasks[0], COUNT_OF(tasks));
    assert_true(tasks[0].nodes > 0);
    assert_int_equal(tasks[0].nodes, tasks[1].nodes);
}

TEST(an_engine_searches_alike_after_its_threads_have_come_and_gone)
{
    GameRecord record = game_record_from(NULL, "e4");
    SearchLimits limits = search_limits_none();
    Error error;
    Engine *engine = engine_create(1, 1, &error);

    limits.depth = 7;
    const int64_t nodes = engine_search(engine, &record, &limits, NULL).nodes;
    for (int threads = 3; threads >= 1; threads--) {
        assert_true(engine_set_threads(engine, threads, &error));
        engine_search(engine, &record, &limits, NULL);
        engine_search(engine, &record, &limits, NULL);
        engine_clear(engine);
    }
    assert_int_equal(engine_search(engine, &record, &limits, NULL).nodes, nodes);
    engine_destroy(engine);
    game_record_free(&record);
}

RUN_TESTS(cmocka_unit_test(several_threads_find_the_mate),
          cmocka_unit_test(two_threads_outvote_one_but_not_a_mate),
          cmocka_unit_test(a_thread_that_has_lost_or_not_begun_wins_no_vote),
          cmocka_unit_test(two_engines_in_one_process_do_not_disturb_each_other),
          cmocka_unit_test(an_engine_searches_alike_after_its_threads_have_come_and_gone))
