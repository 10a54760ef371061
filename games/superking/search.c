/* The root of the search: ever deeper, until a limit is reached. */
#include <string.h>

#include "games/superking/tree.h"
#include "sys/memory.h"
#include "sys/numbers.h"

enum {
    LARGEST_HASH_MB = 1 << 16,
    /* Late turns are searched less deeply, so a quicker mate can show up some depths after a slower one. */
    DEPTHS_PAST_MATE = 4
};

SuperSearch *super_search_create(int64_t hash_megabytes, const Weight *weights, Error *error)
{
    const size_t bytes = (size_t)clamp_int64(hash_megabytes, 1, LARGEST_HASH_MB) << 20;
    SuperSearch *search = malloc(sizeof *search);
    void *pairs = search != NULL ? memory_allocate_large(bytes) : NULL;

    if (pairs == NULL) {
        free(search);
        error_set(error, "out of memory for a hash table of %zu MB", bytes >> 20);
        return NULL;
    }
    search->weights = weights;
    search->table = (SuperTable){pairs, bytes / sizeof *search->table.pairs};
    memset(&search->merits, 0, sizeof search->merits);
    return search;
}

void super_search_destroy(SuperSearch *search)
{
    if (search != NULL)
        memory_free_large(search->table.pairs, search->table.count * sizeof *search->table.pairs);
    free(search);
}

static void move_to_front(SuperTurn *turns, int index)
{
    const SuperTurn turn = turns[index];

    memmove(turns + 1, turns, (size_t)index * sizeof turn);
    turns[0] = turn;
}

/* Finds the best of the turns and moves it to their front. `line` is left alone if none is finished. */
static void find_best(SuperSearch *search, SuperNode *root, SuperTurn *turns, int count, SuperLine *line)
{
    root->alpha = -SCORE_INFINITE;
    for (int i = 0; i < count; i++) {
        const Score score = tree_search_turn(search, root, turns[i], i + 1);

        if (search->stopped)
            return;
        if (score > root->alpha) {
            tree_extend_line(search, 0, turns[i]);
            *line = search->plies[0].line;
            line->score = root->alpha = score;
            move_to_front(turns, i);
        }
    }
}

static void sort_lines(SuperLine *lines, int count)
{
    for (int sorted = 1; sorted < count; sorted++) {
        const SuperLine line = lines[sorted];
        int at = sorted;

        for (; at > 0 && lines[at - 1].score < line.score; at--)
            lines[at] = lines[at - 1];
        lines[at] = line;
    }
}

/* A single line is worth keeping from an unfinished depth, since the old best is searched first. Several are
 * not: old and new could begin with the same turn. */
static void search_depth(SuperSearch *search, SuperNode *root, const TurnQueue *queue, int line_count)
{
    if (line_count == 1) {
        find_best(search, root, queue->turns, queue->count, search->lines);
        return;
    }
    for (int i = 0; i < line_count && !search->stopped; i++)
        find_best(search, root, queue->turns + i, queue->count - i, &search->drafts[i]);
    if (!search->stopped) {
        sort_lines(search->drafts, line_count);
        memcpy(search->lines, search->drafts, (size_t)line_count * sizeof *search->lines);
    }
}

static bool mate_is_settled(const SuperSearch *search, int line_count)
{
    const Score last = search->lines[line_count - 1].score;
    const int plies = SCORE_MATE - abs(last);

    return score_is_mate(search->lines[0].score) && score_is_mate(last) &&
           (plies == 1 || search->finished_depth >= plies + DEPTHS_PAST_MATE);
}

static void prepare(SuperSearch *search, const SuperRecord *record, const SuperLimits *limits)
{
    search->record = record;
    search->limits = *limits;
    search->nodes = 0;
    search->finished_depth = 0;
    search->stopped = false;
    search->stacked = 0;
    for (int ply = 0; ply <= SUPER_MAX_PLY; ply++)
        memset(search->plies[ply].killers, 0, sizeof search->plies[ply].killers);
    search->plies[0].key = super_key(&record->position);
}

SuperReport super_search_run(SuperSearch *search, const SuperRecord *record, const SuperLimits *limits)
{
    SuperNode root = {.position = record->position,
                      .beta = SCORE_INFINITE,
                      .plies_since_pass = FIFTY_MOVE_PLIES,
                      .exact = true,
                      .entry = super_table_probe(&search->table, super_key(&record->position), 0)};

    prepare(search, record, limits);

    TurnQueue queue = tree_queue_turns(search, &root, TURNS_DISTINCT);
    while (queue.picked < queue.count)
        turn_queue_pick(&queue);

    const int line_count = clamp_int(limits->line_count, 1, min_int(queue.count, SUPER_MAX_LINES));
    for (int i = 0; i < line_count; i++)
        search->lines[i] = (SuperLine){.length = 1, .turns = {queue.turns[i]}};
    for (root.depth = 1; root.depth <= clamp_int(limits->depth, 1, SUPER_MAX_DEPTH); root.depth++) {
        search_depth(search, &root, &queue, line_count);
        if (search->stopped)
            break;
        search->finished_depth = root.depth;
        if (mate_is_settled(search, line_count))
            break;
    }
    return (SuperReport){search->lines, line_count, search->finished_depth, search->nodes};
}
