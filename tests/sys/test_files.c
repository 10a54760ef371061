#include "tests/support/testing.h"

#include "sys/numbers.h"
#include "sys/replacement.h"

TEST(an_abandoned_replacement_leaves_the_old_file_whole)
{
    const Path path = scratch_file("kept", "old", 3);
    Replacement replacement;
    Error error;

    assert_true(replacement_begin(&replacement, path.text, &error));
    fputs("half", replacement.stream);
    replacement_abandon(&replacement);
    assert_string_equal(run_shell("cat '%s'*", path.text)->out, "old");
    assert_true(file_replace(path.text, "new", 3, &error));
    assert_string_equal(run_shell("cat '%s'*", path.text)->out, "new");
}

TEST(a_folder_or_an_oversized_file_is_refused_by_name)
{
    Bytes bytes;
    Error error;

    assert_false(file_read_all("tests", 100, &bytes, &error));
    assert_contains(error.cause, "'tests': Is a directory");
    assert_false(file_read_all(scratch_file("large", "12345", 5).text, 4, &bytes, &error));
    assert_contains(error.cause, "limit of 4 bytes");
}

TEST(an_error_keeps_control_characters_off_the_terminal)
{
    Error error;

    error_set(&error, "bad '%s'", "\x1b[2J\n");
    assert_string_equal(error.cause, "bad '?[2J?'");
}

TEST(a_number_must_be_the_whole_text)
{
    int64_t value;

    assert_false(parse_integer("12x", &value) || parse_integer("", &value));
    assert_true(parse_integer("99999999999999999999", &value) && value == INT64_MAX);
}

RUN_TESTS(cmocka_unit_test(an_abandoned_replacement_leaves_the_old_file_whole),
          cmocka_unit_test(a_folder_or_an_oversized_file_is_refused_by_name),
          cmocka_unit_test(an_error_keeps_control_characters_off_the_terminal),
          cmocka_unit_test(a_number_must_be_the_whole_text))
