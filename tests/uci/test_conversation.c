/* The order and timing of commands, against the real program. */
#include "tests/support/uci_client.h"

#include <stdlib.h>
#include <string.h>

#include "movegen/moves.h"
#include "notation/coordinates.h"
#include "sys/clock.h"
#include "uci/inbox.h"

#define MATE_IN_ONE "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
#define ONE_LEGAL_MOVE "7k/8/8/8/8/8/6q1/7K w - - 0 1"
#define MATED "7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"

/* Runs the program on a whole script, as a shell pipe does. */
static const char *output_of(const char *script)
{
    const ShellResult *result = run_shell("printf '%s' | \"$LUFT\"", script);

    assert_int_equal(result->code, 0);
    assert_string_equal(result->err, "");
    return result->out;
}

/* Returns once no thread is running: never, for an engine that spins. Without /proc, at once. */
static void await_sleep(const UciClient *client)
{
    while (run_shell("grep -qs '^State:.R' /proc/%d/task/*/status", (int)client->engine.id)->code == 0)
        clock_sleep(5);
}

/* The pause counts from when the engine has read what was sent, however busy the machine. */
static void await_later_script(const UciClient *client)
{
    while (run_shell("grep -qs '^State:.R' /proc/%d/status", (int)client->engine.id)->code == 0)
        clock_sleep(5);
    clock_sleep(2 * (Milliseconds)SAME_SCRIPT_MILLISECONDS);
}

TEST(each_go_gets_one_bestmove_when_its_stop_or_ponderhit_comes_in_the_same_write)
{
    UciClient client;

    client_start(&client, "");
    for (int i = 0; i < 20; i++) {
        client_search(&client, "go ponder wtime 9000 btime 9000 | stop");
        client_search(&client, "go ponder wtime 9000 btime 9000 depth 2 | ponderhit");
        client_search(&client, "go infinite | stop | stop | ponderhit");
    }
    client_finish(&client);
}

TEST(searches_that_are_sent_together_are_answered_in_order)
{
    const char *out = output_of("go infinite searchmoves a2a3\\ngo ponder searchmoves b2b3\\nstop\\n"
                                "go depth 1 searchmoves c2c3\\n");

    assert_contains(out, "bestmove a2a3");
    assert_contains(strstr(out, "bestmove a2a3"), "bestmove b2b3");
    assert_contains(strstr(out, "bestmove b2b3"), "bestmove c2c3");
}

TEST(commands_sent_the_instant_bestmove_is_read_are_not_dropped)
{
    UciClient client;
    TextBuffer moves = {0};
    Rng rng = rng_seeded(3);

    client_start(&client, "");
    client_send(&client, "setoption name Threads value 2");
    for (int ply = 0; ply < 60 && moves_count(&client.record.position) > 0; ply++) {
        client_search(&client, "go nodes 200");
        text_buffer_add(&moves, " %s",
                        coordinates_of(random_move(&client.record.position, &rng), DIALECT_STANDARD).text);
        client_position(&client, NULL, moves.data);
    }
    client_finish(&client);
    text_buffer_free(&moves);
}

TEST(a_finished_search_holds_its_move_asleep_until_it_is_released)
{
    static const char *const FENS[] = {MATE_IN_ONE, ONE_LEGAL_MOVE, MATED};
    static const char *const WAYS[][2] = {{"go infinite depth 3", "stop"},
                                          {"go ponder depth 3 wtime 1 btime 1", "ponderhit"},
                                          {"go ponder depth 3 movetime 1", "stop"}};
    UciClient client;

    client_start(&client, "");
    for (int i = 0; i < COUNT_OF(FENS) * COUNT_OF(WAYS); i++) {
        client_position(&client, FENS[i / COUNT_OF(WAYS)], "");
        client_send(&client, "%s", WAYS[i % COUNT_OF(WAYS)][0]);
        client_await(&client, "info depth");
        await_sleep(&client);
        assert_null(strstr(client_settle(&client, ""), "bestmove"));
        client_search(&client, WAYS[i % COUNT_OF(WAYS)][1]);
    }
    client_finish(&client);
}

TEST(no_clock_runs_before_ponderhit)
{
    UciClient client;

    client_start(&client, "");
    client_send(&client, "go ponder wtime 1 btime 1");
    assert_null(strstr(client_await(&client, "info depth 9 "), "bestmove"));
    client_search(&client, "ponderhit");
    client_finish(&client);
}

TEST(isready_is_answered_during_a_search_which_goes_on)
{
    UciClient client;

    client_start(&client, "");
    client_settle(&client, "go");
    client_await(&client, "info depth");
    client_await(&client, "info depth");
    assert_int_equal(client.best_moves, 0);
    client_search(&client, "stop");
    client_finish(&client);
}

TEST(changes_in_the_middle_of_a_search_apply_after_it)
{
    UciClient client;

    client_start(&client, "");
    client_settle(&client, "go infinite | setoption name Hash value 32 | setoption name MultiPV value 2 | "
                           "ucinewgame | position fen " MATE_IN_ONE " | go depth 2");
    assert_null(strstr(client_search(&client, "stop"), "multipv 2"));
    game_record_free(&client.record);
    client.record = game_record_from(MATE_IN_ONE, "");
    assert_contains(client_await(&client, "bestmove"), "multipv 2");
    client_finish(&client);
}

TEST(stop_and_ponderhit_while_idle_are_forgotten)
{
    UciClient client;

    client_start(&client, "");
    assert_string_equal(client_settle(&client, "stop | ponderhit"), "readyok\n");
    assert_contains(client_search(&client, "stop | go depth 6"), "info depth 6 ");
    client_send(&client, "ponderhit | go ponder depth 1");
    client_await(&client, "info depth 1");
    await_sleep(&client);
    assert_null(strstr(client_settle(&client, ""), "bestmove"));
    client_search(&client, "ponderhit");
    client_finish(&client);
}

TEST(quit_ends_any_search)
{
    assert_contains(output_of("go depth 200\\ngo movetime 100000000\\nquit\\n"), "bestmove");
}

TEST(a_long_job_answers_a_later_isready_and_ends_at_stop_or_a_later_quit)
{
    static const char *const JOBS[] = {"bench 200", "go perft 20", "genfens 1000000000 seed 1"};
    UciClient client;

    for (int i = 0; i < COUNT_OF(JOBS); i++) {
        client_start(&client, "");
        client_settle(&client, "");
        client_send(&client, "%s", JOBS[i]);
        await_later_script(&client);
        assert_null(strstr(client_settle(&client, ""), "ERROR"));
        client_send(&client, "stop");
        assert_contains(client_await(&client, "info string ERROR"), "was stopped");
        client_send(&client, "%s", JOBS[i]);
        await_later_script(&client);
        client_finish(&client);
    }
}

TEST(isready_and_quit_that_are_piped_in_with_a_bench_wait_for_its_count)
{
    assert_contains(output_of("bench 3\\nisready\\nquit\\n"), " nps\nreadyok\n");
}

TEST(the_end_of_input_finishes_a_bounded_search_and_stops_an_unbounded_one)
{
    assert_contains(output_of("go depth 7"), "info depth 7 ");
    assert_contains(output_of("go infinite\\ngo\\ngo ponder wtime 900000 btime 900000\\n"), "bestmove");
}

TEST(the_end_of_input_also_ends_the_hunt_for_a_mate_that_is_not_there)
{
    assert_contains(output_of("go mate 1\\n"), "bestmove");
    assert_contains(output_of("position fen kbK5/pp6/1P6/8/8/8/8/R7 w\\ngo mate 2\\n"), "bestmove a1a6");
}

TEST(probes_and_untidy_lines_are_never_fatal)
{
    const char *out =
        output_of("\\357\\273\\277uci\\r\\nxboard\\nlevel 40 5 0\\n\\n \\t\\n\\377\\000\\n"
                  "\\tposition \\t startpos  moves \\r\\nsetoption\\nsetoption name\\ngo\\tdepth 1\\r\\n");

    assert_contains(out, "uciok\n");
    assert_contains(out, "info depth 1 ");
    assert_null(strstr(out, "(none)"));
}

TEST(option_names_match_in_any_case_and_uci_resets_nothing)
{
    UciClient client;

    client_start(&client, "");
    assert_null(
        strstr(client_settle(&client,
                             "setoption name multipv value 2 | setoption name uci_showwdl value true | uci"),
               "UCI_Variant"));
    assert_contains(client_search(&client, "go depth 1"), "multipv 2");
    assert_contains(client.heard.data, " wdl ");
    client_finish(&client);
}

TEST(a_bad_network_is_an_error_line_and_play_goes_on)
{
    const Path junk = scratch_file("réseau cassé.nnue", "LUFTNNUE", 8);
    UciClient client;

    client_start(&client, "");
    client_send(&client, "setoption name EvalFile value %s", junk.text);
    assert_contains(client_settle(&client, ""), "truncated");
    assert_contains(client_settle(&client, "setoption name EvalFile value no such time .nnue"),
                    "info string ERROR: ");
    assert_string_equal(client_settle(&client, "setoption name EvalFile value <empty>"), "readyok\n");
    assert_contains(client_search(&client, "go depth 2"), "info depth 2 ");
    client_finish(&client);
}

TEST(a_hash_size_that_cannot_be_had_leaves_the_old_table_working)
{
    static const char *const SIZES[] = {"abc", "-1", "0", "", "4096", "33554432", "99999999999999999999"};
    const char *const cap = "ulimit -v 1000000 || exit;";
    UciClient client;

    if (run_shell("%s \"$LUFT\" --version", cap)->code != 0)
        skip(); /* sanitizers need more address space, and macOS has no such cap */
    client_start(&client, cap);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        client_send(&client, "setoption name Hash value %s", SIZES[i]);
        assert_contains(client_search(&client, "go depth 3"), "info string ERROR: ");
        assert_contains(client.heard.data, "info depth 3 ");
    }
    client_finish(&client);
}

TEST(the_table_is_in_memory_before_readyok)
{
    UciClient client;

    if (!file_exists("/proc/self/status"))
        skip();
    client_start(&client, "");
    client_settle(&client, "setoption name Hash value 128");

    const ShellResult *result =
        run_shell("awk '/^VmRSS/ { print $2 }' /proc/%d/status", (int)client.engine.id);
    assert_true(strtol(result->out, NULL, 10) >= 128L * 1024);
    client_finish(&client);
}
RUN_TESTS(cmocka_unit_test(each_go_gets_one_bestmove_when_its_stop_or_ponderhit_comes_in_the_same_write),
          cmocka_unit_test(searches_that_are_sent_together_are_answered_in_order),
          cmocka_unit_test(commands_sent_the_instant_bestmove_is_read_are_not_dropped),
          cmocka_unit_test(a_finished_search_holds_its_move_asleep_until_it_is_released),
          cmocka_unit_test(no_clock_runs_before_ponderhit),
          cmocka_unit_test(isready_is_answered_during_a_search_which_goes_on),
          cmocka_unit_test(changes_in_the_middle_of_a_search_apply_after_it),
          cmocka_unit_test(stop_and_ponderhit_while_idle_are_forgotten),
          cmocka_unit_test(quit_ends_any_search),
          cmocka_unit_test(a_long_job_answers_a_later_isready_and_ends_at_stop_or_a_later_quit),
          cmocka_unit_test(isready_and_quit_that_are_piped_in_with_a_bench_wait_for_its_count),
          cmocka_unit_test(the_end_of_input_finishes_a_bounded_search_and_stops_an_unbounded_one),
          cmocka_unit_test(the_end_of_input_also_ends_the_hunt_for_a_mate_that_is_not_there),
          cmocka_unit_test(probes_and_untidy_lines_are_never_fatal),
          cmocka_unit_test(option_names_match_in_any_case_and_uci_resets_nothing),
          cmocka_unit_test(a_bad_network_is_an_error_line_and_play_goes_on),
          cmocka_unit_test(a_hash_size_that_cannot_be_had_leaves_the_old_table_working),
          cmocka_unit_test(the_table_is_in_memory_before_readyok))
