/* Loading replays every action, so this also reaches each game's own notation for positions and moves. */
#include "tests/fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>

#include "play/match_text.h"

static void check_round_trip(const Match *match)
{
    TextBuffer text = {0};
    Match copy;
    Error error;

    match_write(match, &text);

    const bool read = match_read(text_buffer_text(&text), &copy, &error);
    assert(read && copy.length == match->length);
    match_free(&copy);
    text_buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    Match match;
    Error error;

    if (match_read(text, &match, &error))
        check_round_trip(&match);
    else
        fuzz_check_error(&error);
    match_free(&match);
    free(text);
    return 0;
}
