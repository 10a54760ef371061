#include <string.h>

#include "book/fathom.h"
#include "book/tablebase.h"
#include "tests/support/made_tables.h"

static const char QUEEN_ENDING[] = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1";

static void assert_file_refused(const char *file_name, const void *data, size_t size, const char *cause)
{
    TablebaseName name;
    Error error;

    assert_true(tablebase_name_parse(file_name, &name));
    assert_false(
        tablebase_file_check(scratch_file(file_name, data, size).text, &name, &(bool){false}, &error));
    assert_contains(error.cause, file_name);
    assert_contains(error.cause, cause);
}

static TablebaseResult probe(const char *fen)
{
    const Position position = position_from(fen);

    return tablebase_probe(&position);
}

static TablebaseMove judged(const char *fen, const char *moves, const char *move)
{
    GameRecord record = game_record_from(fen, moves);
    const Move wanted = move_in(&record.position, move);
    TablebaseMoves ranked;
    int at = 0;

    assert_true(tablebase_rank_moves(&record, &ranked));
    assert_int_equal(ranked.count, moves_count(&record.position));
    game_record_free(&record);
    while (at < ranked.count - 1 && ranked.moves[at].move != wanted)
        at++;
    assert_int_equal(ranked.moves[at].move, wanted);
    return ranked.moves[at];
}

TEST(only_table_names_are_taken_for_tables)
{
    const char *const others[] = {"KQvK",     "KQvK.rtbw.part", "QKvK.rtbw",     "KQK.rtbw",
                                  "KQv.rtbw", "checksum.md5",   "KQQQvKQQQ.rtbw"};
    TablebaseName name;

    assert_true(tablebase_name_parse("KRPvKR.rtbz", &name));
    assert_int_equal(name.kind, TABLEBASE_DTZ);
    assert_int_equal(name.piece_count, 5);
    assert_memory_equal(name.pieces, ((Piece[]){WHITE_KING, WHITE_ROOK, WHITE_PAWN, BLACK_KING, BLACK_ROOK}),
                        5);
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_false(tablebase_name_parse(others[i], &name));
}

TEST(a_wrong_or_renamed_file_is_refused)
{
    const MadeTable table = made_wdl_table(QUEEN);

    assert_file_refused("KQvK.rtbw", "<html>Not found", 16, "not a Syzygy table");
    assert_file_refused("KQvK.rtbw", table.bytes, 0, "not a Syzygy table");
    assert_file_refused("KQvK.rtbz", table.bytes, MADE_TABLE_SIZE, "not a Syzygy table");
    assert_file_refused("KRvK.rtbw", table.bytes, MADE_TABLE_SIZE, "renamed");
    assert_file_refused("KPvKP.rtbw", table.bytes, MADE_TABLE_SIZE, "renamed");
}

TEST(a_file_cut_anywhere_is_refused)
{
    /* White to move gets 10 blocks of 64 bytes, an index entry for each 2^15 positions, and one symbol. The
     * header and index end at byte 56, so with the checksum there are 64 + 640 + 16 bytes. */
    const uint8_t compression[] = {0, 6, 15, 0, 10, 0, 0, 0, 1, 1, 0, 0, 1, 0, 4, 0xf0, 0xff, 0, 0x80, 0};
    uint8_t bytes[720] = {0};
    TablebaseName name;
    Error error;

    memcpy(bytes, made_wdl_table(QUEEN).bytes, 10);
    memcpy(bytes + 10, compression, sizeof compression);
    assert_true(tablebase_name_parse("KQvK.rtbw", &name));
    assert_true(tablebase_file_check(scratch_file("KQvK.rtbw", bytes, sizeof bytes).text, &name,
                                     &(bool){false}, &error));
    for (size_t size = 8; size < sizeof bytes; size += 8)
        assert_file_refused("KQvK.rtbw", bytes, size, "truncated");
}

TEST(results_are_for_the_side_to_move_of_either_colour)
{
    made_tables_open("a folder with \xc3\xa9", false);
    assert_int_equal(tablebase_largest(), 3);
    assert_int_equal(probe(QUEEN_ENDING), TABLEBASE_WIN);
    assert_int_equal(probe("k7/8/8/8/8/8/1q6/7K w"), TABLEBASE_LOSS);
    assert_int_equal(probe("k7/8/8/8/8/8/6q1/7K w"), TABLEBASE_DRAW);
    assert_int_equal(probe("k7/8/8/8/8/8/1b6/7K b"), TABLEBASE_DRAW);
    assert_int_equal(probe("k7/8/8/8/8/8/1r6/7K b"), TABLEBASE_UNKNOWN);
    tablebase_close();
    assert_int_equal(probe(QUEEN_ENDING), TABLEBASE_UNKNOWN);
}

TEST(a_bad_path_leaves_the_open_tables_open)
{
    Error error;

    made_tables_open("good", false);
    const Path damaged = made_tables_folder("damaged", false);
    scratch_file("damaged/KBvK.rtbw", made_wdl_table(BISHOP).bytes, 16);

    assert_false(tablebase_open(damaged.text, (Warnings){0}, &error));
    assert_contains(error.cause, "KBvK.rtbw' is truncated");
    assert_false(tablebase_open(scratch_path("missing").text, (Warnings){0}, &error));
    assert_contains(error.cause, "cannot open the folder");
    assert_false(tablebase_open("movegen", (Warnings){0}, &error));
    assert_contains(error.cause, "no Syzygy tables");
    assert_int_equal(probe(QUEEN_ENDING), TABLEBASE_WIN);
    tablebase_close();
}

TEST(a_path_may_list_several_folders)
{
    char list[2 * PATH_SIZE];
    Error error;

    made_tables_open("listed", false);
    tablebase_close();
    snprintf(list, sizeof list, "movegen::%s:", scratch_path("listed").text);
    assert_true(tablebase_open(list, (Warnings){0}, &error));
    assert_int_equal(probe(QUEEN_ENDING), TABLEBASE_WIN);
    tablebase_close();
}

static void keep_warning(const void *kept, const Error *warning)
{
    *(Error *)kept = *warning;
}

TEST(a_missing_folder_or_a_space_in_the_path_costs_no_other_table)
{
    char list[2 * PATH_SIZE];
    Error warning = {0};
    Error error;

    made_tables_open("spaced", false);
    tablebase_close();
    snprintf(list, sizeof list, "no-such-folder: %s ", scratch_path("spaced").text);
    assert_true(tablebase_open(list, (Warnings){&warning, keep_warning}, &error));
    assert_contains(warning.cause, "no-such-folder");
    assert_int_equal(probe(QUEEN_ENDING), TABLEBASE_WIN);
    tablebase_close();
}

TEST(an_old_fathom_is_not_asked_for_distances_in_wide_maps)
{
    /* One value, with four wide maps that are all empty. */
    static const MadeTable WIDE = {
        {0xd7, 0x66, 0x0c, 0xa5, 0x31, 0, 0x06, 0x0e, QUEEN + 1, 0, 0x80 | 16 | 2}};
    GameRecord record = game_record_from(QUEEN_ENDING, "");
    TablebaseMoves ranked;
    Error warning = {0};
    Error error;

    made_tables_open("wide", true);
    tablebase_close();
    scratch_file("wide/KQvK.rtbz", WIDE.bytes, sizeof WIDE.bytes);
    assert_true(tablebase_open(scratch_path("wide").text, (Warnings){&warning, keep_warning}, &error));
    assert_true(tablebase_rank_moves(&record, &ranked));
    assert_int_equal(ranked.knows_distances, FATHOM_READS_WIDE_MAPS);
    assert_int_equal(warning.cause[0] == '\0', FATHOM_READS_WIDE_MAPS);
    tablebase_close();
    game_record_free(&record);
}

TEST(moves_that_lose_the_queen_stalemate_or_repeat_rank_as_draws)
{
    for (int with_distances = 0; with_distances <= 1; with_distances++) {
        made_tables_open(with_distances ? "dtz" : "wdl", with_distances);
        assert_int_equal(judged(QUEEN_ENDING, "", "Qg2").result, TABLEBASE_WIN);
        assert_int_equal(judged(QUEEN_ENDING, "", "Qg8").result, TABLEBASE_DRAW);
        assert_int_equal(judged(QUEEN_ENDING, "", "Qg6").result, TABLEBASE_DRAW);
        assert_true(judged(QUEEN_ENDING, "", "Qg2").rank > judged(QUEEN_ENDING, "", "Qg8").rank);
        assert_int_equal(judged(QUEEN_ENDING, "Qg2 Kh7 Qg1 Kh8", "Qg2").result, TABLEBASE_WIN);
        assert_int_equal(judged(QUEEN_ENDING, "Qg2 Kh7 Qg1 Kh8 Qg2 Kh7 Qg1 Kh8", "Qg2").result,
                         TABLEBASE_DRAW);
        tablebase_close();
    }
}

TEST(on_the_hundredth_ply_only_mate_wins)
{
    const char *fen = "7k/8/5K2/8/8/8/8/6Q1 w - - 99 90";

    made_tables_open("clock", true);
    assert_int_equal(judged(fen, "", "Qg7").result, TABLEBASE_WIN);
    assert_int_equal(judged(fen, "", "Qg2").result, TABLEBASE_DRAW);
    tablebase_close();
}

RUN_TESTS(cmocka_unit_test(only_table_names_are_taken_for_tables),
          cmocka_unit_test(a_wrong_or_renamed_file_is_refused),
          cmocka_unit_test(a_file_cut_anywhere_is_refused),
          cmocka_unit_test(results_are_for_the_side_to_move_of_either_colour),
          cmocka_unit_test(a_bad_path_leaves_the_open_tables_open),
          cmocka_unit_test(a_path_may_list_several_folders),
          cmocka_unit_test(a_missing_folder_or_a_space_in_the_path_costs_no_other_table),
          cmocka_unit_test(an_old_fathom_is_not_asked_for_distances_in_wide_maps),
          cmocka_unit_test(moves_that_lose_the_queen_stalemate_or_repeat_rank_as_draws),
          cmocka_unit_test(on_the_hundredth_ply_only_mate_wins))
