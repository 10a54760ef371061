#pragma once

#include "movegen/game_record.h"

/* How often a position with this key stood on the board before the current one. */
static inline int times_seen_before(const History *history, Key key)
{
    int times = 0;

    for (int back = 1; back <= history->length && back <= history->position.halfmove_clock; back++)
        times += history->played[history->length - back].key == key;
    return times;
}
