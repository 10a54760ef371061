#pragma once

#include "tests/support/testing.h"

#include "games/superking/reading.h"
#include "games/superking/text.h"

/* `fen` may be NULL for the start. Fails the test if either text is wrong. */
static inline SuperRecord record_from(const char *fen, const char *moves)
{
    SuperPosition start;
    SuperRecord record;
    Error error;

    if (!super_position_parse(fen, &start, &error))
        fail_msg("%s", error.cause);
    super_record_begin(&record, &start);
    if (!super_play_text(&record, moves, &error))
        fail_msg("%s: %s", moves, error.cause);
    return record;
}
