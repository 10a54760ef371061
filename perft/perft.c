#include "perft/perft.h"

#include <inttypes.h>

#include "perft/two_plies.h"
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
    const atomic_bool *abandoned;
    Entry *entries;
    size_t entry_count;
    atomic_int next_task;
    _Atomic uint64_t counts[MAX_MOVES];
} Job;

/* Each root move's replies are dealt into this many tasks, so that all threads stay busy to the end. */
enum { TASKS_A_MOVE = 16 };

/* A count this shallow takes only milliseconds, so it need not look up to see if it is still wanted. */
enum { UNINTERRUPTED_DEPTH = 4 };

/* The last ply's moves are counted, never played. */
static uint64_t count_nodes(const Position *position, int depth)
{
    MoveList list;
    Position child;
    uint64_t count = 0;

    if (depth <= 1)
        return depth == 1 ? (uint64_t)moves_count(position) : 1;
    if (depth == 2)
        return (uint64_t)perft_two_plies(position);
    moves_legal(position, &list);
    for (int i = 0; i < list.count; i++) {
        position_play_unkeyed(&child, position, list.moves[i]);
        count += count_nodes(&child, depth - 1);
    }
    return count;
}

static bool is_abandoned(const Job *job)
{
    return job->abandoned != NULL && *job->abandoned;
}

static uint64_t count_subtree(const Job *job, const Position *position, int depth);

static uint64_t count_children(const Job *job, const Position *position, int depth)
{
    MoveList list;
    Position child;
    uint64_t count = 0;

    moves_legal(position, &list);
    for (int i = 0; i < list.count && !is_abandoned(job); i++) {
        position_play(&child, position, list.moves[i]);
        count += count_subtree(job, &child, depth - 1);
    }
    return count;
}

static uint64_t count_with_table(const Job *job, const Position *position, int depth)
{
    const Key key = position->key ^ rng_mix((uint64_t)depth);
    Entry *entry = &job->entries[(size_t)(((unsigned __int128)key * job->entry_count) >> 64)];
    uint64_t count = atomic_load_explicit(&entry->count, memory_order_relaxed);
    if ((atomic_load_explicit(&entry->check, memory_order_relaxed) ^ count) == key)
        return count;

    count = count_children(job, position, depth);
    atomic_store_explicit(&entry->count, count, memory_order_relaxed);
    atomic_store_explicit(&entry->check, key ^ count, memory_order_relaxed);
    return count;
}

static uint64_t count_subtree(const Job *job, const Position *position, int depth)
{
    if (job->entries != NULL && depth > 1)
        return count_with_table(job, position, depth);
    return depth > UNINTERRUPTED_DEPTH ? count_children(job, position, depth) : count_nodes(position, depth);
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
        for (int i = task % TASKS_A_MOVE; i < replies.count && !is_abandoned(job); i += TASKS_A_MOVE) {
            position_play(&grandchild, &child, replies.moves[i]);
            job->counts[task / TASKS_A_MOVE] += count_subtree(job, &grandchild, job->depth - 2);
        }
    }
    return NULL;
}

bool perft_run(const Position *position, int depth, PerftSettings settings, PerftResult *result, Error *error)
{
    const size_t table_bytes = (size_t)settings.hash_megabytes << 20;
    Job job = {.root = position,
               .depth = depth,
               .abandoned = settings.abandoned,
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
    return !is_abandoned(&job) || FAIL(error, "the count was stopped");
}
