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

static inline int searches_since(const TranspositionTable *tt, Packed packed)
{
    return (tt->age - (packed.flags >> AGE_SHIFT)) & (AGES - 1);
}

bool tt_resize(TranspositionTable *tt, int64_t megabytes, Error *error)
{
    const size_t bytes = (size_t)megabytes << 20;

    if (bytes == tt->bucket_count * sizeof(Bucket))
        return true;
    /* The system and other programs need some of the memory too. */
    if (bytes > memory_installed() / 10 * 9)
        return FAIL(error, "a hash table of %" PRId64 " MB does not fit in this machine's %" PRIu64 " MB",
                    megabytes, memory_installed() >> 20);

    Bucket *buckets = memory_allocate_large(bytes);
    if (buckets == NULL)
        return FAIL(error, "not enough memory for a hash table of %" PRId64 " MB", megabytes);
    tt_free(tt);
    *tt = (TranspositionTable){.buckets = buckets, .bucket_count = bytes / sizeof(Bucket)};
    return true;
}

void tt_free(TranspositionTable *tt)
{
    memory_free_large(tt->buckets, tt->bucket_count * sizeof(Bucket));
}

void tt_clear_share(TranspositionTable *tt, int index, int count)
{
    const size_t first = tt->bucket_count / (size_t)count * (size_t)index;
    const size_t end = index + 1 < count ? first + tt->bucket_count / (size_t)count : tt->bucket_count;

    memset(tt->buckets + first, 0, (end - first) * sizeof(Bucket));
    if (index == 0)
        tt->age = 0;
}

void tt_begin_search(TranspositionTable *tt)
{
    tt->age = (tt->age + 1) & (AGES - 1);
}

int tt_permille_used(const TranspositionTable *tt)
{
    int used = 0;

    for (int i = 0; i < SAMPLED_BUCKETS; i++) {
        for (int index = 0; index < SLOTS_A_BUCKET; index++) {
            const Packed packed = read_entry(&tt->buckets[i], index);

            used += packed.height != 0 && searches_since(tt, packed) == 0;
        }
    }
    return used * 1000 / (SAMPLED_BUCKETS * SLOTS_A_BUCKET);
}

/* The key does not cover the fifty-move counter, so a stored win may now come too late. It then counts
 * only as a large advantage. */
static inline Score score_from_tt(Score stored, int ply, int halfmove_clock)
{
    if (!score_is_decisive(stored) || stored == SCORE_NONE)
        return stored;

    const int plies_to_win = (score_is_mate(stored) ? SCORE_MATE : SCORE_TABLEBASE_WIN) - abs(stored);
    const Score size =
        halfmove_clock + plies_to_win > FIFTY_MOVE_PLIES ? SCORE_LARGEST_ESTIMATE : abs(stored) - ply;
    return stored > 0 ? size : -size;
}

static inline Score score_to_tt(Score score, int ply)
{
    if (!score_is_decisive(score) || score == SCORE_NONE)
        return score;
    return score > 0 ? score + ply : score - ply;
}

static inline int least_useful_slot(const TranspositionTable *tt, const Bucket *bucket)
{
    int least_worth = INT16_MAX;
    int least = 0;

    for (int index = 0; index < SLOTS_A_BUCKET; index++) {
        const Packed packed = read_entry(bucket, index);
        const int worth =
            packed.height == 0 ? INT16_MIN : packed.height - PLIES_AN_AGE * searches_since(tt, packed);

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

TtSlot tt_probe(const TranspositionTable *tt, const Position *position, int ply, TtEntry *entry)
{
    Bucket *bucket = tt_bucket(tt, position->key);
    const uint16_t key = (uint16_t)position->key; /* the high bits chose the bucket */
    const int index = slot_with_key(bucket, key);
    const Packed packed = index < SLOTS_A_BUCKET ? read_entry(bucket, index) : (Packed){.word = 0};

    if (packed.height == 0) {
        *entry = (TtEntry){NO_MOVE, SCORE_NONE, SCORE_NONE, DEPTH_UNSEARCHED, BOUND_NONE, false};
        return (TtSlot){bucket, least_useful_slot(tt, bucket), key};
    }
    *entry = (TtEntry){
        .move = packed.move,
        .score = score_from_tt(packed.score, ply, position->halfmove_clock),
        .evaluation = packed.evaluation,
        .depth = packed.height - HEIGHT_OFFSET,
        .bound = (Bound)(packed.flags & BOUND_BITS),
        .was_pv = (packed.flags & WAS_PV_BIT) != 0,
    };
    if (packed.move != NO_MOVE)
        tt_prefetch_after(tt, position, packed.move);
    return (TtSlot){bucket, index, key};
}

void tt_store(const TranspositionTable *tt, TtSlot slot, int ply, TtEntry entry)
{
    const Packed old = read_entry(slot.bucket, slot.index);
    const bool same_position = read_key(slot.bucket, slot.index) == slot.key;
    Packed packed = {{
        .score = (int16_t)score_to_tt(entry.score, ply),
        .evaluation = (int16_t)entry.evaluation,
        .height = (uint8_t)(entry.depth + HEIGHT_OFFSET),
        .flags = (uint8_t)(tt->age << AGE_SHIFT | (entry.was_pv ? WAS_PV_BIT : 0) | entry.bound),
    }};

    /* A much deeper result from this same search is worth more than a fresh shallow one. */
    if (same_position && entry.bound != BOUND_EXACT && searches_since(tt, old) == 0 &&
        packed.height + OVERWRITE_MARGIN + 2 * entry.was_pv <= old.height)
        packed = old;
    packed.move = entry.move == NO_MOVE && same_position ? old.move : entry.move;
    atomic_store_explicit(&slot.bucket->entries[slot.index], packed.word, memory_order_relaxed);
    atomic_store_explicit(&slot.bucket->keys[slot.index], slot.key, memory_order_relaxed);
}
