#include <stdlib.h>
#include <string.h>

#include "book/book.h"
#include "book/builder.h"
#include "notation/san.h"
#include "tests/support/testing.h"

static const Key START_KEY = 0x463b96181691fc9c;

/* The pawn on e5 stands beside d5, but is pinned to its king by the rook. */
static const char PINNED_BEFORE[] = "4r1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1";
static const char PINNED_AFTER[] = "4r1k1/8/8/3pP3/8/8/8/4K3 w - d6 0 2";
static const Key PINNED_KEY = 0x7ddd0eefbfc8435a; /* from python-chess */

static Key key_after(const char *fen, const char *moves)
{
    GameRecord record = game_record_from(fen, moves);
    const Key key = polyglot_key_after(&record);

    game_record_free(&record);
    return key;
}

static PolyglotMove step(Square from, Square to)
{
    return (PolyglotMove)(from * 64 + to);
}

static int compare_keys(const void *first, const void *second)
{
    return memcmp(first, second, POLYGLOT_ENTRY_SIZE);
}

static Book *book_of(const PolyglotEntry *entries, int count)
{
    uint8_t bytes[16][POLYGLOT_ENTRY_SIZE];
    Error error;

    for (int i = 0; i < count; i++)
        polyglot_encode(entries[i], bytes[i]);
    qsort(bytes, (size_t)count, sizeof bytes[0], compare_keys);

    Book *book = book_open(scratch_file("book.bin", bytes, (size_t)count * sizeof bytes[0]).text, &error);
    assert_non_null(book);
    return book;
}

/* As in "e4:3 d4:1". Closes the book. */
static void assert_lists(Book *book, const char *fen, const char *moves, const char *expected)
{
    GameRecord record = game_record_from(fen, moves);
    BookMoves found;
    char text[256] = "";
    int used = 0;

    book_lookup(book, &record, &found);
    for (int i = 0; i < found.count; i++)
        used += snprintf(text + used, sizeof text - (size_t)used, "%s%s:%d", i > 0 ? " " : "",
                         san_of(&record.position, found.moves[i].move).text, found.moves[i].weight);
    assert_string_equal(text, expected);
    game_record_free(&record);
    book_close(book);
}

static Move choice_after(Book *book, const char *moves, Rng *rng)
{
    GameRecord record = game_record_from(NULL, moves);
    const Move move = book_choose(book, &record, rng);

    game_record_free(&record);
    return move;
}

static void assert_refused(const void *data, size_t size, const char *cause)
{
    Error error;

    assert_null(book_open(scratch_file("bad.bin", data, size).text, &error));
    assert_contains(error.cause, "bad.bin");
    assert_contains(error.cause, cause);
}

static Book *written(BookBuilder *builder, uint32_t min_games)
{
    const Path path = scratch_path("built.bin");
    FILE *file = fopen(path.text, "wb");
    Error error;

    book_builder_write(builder, min_games, file);
    fclose(file);
    book_builder_free(builder);
    return book_open(path.text, &error);
}

static void add_first_move(BookBuilder *builder, Square from, Square to, uint32_t points)
{
    Error error;

    assert_true(book_builder_add(builder, START_KEY, move_of(from, to, MOVE_NORMAL), points, &error));
}

TEST(keys_are_those_of_the_format_description)
{
    assert_int_equal(key_after(NULL, ""), START_KEY);
    assert_int_equal(key_after(NULL, "e4"), 0x823c9b50fd114196);
    assert_int_equal(key_after(NULL, "e4 d5 e5"), 0x662fafb965db29d4);
    assert_int_equal(key_after(NULL, "e4 d5 e5 f5"), 0x22a48b5a8e47ff78);
    assert_int_equal(key_after(NULL, "e4 d5 e5 f5 Ke2"), 0x652a607ca3f242c1);
    assert_int_equal(key_after(NULL, "e4 d5 e5 f5 Ke2 Kf7"), 0x00fdd303c946bdd9);
    assert_int_equal(key_after(NULL, "a4 b5 h4 b4 c4"), 0x3c8123ea7b067637);
    assert_int_equal(key_after(NULL, "a4 b5 h4 b4 c4 bxc3 Ra3"), 0x5c3f9b829b279560);
}

TEST(key_counts_en_passant_for_a_pinned_pawn)
{
    const PolyglotEntry entry = {PINNED_KEY, step(E5, E6), 1};

    assert_int_equal(key_after(PINNED_BEFORE, "d5"), PINNED_KEY);
    assert_lists(book_of(&entry, 1), PINNED_AFTER, "", "e6:1");
}

TEST(entries_are_big_endian)
{
    const uint8_t expected[] = {0x46, 0x3b, 0x96, 0x18, 0x16, 0x91, 0xfc, 0x9c, 0x03, 0x1c, 1, 2, 0, 0, 0, 0};
    uint8_t bytes[POLYGLOT_ENTRY_SIZE];

    polyglot_encode((PolyglotEntry){START_KEY, step(E2, E4), 0x102}, bytes);
    assert_memory_equal(bytes, expected, sizeof expected);
}

TEST(e1a1_is_castling_only_for_a_king)
{
    const char *king = "4k3/8/8/8/8/8/8/R3K2R w KQ";
    const char *rook = "7k/8/8/8/8/8/8/4R1K1 w";
    const PolyglotEntry entries[] = {{key_after(king, ""), step(E1, A1), 2},
                                     {key_after(king, ""), step(E1, G1), 1},
                                     {key_after(rook, ""), step(E1, A1), 1}};

    assert_lists(book_of(entries, 3), king, "", "O-O-O:2 O-O:1");
    assert_lists(book_of(entries, 3), rook, "", "Ra1:1");
}

TEST(promotions_keep_their_piece)
{
    const char *fen = "8/P6k/8/8/8/8/8/K7 w";
    const PolyglotEntry entries[] = {{key_after(fen, ""), step(A7, A8) | 1 << 12, 1},
                                     {key_after(fen, ""), step(A7, A8) | 4 << 12, 5}};

    assert_lists(book_of(entries, 2), fen, "", "a8=Q:5 a8=N:1");
}

TEST(illegal_entries_are_dropped_and_doubles_merged)
{
    const PolyglotEntry entries[] = {{START_KEY, step(E2, E5), 9}, {START_KEY, 0, 9},
                                     {START_KEY, step(E2, E4), 2}, {START_KEY, step(D2, D4), 3},
                                     {START_KEY, step(E2, E4), 2}, {0, 0x7878, 0x7878}};

    assert_lists(book_of(entries, COUNT_OF(entries)), NULL, "", "e4:4 d4:3");
}

TEST(moves_are_drawn_by_weight_and_never_at_weight_zero)
{
    const PolyglotEntry entries[] = {
        {START_KEY, step(E2, E4), 3}, {START_KEY, step(D2, D4), 1}, {START_KEY, step(F2, F3), 0}};
    Book *book = book_of(entries, COUNT_OF(entries));
    Rng rng = rng_seeded(1);
    int times[SQUARE_COUNT] = {0};

    for (int i = 0; i < 1000; i++)
        times[move_to(choice_after(book, "", &rng))]++;
    assert_in_range(times[E4], 700, 800);
    assert_int_equal(times[E4] + times[D4], 1000);
    assert_int_equal(choice_after(book, "a3", &rng), NO_MOVE);
    book_close(book);
}

TEST(a_book_that_cycles_is_left)
{
    const PolyglotEntry entries[] = {{START_KEY, step(G1, F3), 1},
                                     {key_after(NULL, "Nf3 Nf6"), step(F3, G1), 1},
                                     {key_after(NULL, "Nf3 Nf6 Ng1"), step(F6, G8), 1}};
    Book *book = book_of(entries, COUNT_OF(entries));
    Rng rng = rng_seeded(1);

    assert_int_equal(move_to(choice_after(book, "Nf3 Nf6", &rng)), G1);
    assert_int_equal(choice_after(book, "Nf3 Nf6 Ng1", &rng), NO_MOVE);
    assert_int_equal(choice_after(book, "Nc3 Nc6 Nb1 Nb8", &rng), NO_MOVE);
    book_close(book);
}

TEST(files_that_are_no_book_are_refused_with_the_cause)
{
    static const uint8_t zeros[64];
    uint8_t bytes[2][POLYGLOT_ENTRY_SIZE];
    Error error;

    polyglot_encode((PolyglotEntry){2, step(E2, E4), 1}, bytes[0]);
    polyglot_encode((PolyglotEntry){1, step(E2, E4), 1}, bytes[1]);
    assert_refused(bytes, 0, "empty");
    assert_refused(bytes, 20, "truncated");
    assert_refused(bytes, 32, "not a Polyglot book");
    assert_refused(zeros, sizeof zeros, "not a Polyglot book");
    assert_refused("1. e4 e5 2. Nf3\n", 16, "not a Polyglot book");
    assert_null(book_open(scratch_path("missing.bin").text, &error));
    assert_contains(error.cause, "No such file");
}

TEST(builder_adds_up_points_and_drops_rare_or_pointless_moves)
{
    BookBuilder builder = {0};

    for (int game = 0; game < 2; game++) {
        add_first_move(&builder, D2, D4, 1);
        add_first_move(&builder, E2, E4, 2);
        add_first_move(&builder, F2, F3, 0);
    }
    add_first_move(&builder, C2, C4, 2);
    assert_lists(written(&builder, 2), NULL, "", "e4:4 d4:2");
}

TEST(builder_scales_weights_that_do_not_fit)
{
    BookBuilder builder = {0};

    add_first_move(&builder, E2, E4, 3000000);
    add_first_move(&builder, D2, D4, 1000000);
    add_first_move(&builder, C2, C4, 1);
    assert_lists(written(&builder, 1), NULL, "", "e4:65535 d4:21845 c4:1");
}

TEST(a_move_is_found_among_thousands)
{
    BookBuilder builder = {0};
    Rng rng = rng_seeded(1);
    Error error;

    add_first_move(&builder, E2, E4, 7);
    for (int i = 0; i < 5000; i++)
        assert_true(book_builder_add(&builder, rng_next(&rng), move_of(D2, D4, MOVE_NORMAL), 1, &error));
    assert_lists(written(&builder, 1), NULL, "", "e4:7");
}
TEST(the_built_in_book_opens_in_several_ways_and_answers_the_main_ones)
{
    const char *const lines[] = {"", "e4", "d4", "Nf3", "c4"};
    Error error;
    Book *book = book_open(NULL, &error);

    for (int i = 0; i < COUNT_OF(lines); i++) {
        GameRecord record = game_record_from(NULL, lines[i]);
        BookMoves found;

        book_lookup(book, &record, &found);
        assert_true(found.count >= 2);
        game_record_free(&record);
    }
    book_close(book);
}

RUN_TESTS(cmocka_unit_test(keys_are_those_of_the_format_description),
          cmocka_unit_test(key_counts_en_passant_for_a_pinned_pawn), cmocka_unit_test(entries_are_big_endian),
          cmocka_unit_test(e1a1_is_castling_only_for_a_king), cmocka_unit_test(promotions_keep_their_piece),
          cmocka_unit_test(illegal_entries_are_dropped_and_doubles_merged),
          cmocka_unit_test(moves_are_drawn_by_weight_and_never_at_weight_zero),
          cmocka_unit_test(a_book_that_cycles_is_left),
          cmocka_unit_test(files_that_are_no_book_are_refused_with_the_cause),
          cmocka_unit_test(builder_adds_up_points_and_drops_rare_or_pointless_moves),
          cmocka_unit_test(builder_scales_weights_that_do_not_fit),
          cmocka_unit_test(a_move_is_found_among_thousands),
          cmocka_unit_test(the_built_in_book_opens_in_several_ways_and_answers_the_main_ones))
