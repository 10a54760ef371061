#pragma once

#include "movegen/game_record.h"

/* How often a position with this key stood on the board before the current one. */
static inline int times_seen_before(const GameRecord *record, Key key)
{
    int times = 0;

    for (int back = 1; back <= record->length && back <= record->position.halfmove_clock; back++)
        times += record->played[record->length - back].key == key;
    return times;
}
