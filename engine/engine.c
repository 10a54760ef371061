#include "engine/engine.h"

#include <stdlib.h>

#include "engine/report.h"
#include "engine/root.h"
#include "engine/tablebase_probe.h"
#include "engine/vote.h"
#include "eval/evaluate.h"
#include "eval/three_men.h"
#include "sys/memory.h"
#include "sys/numbers.h"
#include "sys/thread_pool.h"

struct Engine {
    TranspositionTable tt;
    const Network *network; /* the shared one, or else `own_network` */
    Network own_network;
    bool is_small;
    Clock clock;
    bool has_searched; /* since it was last cleared */
    ThreadPool *pool;  /* NULL with one thread */
    int worker_count;
    Worker *workers[MAX_THREADS];
    Line restated_lines[MAX_MOVES];
};

static Engine *create(int64_t hash_megabytes, int threads, bool is_small, Error *error)
{
    Engine *engine = calloc(1, sizeof *engine);

    if (engine == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    engine->clock = clock_now;
    engine->is_small = is_small;
    if (engine_set_network(engine, NULL, error) && engine_set_hash(engine, hash_megabytes, error) &&
        engine_set_threads(engine, threads, error))
        return engine;
    engine_destroy(engine);
    return NULL;
}

Engine *engine_create(int64_t hash_megabytes, int threads, Error *error)
{
    return create(hash_megabytes, threads, false, error);
}

Engine *engine_create_small(Error *error)
{
    return create(1, 1, true, error);
}

/* Each thread clears its own memory and a share of the table. That is quicker, and on a machine of several
 * processors it puts the pages near their user. */
static void clear_share(void *context, int index)
{
    Engine *engine = context;
    Worker *worker = engine->workers[index];

    tt_clear_share(&engine->tt, index, engine->worker_count);
    /* A small engine's short searches write to few pages, and take only those. */
    if (engine->is_small)
        memory_clear_sparse(worker, sizeof *worker);
    else
        worker_clear(worker);
    worker_begin(worker, engine->network);
}

static void clear_everything(Engine *engine)
{
    engine->has_searched = false;
    if (engine->worker_count > 0)
        thread_pool_run(engine->pool, clear_share, engine);
}

static void drop_workers(Engine *engine, int kept)
{
    while (engine->worker_count > kept)
        memory_free_large(engine->workers[--engine->worker_count], sizeof(Worker));
}

void engine_destroy(Engine *engine)
{
    if (engine == NULL)
        return;
    thread_pool_destroy(engine->pool);
    drop_workers(engine, 0);
    tt_free(&engine->tt);
    network_free(&engine->own_network);
    free(engine);
}

bool engine_set_hash(Engine *engine, int64_t megabytes, Error *error)
{
    const size_t before = engine->tt.bucket_count;

    if (!tt_resize(&engine->tt, clamp_int64(megabytes, 1, MAX_HASH_MB), error))
        return false;
    /* Every page is touched now, and so not on the clock. */
    if (engine->tt.bucket_count != before)
        clear_everything(engine);
    return true;
}

static bool add_workers(Engine *engine, int threads)
{
    if ((uint64_t)threads * sizeof(Worker) >= memory_installed() / 2)
        return false;
    for (; engine->worker_count < threads; engine->worker_count++) {
        engine->workers[engine->worker_count] =
            (engine->is_small ? memory_allocate_sparse : memory_allocate_large)(sizeof(Worker));
        if (engine->workers[engine->worker_count] == NULL)
            return false;
    }
    return true;
}

bool engine_set_threads(Engine *engine, int threads, Error *error)
{
    const int before = engine->worker_count;
    ThreadPool *pool = NULL;

    threads = clamp_int(threads, 1, MAX_THREADS);
    if (threads == before)
        return true;
    if (!add_workers(engine, threads) || (threads > 1 && (pool = thread_pool_create(threads)) == NULL)) {
        drop_workers(engine, before);
        return FAIL(error, "not enough memory for %d threads", threads);
    }
    drop_workers(engine, threads);
    thread_pool_destroy(engine->pool);
    engine->pool = pool;
    clear_everything(engine);
    return true;
}

bool engine_set_network(Engine *engine, const char *path, Error *error)
{
    Network own = {0};
    const Network *network = path == NULL ? network_shared(error) : &engine->own_network;

    if (network == NULL || (path != NULL && !network_load(&own, path, error)))
        return false;
    network_free(&engine->own_network);
    engine->own_network = own;
    engine->network = network;
    clear_everything(engine); /* the table holds the old network's evaluations */
    return true;
}

void engine_set_clock(Engine *engine, Clock clock)
{
    engine->clock = clock;
}

void engine_clear(Engine *engine)
{
    if (engine->has_searched)
        clear_everything(engine);
}

Score engine_evaluate(Engine *engine, const Position *position)
{
    Accumulators *accumulators = &engine->workers[0]->accumulators;

    accumulators_start(accumulators, position);
    return evaluate_fade(evaluate(accumulators, position), position);
}

void engine_root_moves(const Position *position, const MoveList *wanted, MoveList *chosen)
{
    int count = 0;

    moves_legal(position, chosen);
    for (int i = 0; i < chosen->count; i++) {
        if (move_list_contains(wanted, chosen->moves[i]))
            chosen->moves[count++] = chosen->moves[i];
    }
    if (count > 0)
        chosen->count = count;
}

Move engine_book_move(const GameRecord *record, const SearchLimits *limits)
{
    Rng rng = rng_seeded(limits->book_seed ^ record->position.key);

    if (limits->book == NULL || limits->line_count > 1 || limits->only.count > 0 || limits->mate != NO_LIMIT)
        return NO_MOVE;
    return book_choose(limits->book, record, &rng);
}

/* A book move is searched alone and briefly, only so that it has a score and a line. */
static bool narrow_to_book_move(const GameRecord *record, SearchLimits *limits)
{
    enum { BOOK_MOVE_DEPTH = 8 };
    const Move move = engine_book_move(record, limits);

    if (move == NO_MOVE)
        return false;
    limits->only.moves[limits->only.count++] = move;
    limits->depth = min_int64(limits->depth, BOOK_MOVE_DEPTH);
    return true;
}

/* Solving them takes some milliseconds, which a search that is short of time cannot spare. So in a game the
 * first move pays for it. A small engine plays for a weak level, which should not know them. */
static bool can_know_three_men(const Engine *engine, const Search *search)
{
    const Milliseconds time_to_spare = 150;

    if (engine->is_small)
        return false;
    if (search->budget.hard >= time_to_spare && search->limits->time_left != NO_LIMIT)
        three_men_solve_all();
    return search->budget.hard >= time_to_spare || three_men_are_solved();
}

static void run_worker(void *context, int index)
{
    Search *search = context;
    Worker *worker = search->workers[index];

    worker_prepare(worker, search);
    root_deepen(worker);
    if (worker->is_first)
        atomic_store_explicit(&search->stop, true, memory_order_relaxed);
}

/* With a depth limit or several lines, the first worker's result is the one that was asked for. */
static Worker *best_worker(const Search *search)
{
    const Line *lines[MAX_THREADS];

    if (search->line_count > 1 || search->limits->depth != NO_LIMIT)
        return search->workers[0];
    for (int i = 0; i < search->worker_count; i++)
        lines[i] = &search->workers[i]->lines[0];
    return search->workers[vote_on_lines(lines, search->worker_count)];
}

static void begin_search(Engine *engine, const GameRecord *record, const SearchLimits *limits,
                         const SearchListener *listener, Search *search)
{
    const Milliseconds now = engine->clock();

    *search = (Search){
        .record = record,
        .limits = limits,
        .restated_lines = engine->restated_lines,
        .listener = listener != NULL ? *listener : (SearchListener){0},
        .tt = &engine->tt,
        .workers = engine->workers,
        .worker_count = engine->worker_count,
        .clock = engine->clock,
        .budget = timing_budget(limits),
        .started = now,
        .clock_started = now,
        .last_reading = now,
    };
    engine->has_searched = true;
    tt_begin_search(&engine->tt);
    engine_root_moves(&record->position, &limits->only, &search->root_moves);
}

int64_t engine_survey(Engine *engine, const GameRecord *record, const SearchLimits *limits,
                      const SearchListener *listener, Survey *survey)
{
    Worker *worker = engine->workers[0];
    Search search;

    begin_search(engine, record, limits, listener, &search);
    search.worker_count = 1;
    worker->nodes = 0;
    worker_prepare(worker, &search);
    survey_run(worker, survey);
    return worker_nodes(worker);
}

SearchReport engine_search(Engine *engine, const GameRecord *record, const SearchLimits *limits,
                           const SearchListener *listener)
{
    SearchLimits narrowed = *limits;
    const bool is_in_book = narrow_to_book_move(record, &narrowed);
    Search search;

    begin_search(engine, record, &narrowed, listener, &search);
    search.source = is_in_book ? SOURCE_BOOK : SOURCE_SEARCH;
    search.line_count = max_int(1, min_int(limits->line_count, search.root_moves.count));
    tablebase_rank_root(&search);
    search.knows_three_men = search.source != SOURCE_TABLEBASE && can_know_three_men(engine, &search);
    for (int i = 0; i < engine->worker_count; i++)
        engine->workers[i]->nodes = engine->workers[i]->tablebase_hits =
            0; /* before any thread adds them up */

    if (search.root_moves.count == 0) {
        engine->workers[0]->lines[0] =
            (Line){.score = position_in_check(&record->position) ? score_mated_in(0) : SCORE_DRAW,
                   .bound = BOUND_EXACT};
        return report_lines(&search, engine->workers[0]->lines);
    }
    thread_pool_run(engine->pool, run_worker, &search);
    return report_lines(&search, best_worker(&search)->lines);
}
