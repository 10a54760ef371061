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
} TtEntry;

/* Half a cache line, so that a probe costs one miss. */
typedef struct {
    _Atomic uint64_t entries[SLOTS_A_BUCKET];
    _Atomic uint16_t keys[SLOTS_A_BUCKET];
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t bucket_count;
    uint8_t age; /* of the current search */
} TranspositionTable;

/* Where a position is, or would go. */
typedef struct {
    Bucket *bucket;
    int index;
    uint16_t key;
} TtSlot;

/* The table is as it was after a failure. A new one is empty. */
bool tt_resize(TranspositionTable *tt, int64_t megabytes, Error *error);
void tt_free(TranspositionTable *tt);
void tt_clear_share(TranspositionTable *tt, int index, int count);
void tt_begin_search(TranspositionTable *tt);

/* How much of the table the current search has written. */
int tt_permille_used(const TranspositionTable *tt);

/* On a miss the entry has no move, score or evaluation. `ply` is the distance from the root, since mates
 * are stored as seen from their own position. */
TtSlot tt_probe(const TranspositionTable *tt, const Position *position, int ply, TtEntry *entry);
void tt_store(const TranspositionTable *tt, TtSlot slot, int ply, TtEntry entry);

static inline Bucket *tt_bucket(const TranspositionTable *tt, Key key)
{
    return &tt->buckets[(size_t)(((unsigned __int128)key * tt->bucket_count) >> 64)];
}

static inline void tt_prefetch(const TranspositionTable *tt, Key key)
{
    __builtin_prefetch(tt_bucket(tt, key));
}

/* Memory is slower than making a move, so ask as soon as the move seems likely to be searched. */
static inline void tt_prefetch_after(const TranspositionTable *tt, const Position *position, Move move)
{
    tt_prefetch(tt, zobrist_likely_key_after(position, move));
}

/* Whether the entry shows on which side of `threshold` the true score lies, with the threshold itself
 * counted as above. */
static inline bool tt_entry_decides(const TtEntry *entry, Score threshold)
{
    return (entry->bound & (entry->score >= threshold ? BOUND_LOWER : BOUND_UPPER)) != 0;
}
