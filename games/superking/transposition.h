/* The transposition table. An entry holds a whole turn, which the chess engine's has no room for. */
#pragma once

#include "engine/search_types.h"
#include "games/superking/turns.h"

typedef struct {
    Key key;
    SuperTurn turn;
    int16_t score;
    int8_t depth;
    uint8_t bound;
} SuperEntry;

/* Entries come in pairs: one keeps the deeper result, and the other the latest. */
typedef struct {
    SuperEntry (*pairs)[2];
    uint64_t count;
} SuperTable;

static inline SuperEntry *super_table_pair(const SuperTable *table, Key key)
{
    return table->pairs[(key >> 32) * table->count >> 32];
}

/* A mate is stored as a distance from its own position, since that may come up again at another ply. */
static inline Score shift_mate(Score score, int plies)
{
    if (!score_is_mate(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

/* The bound is BOUND_NONE if the position is not there. */
static inline SuperEntry super_table_probe(const SuperTable *table, Key key, int ply)
{
    const SuperEntry *pair = super_table_pair(table, key);
    SuperEntry entry = pair[pair[0].key != key];

    if (entry.key != key)
        return (SuperEntry){.bound = BOUND_NONE};
    entry.score = (int16_t)shift_mate(entry.score, -ply);
    return entry;
}

static inline void super_table_store(SuperTable *table, SuperEntry entry, int ply)
{
    SuperEntry *pair = super_table_pair(table, entry.key);
    const bool deeper = pair[0].key == entry.key || entry.depth >= pair[0].depth;

    entry.score = (int16_t)shift_mate(entry.score, ply);
    pair[!deeper] = entry;
}
