#include "perft/perft.h"

#include <inttypes.h>
#include <stdatomic.h>

#include "sys/memory.h"
#include "sys/rng.h"
#include "sys/thread.h"

/* Threads share the table without locks. `check` is the key XOR the count, so an entry that two of them
 * wrote at once matches neither key. */
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t count;
} Entry;

typedef struct {
    const Position *root;
    int depth;
    const MoveList *moves;
    Entry *entries;
    size_t entry_count;
    atomic_int next_task;
    _Atomic uint64_t counts[MAX_MOVES];
} Job;

/* Each root move's replies are dealt into this many tasks, so that all threads stay busy to the end. */
enum { TASKS_A_MOVE = 16 };

/* The last ply's moves are counted, never played. */
static uint64_t count_nodes(const Position *position, int depth)
{
    MoveList list;
    Position child;
    uint64_t count = 0;

    if (depth <= 1)
        return depth == 1 ? (uint64_t)moves_count(position) : 1;
    moves_legal(position, &list);
    for (int i = 0; i < list.count; i++) {
        position_play_unkeyed(&child, position, list.moves[i]);
        count += depth == 2 ? (uint64_t)moves_count(&child) : count_nodes(&child, depth - 1);
    }
    return count;
}

static uint64_t count_with_table(const Job *job, const Position *position, int depth)
{
    if (depth <= 1 || job->entries == NULL)
        return count_nodes(position, depth);

    const Key key = position->key ^ rng_mix((uint64_t)depth);
    Entry *entry = &job->entries[(size_t)(((unsigned __int128)key * job->entry_count) >> 64)];
    uint64_t count = atomic_load_explicit(&entry->count, memory_order_relaxed);
    if ((atomic_load_explicit(&entry->check, memory_order_relaxed) ^ count) == key)
        return count;

    MoveList list;
    Position child;
    count = 0;
    moves_legal(position, &list);
    for (int i = 0; i < list.count; i++) {
        position_play(&child, position, list.moves[i]);
        count += count_with_table(job, &child, depth - 1);
    }
    atomic_store_explicit(&entry->count, count, memory_order_relaxed);
    atomic_store_explicit(&entry->check, key ^ count, memory_order_relaxed);
    return count;
}

static void *do_tasks(void *argument)
{
    Job *job = argument;
    MoveList replies;
    Position child;
    Position grandchild;

    for (int task; (task = job->next_task++) < job->moves->count * TASKS_A_MOVE;) {
        position_play(&child, job->root, job->moves->moves[task / TASKS_A_MOVE]);
        moves_legal(&child, &replies);
        for (int i = task % TASKS_A_MOVE; i < replies.count; i += TASKS_A_MOVE) {
            position_play(&grandchild, &child, replies.moves[i]);
            job->counts[task / TASKS_A_MOVE] += count_with_table(job, &grandchild, job->depth - 2);
        }
    }
    return NULL;
}

bool perft_run(const Position *position, int depth, PerftSettings settings, PerftResult *result, Error *error)
{
    const size_t table_bytes = (size_t)settings.hash_megabytes << 20;
    Job job = {.root = position,
               .depth = depth,
               .moves = &result->moves,
               .entry_count = table_bytes / sizeof(Entry)};

    result->total = depth == 0;
    result->moves.count = 0;
    if (depth > 0)
        moves_legal(position, &result->moves);
    if (table_bytes > 0 && (job.entries = memory_allocate_large(table_bytes)) == NULL)
        return FAIL(error, "not enough memory for a hash table of %" PRId64 " MB", settings.hash_megabytes);
    if (depth > 1)
        thread_run_each(do_tasks, &job, 0, settings.threads);
    for (int i = 0; i < result->moves.count; i++) {
        result->counts[i] = depth > 1 ? job.counts[i] : 1;
        result->total += result->counts[i];
    }
    memory_free_large(job.entries, table_bytes);
    return true;
}
