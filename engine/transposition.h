/* The transposition table: what earlier searches found, shared by all threads without locks.
 *
 * Two threads may write one slot at once, and a key is only 16 bits. Either way a reader can get another
 * position's entry, so the search checks each move from here for legality. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "engine/search_types.h"
#include "movegen/zobrist.h"

enum { DEPTH_UNSEARCHED = -1, DEPTH_QUIESCENCE = 0, SLOTS_A_BUCKET = 3 };

typedef struct {
    Move move;
    Score score;      /* SCORE_NONE if only the evaluation is known */
    Score evaluation; /* or SCORE_NONE */
    int depth;
    Bound bound;
    bool was_pv;
} TableEntry;

/* Half a cache line, so that a probe costs one miss. */
typedef struct {
    _Atomic uint64_t entries[SLOTS_A_BUCKET];
    _Atomic uint16_t keys[SLOTS_A_BUCKET];
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t bucket_count;
    uint8_t age; /* of the current search */
} Table;

/* Where a position is, or would go. */
typedef struct {
    Bucket *bucket;
    int index;
    uint16_t key;
} TableSlot;

/* The table is as it was after a failure. Every page is touched here, and so not on the clock. */
bool table_resize(Table *table, int64_t megabytes, Error *error);
void table_free(Table *table);
void table_clear(Table *table);
void table_begin_search(Table *table);

/* How much of the table the current search has written. */
int table_permille_used(const Table *table);

/* On a miss the entry has no move, score or evaluation. `ply` is the distance from the root, since mates
 * are stored as seen from their own position. */
TableSlot table_probe(const Table *table, const Position *position, int ply, TableEntry *entry);
void table_store(const Table *table, TableSlot slot, int ply, TableEntry entry);

static inline Bucket *table_bucket(const Table *table, Key key)
{
    return &table->buckets[(size_t)(((unsigned __int128)key * table->bucket_count) >> 64)];
}

static inline void table_prefetch(const Table *table, Key key)
{
    __builtin_prefetch(table_bucket(table, key));
}

/* Memory is slower than making a move, so ask as soon as the move seems likely to be searched. */
static inline void table_prefetch_after(const Table *table, const Position *position, Move move)
{
    table_prefetch(table, zobrist_likely_key_after(position, move));
}

/* Whether the entry shows on which side of `threshold` the true score lies, with the threshold itself
 * counted as above. */
static inline bool table_entry_decides(const TableEntry *entry, Score threshold)
{
    return (entry->bound & (entry->score >= threshold ? BOUND_LOWER : BOUND_UPPER)) != 0;
}
