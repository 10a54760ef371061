/* Odd positions and limits, against the real program. The client checks every line and move that it reads. */
#include "tests/support/uci_client.h"

#include <string.h>

static UciClient client;

static void begin(const char *setup)
{
    client_start(&client, setup);
}

static void assert_move_count(const char *position, int count)
{
    char expected[32];

    client_send(&client, "position fen %s | go perft 1", position);
    snprintf(expected, sizeof expected, "Nodes searched: %d\n", count);
    assert_contains(client_await(&client, "Nodes searched"), expected);
}

static const char *search_from(const char *fen, const char *moves, const char *go)
{
    client_position(&client, fen, moves);
    return client_search(&client, go);
}

static void assert_moves(const char *fen, const char *moves, const char *go)
{
    assert_null(strstr(search_from(fen, moves, go), "(none)"));
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST(any_clock_and_any_limit_give_a_scored_legal_move)
{
    static const char *const LIMITS[] = {
        "go wtime -4500 btime 30000",
        "go wtime 1 btime 1",
        "go btime 100",
        "go movetime 0",
        "go movetime -1",
        "go depth 0",
        "go nodes 0",
        "go nodes 1",
        "go depth x wtime 9",
        "go wtime 50 btime 50 movestogo 0",
        "go wtime 50 btime 50 movestogo -3 winc -9",
        "go wtime -9223372036854775808 winc -9223372036854775808",
        "go depth 2 wtime 9223372036854775807 winc 9223372036854775807 movestogo 9223372036854775807",
        "go nodes 99 movetime 99999999999999999999 mate 9223372036854775807 depth 4294967296",
    };

    begin("");
    for (int i = 0; i < COUNT_OF(LIMITS); i++)
        assert_moves(NULL, "", LIMITS[i]);
    assert_moves(NULL, "e2e4", "go wtime 30000 btime -4500");
    assert_contains(search_from(NULL, "", "go wtime 4294967297 btime 1 depth 7"), "info depth 7 ");
    client_finish(&client);
}

TEST(mate_and_stalemate_have_a_score_and_no_move)
{
    begin("");
    assert_string_equal(search_from("7k/6Q1/6K1/8/8/8/8/8 b", "", "go depth 5"),
                        "info depth 0 score mate 0\nbestmove (none)\n");
    assert_string_equal(search_from("7k/5Q2/6K1/8/8/8/8/8 b", "", "go wtime 9 btime 9"),
                        "info depth 0 score cp 0\nbestmove (none)\n");
    client_finish(&client);
}

TEST(a_root_that_is_drawn_by_rule_still_gets_a_move)
{
    begin("");
    assert_moves(NULL, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", "go depth 5");
    assert_moves("7k/8/8/8/8/8/8/KR6 w - - 140 200", "", "go depth 5");
    assert_moves("7k/8/8/8/8/8/8/K7 w", "", "go depth 5");
    client_finish(&client);
}

TEST(impossible_rights_are_dropped_and_missing_counters_supplied)
{
    begin("");
    assert_move_count("4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1", 16);
    assert_move_count("4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1", 6);
    assert_contains(client_settle(&client, "position fen 4k3/8/8/8/8/8/4P3/4K3 w - - moves e2e4 | d"),
                    "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1\n");
    client_finish(&client);
}

TEST(after_a_refused_position_the_one_before_is_never_searched)
{
    static const char *const REFUSED[] = {
        "fen 8/8/8/8/8/8/8/4K3 w - - 0 1",
        "fen 4k3/4R3/8/8/8/8/8/4K3 w - - 0 1",
        "startpos moves e2e4 e2e4",
        "startpos e2e4",
        "fen",
        "",
        "fen QQQQQQBk/QQQQQQRB/QQQQQQQP/QQQQQQQQ/8/8/8/K7 w - - 0 1",
    };

    begin("");
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        assert_moves(NULL, "", "go depth 1");
        client_send(&client, "position %s", REFUSED[i]);
        assert_contains(client_settle(&client, ""), "info string ERROR: ");
        assert_contains(client_search(&client, "go depth 1"), "bestmove (none)\n");
    }
    client_finish(&client);
}

TEST(the_most_moves_that_a_position_can_have_are_all_searched)
{
    begin("");
    client_send(&client, "setoption name MultiPV value 500");
    search_from("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", "", "go depth 1");
    assert_int_equal(count_of(client.heard.data, "info depth 1 "), 218);
    client_finish(&client);
}

TEST(a_list_of_seventy_thousand_moves_wraps_no_counter)
{
    TextBuffer moves = {0};

    for (int i = 0; i < 70000 / 4; i++)
        text_buffer_add(&moves, " g1f3 g8f6 f3g1 f6g8");
    begin("");
    client_send(&client, "position startpos moves%s e2e4", moves.data);
    assert_contains(client_settle(&client, "d"), " b KQkq - 0 35001\n");
    game_record_free(&client.record);
    client.record = game_record_from(NULL, "e2e4");
    assert_contains(client_search(&client, "go depth 4"), "info depth 4 ");
    client_finish(&client);
    text_buffer_free(&moves);
}

TEST(every_form_of_castling_is_read_in_both_modes_and_written_in_one)
{
    static const char *const MODES[][2] = {{"false", "bestmove e1g1"}, {"true", "bestmove e1h1"}};

    begin("");
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        client_send(&client, "setoption name UCI_Chess960 value %s", MODES[i][0]);
        assert_contains(
            client_settle(&client, "position fen r3k2r/8/8/8/8/8/8/R3K2R w AHah - 0 1 moves e1h1 e8a8 | d"),
            "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2\n");
        assert_contains(search_from("4k3/8/8/8/8/8/8/4K2R w K", "", "go depth 1 searchmoves e1h1"),
                        MODES[i][1]);
    }
    assert_move_count("4k3/8/8/8/8/8/8/5K1R w H", 14);
    assert_contains(client.heard.data, "f1g1: 1\n");
    assert_contains(client.heard.data, "f1h1: 1\n");
    client_finish(&client);
}

TEST(multipv_and_searchmoves_give_each_legal_move_one_line)
{
    begin("");
    client_send(&client, "setoption name MultiPV value 50");
    assert_int_equal(count_of(search_from(NULL, "", "go depth 3"), "info depth 3 "), 20);
    search_from(NULL, "", "go searchmoves e2e4 e2e5 e2e4 0000 a2a3 depth 3");
    assert_int_equal(count_of(client.heard.data, "info depth 3 "), 2);
    assert_int_equal(count_of(client.heard.data, " pv a2a3"), count_of(client.heard.data, " pv e2e4"));
    assert_moves(NULL, "", "go depth 1 searchmoves 0000");
    client_finish(&client);
}

TEST(mate_beats_the_fifty_move_rule_but_no_stored_mate_does)
{
    begin("");
    search_from("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "", "go depth 6");
    assert_contains(client.heard.data, "score mate 1 ");
    assert_contains(search_from("7k/8/5K2/8/8/8/8/R7 w - - 0 90", "", "go depth 10"), "score mate 2 ");
    assert_null(strstr(search_from("7k/8/5K2/8/8/8/8/R7 w - - 98 90", "", "go depth 10"), "score mate"));
    client_finish(&client);
}

TEST(lines_stay_legal_and_whole_around_mates_repetitions_and_stops)
{
    static const char *const FENS[] = {
        "8/8/8/8/3k4/8/Q7/2K4R w - - 0 1",    "8/8/8/8/8/k7/2Q5/2K5 b - - 0 1",
        "6k1/6p1/8/7Q/8/8/qr6/6K1 w - - 0 1", "8/8/3k4/8/8/3K4/3R4/8 w - - 93 70",
        "8/8/8/K2Pp2r/8/8/8/4k3 w - e6 0 1",
    };

    begin("");
    for (int threads = 1; threads <= 2; threads++) {
        client_send(&client, "setoption name Threads value %d | setoption name MultiPV value %d", threads,
                    threads);
        for (int i = 0; i < COUNT_OF(FENS); i++) {
            assert_moves(FENS[i], "", "go nodes 30000");
            assert_moves(FENS[i], "", "go nodes 700");
        }
    }
    client_finish(&client);
}

TEST(the_deepest_search_fits_a_system_with_small_stacks)
{
    begin("ulimit -s 256;");
    assert_moves("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", "", "go depth 1000 nodes 400000");
    assert_moves("7k/8/8/8/8/8/8/K7 w - - 0 1", "", "go depth 1000 nodes 400000");
    client_finish(&client);
}

TEST(hint_gives_reasons_and_then_a_move)
{
    begin("");
    assert_contains(search_from("6k1/5ppp/8/8/8/8/8/R3K3 w", "", "hint depth 3"), "info string ");
    assert_contains(client.heard.data, "bestmove a1a8");
    client_finish(&client);
}
RUN_TESTS(cmocka_unit_test(any_clock_and_any_limit_give_a_scored_legal_move),
          cmocka_unit_test(mate_and_stalemate_have_a_score_and_no_move),
          cmocka_unit_test(a_root_that_is_drawn_by_rule_still_gets_a_move),
          cmocka_unit_test(impossible_rights_are_dropped_and_missing_counters_supplied),
          cmocka_unit_test(after_a_refused_position_the_one_before_is_never_searched),
          cmocka_unit_test(the_most_moves_that_a_position_can_have_are_all_searched),
          cmocka_unit_test(a_list_of_seventy_thousand_moves_wraps_no_counter),
          cmocka_unit_test(every_form_of_castling_is_read_in_both_modes_and_written_in_one),
          cmocka_unit_test(multipv_and_searchmoves_give_each_legal_move_one_line),
          cmocka_unit_test(mate_beats_the_fifty_move_rule_but_no_stored_mate_does),
          cmocka_unit_test(lines_stay_legal_and_whole_around_mates_repetitions_and_stops),
          cmocka_unit_test(the_deepest_search_fits_a_system_with_small_stacks),
          cmocka_unit_test(hint_gives_reasons_and_then_a_move))
