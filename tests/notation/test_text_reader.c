#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "notation/text_reader.h"

#define assert_decodes(bytes, expected) assert_lines(bytes, sizeof(bytes) - 1, expected)

static void assert_lines(const char *bytes, size_t size, const char *expected)
{
    const Path path = scratch_file("text", bytes, size);
    TextReader reader;
    Error error;

    assert_true(text_reader_open(&reader, path.text, &error));

    char *text = text_reader_rest(&reader, &error);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
    text_reader_close(&reader);
}

TEST(every_encoding_becomes_utf8)
{
    assert_decodes("Réti ½", "Réti ½");
    assert_decodes("\xef\xbb\xbfRéti", "Réti");
    assert_decodes("R\xe9ti \xbd \x96 \x93", "Réti ½ – “");
    assert_decodes("\xff\xfeR\0\xe9\0\n\0\x58\x26\x3d\xd8\x00\xde", "Ré\n♘😀");
    assert_decodes("\xfe\xff\0R\0\xe9\0\r\0\n\x26\x58", "Ré\n♘");
    assert_decodes("e\0"
                   "4\0",
                   "e4");
}

TEST(half_a_surrogate_pair_becomes_the_replacement_character)
{
    assert_decodes("\xff\xfe\x3d\xd8x\0\x3d\xd8", "\xef\xbf\xbdx\xef\xbf\xbd");
}

TEST(each_line_may_have_its_own_encoding)
{
    assert_decodes("R\xe9ti\nRéti", "Réti\nRéti");
}

TEST(all_kinds_of_line_end_are_alike)
{
    assert_decodes("a\nb\r\nc\rd\r\n\r\n\te\n", "a\nb\nc\nd\n\n\te");
    assert_decodes("a\r\n\x1a", "a\n");
    assert_decodes("", "");
}

TEST(a_line_end_that_is_split_between_two_reads_counts_once)
{
    enum { LINES = 100000 }; /* of three bytes, so that some read ends after each of them */
    TextBuffer bytes = {0};
    TextReader reader;
    Error error;

    for (int i = 0; i < LINES; i++)
        text_buffer_append(&bytes, "x\r\n", 3);

    const Path path = scratch_file("long", bytes.data, bytes.length);
    assert_true(text_reader_open(&reader, path.text, &error));
    while (text_reader_next(&reader, &error) == READ_OK)
        assert_string_equal(reader.line, "x");
    assert_int_equal(reader.line_number, LINES);
    assert_true(text_reader_fraction(&reader) > 0.999);
    text_reader_close(&reader);
    text_buffer_free(&bytes);
}

TEST(a_line_over_the_limit_is_refused_and_the_next_is_read)
{
    const size_t size = 2 * (size_t)LONGEST_LINE + 4;
    char *bytes = malloc(size);
    Error error;

    assert_non_null(bytes);
    memset(bytes, 'x', size);
    bytes[LONGEST_LINE] = bytes[size - 2] = '\n';

    TextReader reader = text_reader_of_bytes("big", bytes, size);
    assert_int_equal(text_reader_next(&reader, &error), READ_OK);
    assert_int_equal(text_reader_next(&reader, &error), READ_BAD);
    assert_string_equal(error.cause, "big, line 2: the line is longer than the limit of 4 MiB");
    assert_int_equal(text_reader_next(&reader, &error), READ_OK);
    assert_string_equal(reader.line, "x");
    assert_int_equal(reader.line_number, 3);
    text_reader_close(&reader);
    free(bytes);
}

TEST(binary_and_compressed_files_are_named_as_such)
{
    const Path packed = scratch_file("games.gz", "\x1f\x8b\x08", 3);
    TextReader reader = text_reader_of_bytes("data", "abc\0d\ne", 7);
    Error error;

    assert_int_equal(text_reader_next(&reader, &error), READ_BAD);
    assert_contains(error.cause, "not a text file");
    assert_int_equal(text_reader_next(&reader, &error), READ_END);
    text_reader_close(&reader);
    assert_false(text_reader_open(&reader, packed.text, &error));
    assert_contains(error.cause, "compressed");
}
RUN_TESTS(cmocka_unit_test(every_encoding_becomes_utf8),
          cmocka_unit_test(half_a_surrogate_pair_becomes_the_replacement_character),
          cmocka_unit_test(each_line_may_have_its_own_encoding),
          cmocka_unit_test(all_kinds_of_line_end_are_alike),
          cmocka_unit_test(a_line_end_that_is_split_between_two_reads_counts_once),
          cmocka_unit_test(a_line_over_the_limit_is_refused_and_the_next_is_read),
          cmocka_unit_test(binary_and_compressed_files_are_named_as_such))
