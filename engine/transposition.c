#include "engine/transposition.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "sys/memory.h"

enum { AGES = 32, PLIES_AN_AGE = 4, OVERWRITE_MARGIN = 4, SAMPLED_BUCKETS = 1000 };

typedef union {
    struct {
        Move move;
        int16_t score;
        int16_t evaluation;
        uint8_t height; /* the depth, counted so that zero is an empty slot */
        uint8_t flags;  /* age, was_pv and bound: five bits, one and two */
    };
    uint64_t word;
} Packed;

enum { HEIGHT_OFFSET = 1 - DEPTH_UNSEARCHED, BOUND_BITS = 3, WAS_PV_BIT = 4, AGE_SHIFT = 3 };

static_assert(sizeof(Packed) == 8 && sizeof(Bucket) == CACHE_LINE / 2, "a bucket never straddles two lines");

static inline Packed read_entry(const Bucket *bucket, int index)
{
    return (Packed){.word = atomic_load_explicit(&bucket->entries[index], memory_order_relaxed)};
}

static inline uint16_t read_key(const Bucket *bucket, int index)
{
    return atomic_load_explicit(&bucket->keys[index], memory_order_relaxed);
}

static inline int searches_since(const Table *table, Packed packed)
{
    return (table->age - (packed.flags >> AGE_SHIFT)) & (AGES - 1);
}

bool table_resize(Table *table, int64_t megabytes, Error *error)
{
    const size_t bytes = (size_t)megabytes << 20;

    if (bytes == table->bucket_count * sizeof(Bucket))
        return true;
    /* The system and other programs need some of the memory too. */
    if (bytes > memory_installed() / 10 * 9)
        return FAIL(error, "a hash table of %" PRId64 " MB does not fit in this machine's %" PRIu64 " MB",
                    megabytes, memory_installed() >> 20);

    Bucket *buckets = memory_allocate_large(bytes);
    if (buckets == NULL)
        return FAIL(error, "not enough memory for a hash table of %" PRId64 " MB", megabytes);
    table_free(table);
    *table = (Table){.buckets = buckets, .bucket_count = bytes / sizeof(Bucket)};
    table_clear(table);
    return true;
}

void table_free(Table *table)
{
    memory_free_large(table->buckets, table->bucket_count * sizeof(Bucket));
}

void table_clear(Table *table)
{
    memset(table->buckets, 0, table->bucket_count * sizeof(Bucket));
    table->age = 0;
}

void table_begin_search(Table *table)
{
    table->age = (table->age + 1) & (AGES - 1);
}

int table_permille_used(const Table *table)
{
    int used = 0;

    for (int i = 0; i < SAMPLED_BUCKETS; i++) {
        for (int index = 0; index < SLOTS_A_BUCKET; index++) {
            const Packed packed = read_entry(&table->buckets[i], index);

            used += packed.height != 0 && searches_since(table, packed) == 0;
        }
    }
    return used * 1000 / (SAMPLED_BUCKETS * SLOTS_A_BUCKET);
}

/* The key does not cover the fifty-move counter, so a stored win may now come too late. It then counts
 * only as a large advantage. */
static inline Score score_from_table(Score stored, int ply, int halfmove_clock)
{
    if (!score_is_decisive(stored) || stored == SCORE_NONE)
        return stored;

    const int plies_to_win = (score_is_mate(stored) ? SCORE_MATE : SCORE_TABLE_WIN) - abs(stored);
    const Score size =
        halfmove_clock + plies_to_win > FIFTY_MOVE_PLIES ? SCORE_LARGEST_ESTIMATE : abs(stored) - ply;
    return stored > 0 ? size : -size;
}

static inline Score score_to_table(Score score, int ply)
{
    if (!score_is_decisive(score) || score == SCORE_NONE)
        return score;
    return score > 0 ? score + ply : score - ply;
}

static inline int least_useful_slot(const Table *table, const Bucket *bucket)
{
    int least_worth = INT16_MAX;
    int least = 0;

    for (int index = 0; index < SLOTS_A_BUCKET; index++) {
        const Packed packed = read_entry(bucket, index);
        const int worth =
            packed.height == 0 ? INT16_MIN : packed.height - PLIES_AN_AGE * searches_since(table, packed);

        least = worth < least_worth ? index : least;
        least_worth = worth < least_worth ? worth : least_worth;
    }
    return least;
}

/* SLOTS_A_BUCKET if there is none. It has no branch, since nothing predicts which slot it will be. */
static inline int slot_with_key(const Bucket *bucket, uint16_t key)
{
    unsigned matches = 1U << SLOTS_A_BUCKET;

    for (int index = 0; index < SLOTS_A_BUCKET; index++)
        matches |= (unsigned)(read_key(bucket, index) == key) << index;
    return __builtin_ctz(matches);
}

TableSlot table_probe(const Table *table, const Position *position, int ply, TableEntry *entry)
{
    Bucket *bucket = table_bucket(table, position->key);
    const uint16_t key = (uint16_t)position->key; /* the high bits chose the bucket */
    const int index = slot_with_key(bucket, key);
    const Packed packed = index < SLOTS_A_BUCKET ? read_entry(bucket, index) : (Packed){.word = 0};

    if (packed.height == 0) {
        *entry = (TableEntry){NO_MOVE, SCORE_NONE, SCORE_NONE, DEPTH_UNSEARCHED, BOUND_NONE, false};
        return (TableSlot){bucket, least_useful_slot(table, bucket), key};
    }
    *entry = (TableEntry){
        .move = packed.move,
        .score = score_from_table(packed.score, ply, position->halfmove_clock),
        .evaluation = packed.evaluation,
        .depth = packed.height - HEIGHT_OFFSET,
        .bound = (Bound)(packed.flags & BOUND_BITS),
        .was_pv = (packed.flags & WAS_PV_BIT) != 0,
    };
    if (packed.move != NO_MOVE)
        table_prefetch_after(table, position, packed.move);
    return (TableSlot){bucket, index, key};
}

void table_store(const Table *table, TableSlot slot, int ply, TableEntry entry)
{
    const Packed old = read_entry(slot.bucket, slot.index);
    const bool same_position = read_key(slot.bucket, slot.index) == slot.key;
    Packed packed = {{
        .score = (int16_t)score_to_table(entry.score, ply),
        .evaluation = (int16_t)entry.evaluation,
        .height = (uint8_t)(entry.depth + HEIGHT_OFFSET),
        .flags = (uint8_t)(table->age << AGE_SHIFT | (entry.was_pv ? WAS_PV_BIT : 0) | entry.bound),
    }};

    /* A much deeper result from this same search is worth more than a fresh shallow one. */
    if (same_position && entry.bound != BOUND_EXACT && searches_since(table, old) == 0 &&
        packed.height + OVERWRITE_MARGIN + 2 * entry.was_pv <= old.height)
        packed = old;
    packed.move = entry.move == NO_MOVE && same_position ? old.move : entry.move;
    atomic_store_explicit(&slot.bucket->entries[slot.index], packed.word, memory_order_relaxed);
    atomic_store_explicit(&slot.bucket->keys[slot.index], slot.key, memory_order_relaxed);
}
