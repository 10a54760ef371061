#include "tests/support/testing.h"

#include <string.h>

#include "notation/epd.h"

#define BOARD "4k3/8/8/8/8/8/4P3/R3K3"

static ReadOutcome read_first(const char *line, EpdReader reader, EpdRecord *record, Error *error)
{
    TextReader text = text_reader_of_bytes("suite.epd", line, strlen(line));

    reader.text = &text;

    const ReadOutcome outcome = epd_read(&reader, record, error);
    text_reader_close(&text);
    return outcome;
}

static EpdRecord record_of(const char *line)
{
    EpdRecord record;
    Error error = {0};

    if (read_first(line, (EpdReader){0}, &record, &error) != READ_OK)
        fail_msg("%s: %s", line, error.cause);
    return record;
}

static void assert_fen(const char *line, const char *fen)
{
    const EpdRecord record = record_of(line);

    assert_string_equal(fen_of(&record.position).text, fen);
}

static void assert_refused(const char *line, const char *cause)
{
    EpdRecord record;
    Error error;

    assert_int_equal(read_first(line, (EpdReader){0}, &record, &error), READ_BAD);
    assert_contains(error.cause, "suite.epd");
    assert_contains(error.cause, cause);
}

TEST(a_record_has_four_or_six_fields_or_counters_as_operations)
{
    assert_fen(BOARD " b Q - id \"a\";", BOARD " b Q - 0 1");
    assert_fen(BOARD " b Q - 5 40 id \"a\";", BOARD " b Q - 5 40");
    assert_fen(BOARD " b Q - hmvc 5; fmvn 40;", BOARD " b Q - 5 40");
    assert_fen(BOARD " b Q - 5 40;D1 5", BOARD " b Q - 5 40");
    assert_fen("\"" BOARD " b Q - 5 40\"", BOARD " b Q - 5 40");
    assert_fen("https://lichess.org/analysis/" BOARD "_b_Q_-_5_40", BOARD " b Q - 5 40");
}

TEST(best_and_avoided_moves_are_read_in_any_notation)
{
    const EpdRecord record = record_of(BOARD " w Q - bm Ra8+ e2e4, O-O-O!; am Kd1");

    assert_int_equal(record.best.count, 3);
    assert_int_equal(record.best.moves[0], move_of(A1, A8, MOVE_NORMAL));
    assert_int_equal(record.best.moves[1], move_of(E2, E4, MOVE_NORMAL));
    assert_int_equal(record.best.moves[2], move_of(E1, A1, MOVE_CASTLING));
    assert_int_equal(record.avoid.count, 1);
    assert_int_equal(record.avoid.moves[0], move_of(E1, D1, MOVE_NORMAL));
}

TEST(a_mate_is_given_by_dm_or_by_bm)
{
    assert_int_equal(record_of(BOARD " w - - dm 12;").mate, 12);
    assert_int_equal(record_of(BOARD " w - - bm #12;").mate, 12);
    assert_int_equal(record_of(BOARD " b - - bm #-11;").mate, -11);
    assert_int_equal(record_of(BOARD " b - -").mate, 0);
}

TEST(a_semicolon_inside_quotes_ends_nothing)
{
    const EpdRecord record = record_of(BOARD " w - - c0 \"not; bm Kd1;\"; id \"a;\x1b b\"; bm e4;");

    assert_string_equal(record.id, "a; b");
    assert_int_equal(record.best.count, 1);
}

TEST(perft_counts_use_all_64_bits)
{
    const EpdRecord record = record_of(BOARD " w - - ;D1 16 ; d14 18446744073709551615 # a comment");

    assert_int_equal(record.perft_count, 2);
    assert_int_equal(record.perft[0].nodes, 16);
    assert_int_equal(record.perft[1].depth, 14);
    assert_true(record.perft[1].nodes == UINT64_MAX);
}

TEST(a_wrong_record_is_refused_with_its_token)
{
    assert_refused(BOARD " w - - bm Nf3;", "line 1: bm: 'Nf3' is not a legal move");
    assert_refused(BOARD " w - - bm;", "needs a move");
    assert_refused(BOARD " w - - dm soon;", "'soon'");
    assert_refused(BOARD " x - - bm e4;", "'x'");
    assert_refused(BOARD " w - e9 bm e4;", "'e9'");
    assert_refused(BOARD " w - - 0 1 moves e2e4", "'moves'");
    assert_refused(BOARD " w - - ;D4 197,281", "unexpected");
    assert_refused(BOARD " w - - ;D4 18446744073709551616", "64 bits");
    assert_refused("4k3/8/4K3 w - - bm e4;", "has 3");
    assert_refused("Dear diary\nno chess today\n", "no line");
}

TEST(reading_goes_on_after_a_title_and_after_a_bad_record)
{
    const char *lines = "My suite, 25/12/2024\n\n# one\n" BOARD " w - -\nnonsense\n" BOARD " b - -";
    TextReader text = text_reader_of_bytes("suite.epd", lines, strlen(lines));
    EpdReader reader = {.text = &text};
    EpdRecord record;
    Error error;

    assert_int_equal(epd_read(&reader, &record, &error), READ_OK);
    assert_int_equal(record.line_number, 4);
    assert_int_equal(epd_read(&reader, &record, &error), READ_BAD);
    assert_int_equal(error.line, 5);
    assert_int_equal(epd_read(&reader, &record, &error), READ_OK);
    assert_int_equal(record.position.side, BLACK);
    assert_int_equal(epd_read(&reader, &record, &error), READ_END);
    text_reader_close(&text);
}

static bool finish_leniently(Position *position, Error *error)
{
    return position_check_pieces(position, error);
}

TEST(a_variant_may_read_what_chess_refuses)
{
    const char *line = "4k3/4R3/8/8/8/8/8/4K3 w - - ;D1 1";
    EpdRecord record;
    Error error;

    assert_refused(line, "check");
    assert_int_equal(read_first(line, (EpdReader){.finish = finish_leniently}, &record, &error), READ_OK);
}

TEST(the_dialect_decides_what_a_doubtful_castling_flag_means)
{
    const char *line = "4k3/8/8/8/8/8/8/1R3K2 w KQ -";
    EpdRecord record;
    Error error;

    assert_int_equal(record_of(line).position.castling_rooks, 0);
    assert_int_equal(read_first(line, (EpdReader){.dialect = DIALECT_CHESS960}, &record, &error), READ_OK);
    assert_int_equal(record.position.castling_rooks, square_bit(B1));
}
RUN_TESTS(cmocka_unit_test(a_record_has_four_or_six_fields_or_counters_as_operations),
          cmocka_unit_test(best_and_avoided_moves_are_read_in_any_notation),
          cmocka_unit_test(a_mate_is_given_by_dm_or_by_bm),
          cmocka_unit_test(a_semicolon_inside_quotes_ends_nothing),
          cmocka_unit_test(perft_counts_use_all_64_bits),
          cmocka_unit_test(a_wrong_record_is_refused_with_its_token),
          cmocka_unit_test(reading_goes_on_after_a_title_and_after_a_bad_record),
          cmocka_unit_test(a_variant_may_read_what_chess_refuses),
          cmocka_unit_test(the_dialect_decides_what_a_doubtful_castling_flag_means))
