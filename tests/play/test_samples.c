/* Whole games as released versions saved them. The results are the ones that those versions gave. */
#include "tests/support/testing.h"

#include <stdlib.h>

#include "games/futchess/numbers.h"
#include "play/match_text.h"
#include "sys/checksum.h"

static const struct {
    const char *variant;
    int length;
    const char *score;
    const char *cause;
} GAMES_OF_VERSION_1[] = {{"chess", 45, "1-0", "checkmate"},
                          {"chess960", 58, "0-1", "checkmate"},
                          {"superking", 19, "1-0", "checkmate"},
                          {"bidding", 51, "1-0", "king-captured"},
                          {"futchess", 153, "1-0", "penalties"}};

TEST(every_variant_ends_as_it_did_and_survives_being_saved_again)
{
    for (int i = 0; i < COUNT_OF(GAMES_OF_VERSION_1); i++) {
        TextBuffer text = {0};
        MatchHeading heading;
        Match match;
        Error error;

        text_buffer_add(
            &text, "%s",
            run_shell("cat tests/play/samples/%s-version-1.luft", GAMES_OF_VERSION_1[i].variant)->out);
        for (int saves = 0; saves < 2; saves++) {
            assert_true(match_read_heading(text.data, &heading, &error));
            assert_int_equal(heading.length, GAMES_OF_VERSION_1[i].length);
            assert_true(match_read(text.data, &match, &error));
            assert_int_equal(match.setup.rules_version, 1);
            assert_string_equal(outcome_score(match_outcome(&match)), GAMES_OF_VERSION_1[i].score);
            assert_string_equal(match_outcome(&match).cause, GAMES_OF_VERSION_1[i].cause);
            text_buffer_clear(&text);
            match_write(&match, &text);
            match_free(&match);
        }
        text_buffer_free(&text);
    }
}

/* A sample game would not notice every change. */
TEST(the_released_numbers_of_futchess_are_never_edited)
{
    assert_int_equal(checksum_of(&NUMBERS_BY_VERSION[1], sizeof(Numbers)), 0xc9da798940eb4cc6);
}

RUN_TESTS(cmocka_unit_test(every_variant_ends_as_it_did_and_survives_being_saved_again),
          cmocka_unit_test(the_released_numbers_of_futchess_are_never_edited))
