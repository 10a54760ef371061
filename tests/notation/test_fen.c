#include "tests/support/testing.h"

#include "movegen/moves.h"
#include "notation/fen.h"

#define AFTER_E4 "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"

static void assert_reads_as(const char *text, Dialect dialect, const char *expected)
{
    Position position;
    Error error;

    if (!fen_parse(text, dialect, &position, &error))
        fail_msg("%s: %s", text, error.cause);
    assert_string_equal(fen_of(&position).text, expected);
}

static void assert_refused(const char *text, const char *cause)
{
    Position position;
    Error error;

    if (fen_parse(text, DIALECT_STANDARD, &position, &error))
        fail_msg("%s was read", text);
    assert_contains(error.cause, cause);
}

TEST(missing_fields_take_their_defaults)
{
    assert_reads_as(AFTER_E4, DIALECT_STANDARD, AFTER_E4 " w - - 0 1");
    assert_reads_as(AFTER_E4 " b", DIALECT_STANDARD, AFTER_E4 " b - - 0 1");
    assert_reads_as(AFTER_E4 " b Kq", DIALECT_STANDARD, AFTER_E4 " b Kq - 0 1");
    assert_reads_as(AFTER_E4 " b Kq - 7", DIALECT_STANDARD, AFTER_E4 " b Kq - 7 1");
    assert_reads_as(AFTER_E4 " b Kq - 7 0", DIALECT_STANDARD, AFTER_E4 " b Kq - 7 1");
}

TEST(wrappings_are_taken_off)
{
    static const char *const WRAPPED[] = {
        "\"" AFTER_E4 " b KQkq - 0 1\"",
        "'" AFTER_E4 " b KQkq - 0 1'",
        "“" AFTER_E4 " b KQkq – 0 1”",
        "[FEN \"" AFTER_E4 " b KQkq - 0 1\"]",
        "FEN: " AFTER_E4 " b KQkq - 0 1",
        AFTER_E4 "_b_KQkq_-_0_1",
        "\t" AFTER_E4 "\302\240b  KQkq\t- 0 1\r\n",
        "https://lichess.org/analysis/" AFTER_E4 "_b_KQkq_-_0_1",
        "lichess.org/analysis/standard/" AFTER_E4 "%20b%20KQkq%20-%200%201?color=black",
        "https://example.org/analysis?fen=" AFTER_E4 "+b+KQkq+-+0+1&flip=true",
    };

    for (int i = 0; i < COUNT_OF(WRAPPED); i++)
        assert_reads_as(WRAPPED[i], DIALECT_STANDARD, AFTER_E4 " b KQkq - 0 1");
}

TEST(an_en_passant_square_is_kept_only_when_the_capture_is_legal)
{
    assert_reads_as(AFTER_E4 " b KQkq e3 0 1", DIALECT_STANDARD, AFTER_E4 " b KQkq - 0 1");
    assert_reads_as("4k3/8/8/3P4/8/8/8/4K3 w - e6", DIALECT_STANDARD, "4k3/8/8/3P4/8/8/8/4K3 w - - 0 1");
    assert_reads_as("4k3/8/8/3Pp3/8/8/8/4K3 w - e6", DIALECT_STANDARD, "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 1");
    assert_reads_as("4k3/8/8/K2Pp2r/8/8/8/8 w - e6", DIALECT_STANDARD, "4k3/8/8/K2Pp2r/8/8/8/8 w - - 0 1");
}

TEST(stale_castling_flags_are_dropped)
{
    assert_reads_as("4k3/8/8/8/8/8/8/R3K3 w KQkq", DIALECT_STANDARD, "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    assert_reads_as("r3k2r/8/8/8/8/8/8/R4RK1 w KQkq", DIALECT_STANDARD, "r3k2r/8/8/8/8/8/8/R4RK1 w kq - 0 1");
    assert_reads_as("r3k2r/8/8/8/8/8/8/1R2K2R w KQkq", DIALECT_STANDARD,
                    "r3k2r/8/8/8/8/8/8/1R2K2R w Kkq - 0 1");
}

TEST(castling_flags_may_name_files_and_come_in_any_order)
{
    assert_reads_as("r3k2r/8/8/8/8/8/8/R3K2R w qAhK", DIALECT_STANDARD,
                    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    assert_reads_as("4k3/8/8/8/8/8/8/RR2K3 w B", DIALECT_CHESS960, "4k3/8/8/8/8/8/8/RR2K3 w B - 0 1");
    assert_reads_as("4k3/8/8/8/8/8/8/RR2K3 w A", DIALECT_CHESS960, "4k3/8/8/8/8/8/8/RR2K3 w Q - 0 1");
}

TEST(a_wrong_fen_is_refused_with_its_cause)
{
    assert_refused("", "empty");
    assert_refused("4k3/8/8/8/8/8/4K3 w", "has 7");
    assert_refused("4k3/8/8/8/8/8/8/4K4 w", "rank 1 has 9 squares");
    assert_refused("4k3/8/8/8/8/8/8/4KX2 w", "'X' on rank 1");
    assert_refused("4k3/8/8/8/8/8/8/4K3 x", "'x'");
    assert_refused("4k3/8/8/8/8/8/8/4K3 w - e9 0 1", "'e9'");
    assert_refused("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", "'e4'");
    assert_refused("8/8/8/8/8/8/8/4K3 w", "king");
    assert_refused("4k3/8/8/8/8/8/8/P3K3 w", "pawn");
    assert_refused("4k3/4R3/8/8/8/8/8/4K3 w", "check");
}

TEST(positions_from_random_games_survive_being_written_and_read)
{
    Rng rng = rng_seeded(1);

    for (int start = 0; start < CHESS960_STARTS; start += 7) {
        Position position;
        Position read;
        Error error;

        position_start(&position, start);
        for (int ply = 0; ply < 120 && moves_count(&position) > 0; ply++) {
            position_advance(&position, random_move(&position, &rng));
            assert_true(fen_parse(fen_of(&position).text, DIALECT_CHESS960, &read, &error));
            assert_int_equal(read.key, position.key);
            assert_int_equal(read.castling_rooks, position.castling_rooks);
        }
    }
}
RUN_TESTS(cmocka_unit_test(missing_fields_take_their_defaults), cmocka_unit_test(wrappings_are_taken_off),
          cmocka_unit_test(an_en_passant_square_is_kept_only_when_the_capture_is_legal),
          cmocka_unit_test(stale_castling_flags_are_dropped),
          cmocka_unit_test(castling_flags_may_name_files_and_come_in_any_order),
          cmocka_unit_test(a_wrong_fen_is_refused_with_its_cause),
          cmocka_unit_test(positions_from_random_games_survive_being_written_and_read))
