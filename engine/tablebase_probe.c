#include "engine/tablebase_probe.h"

#include "engine/move_loop.h"

enum { PROBE_IS_WORTH_PLIES = 6 }; /* in the transposition table, since a probe may read the disk */

static Score score_of_result(TablebaseResult result, int ply)
{
    if (result == TABLEBASE_WIN)
        return SCORE_TABLEBASE_WIN - ply;
    return result == TABLEBASE_LOSS ? ply - SCORE_TABLEBASE_WIN : SCORE_DRAW;
}

/* The tables know who wins, but not how soon it is mate. */
static Score look_for_mate(Worker *worker, Node *node, Score proven)
{
    if (proven > 0)
        node->alpha = max_int(node->alpha, proven);
    else
        node->beta = min_int(node->beta, proven);
    threats_find(&node->frame->threats, &node->frame->position);
    node_evaluate(worker, node);
    node->improving = false;

    const Score found = search_moves(worker, node);
    return proven > 0 ? max_int(found, proven) : min_int(found, proven);
}

NEVER_INLINE bool tablebase_probe_node(Worker *worker, Node *node, Score *score)
{
    const TablebaseResult result = tablebase_probe(&node->frame->position);

    if (result == TABLEBASE_UNKNOWN)
        return false;
    atomic_fetch_add_explicit(&worker->tablebase_hits, 1, memory_order_relaxed);
    *score = score_of_result(result, node->frame->ply);

    const Bound bound = result == TABLEBASE_WIN    ? BOUND_LOWER
                        : result == TABLEBASE_LOSS ? BOUND_UPPER
                                                   : BOUND_EXACT;
    if ((bound == BOUND_LOWER && *score < node->beta) || (bound == BOUND_UPPER && *score > node->alpha)) {
        *score = look_for_mate(worker, node, *score);
    } else {
        node->raw_evaluation = node->stored.evaluation;
        node_store(worker, node, *score, min_int(node->depth + PROBE_IS_WORTH_PLIES, MAX_PLY - 1), bound);
    }
    return true;
}

static const TablebaseMove *verdict_on(const Search *search, Move move)
{
    const TablebaseMove *verdict = search->tablebase_moves.moves;

    while (verdict->move != move)
        verdict++;
    return verdict;
}

static int rank_of(const Search *search, int root_index)
{
    return verdict_on(search, search->root_moves.moves[root_index])->rank;
}

static void sort_root_moves(Search *search)
{
    Move *moves = search->root_moves.moves;

    for (int i = 1; i < search->root_moves.count; i++) {
        const Move moved = moves[i];
        int place = i;

        for (; place > 0 && rank_of(search, place - 1) < verdict_on(search, moved)->rank; place--)
            moves[place] = moves[place - 1];
        moves[place] = moved;
    }
}

void tablebase_rank_root(Search *search)
{
    const Position *root = &search->record->position;

    /* The tables' quickest win need not be the quickest mate. */
    if (search->limits->mate != NO_LIMIT)
        return;
    search->tablebase_pieces = min_int(search->limits->tablebase_pieces, tablebase_largest());
    if (search->source == SOURCE_BOOK || bits_count(position_occupied(root)) > search->tablebase_pieces ||
        !tablebase_rank_moves(search->record, &search->tablebase_moves))
        return;
    search->source = SOURCE_TABLEBASE;
    sort_root_moves(search);

    int kept = search->line_count;
    while (kept < search->root_moves.count && rank_of(search, kept) == rank_of(search, kept - 1))
        kept++;
    search->root_moves.count = kept;

    /* The search cannot tell the ranks apart, so if there are several, every move needs a line. */
    if (rank_of(search, 0) != rank_of(search, kept - 1))
        search->line_count = kept;

    /* Probes would give all these moves one score; only a win without distances needs them, to get on. */
    if (search->tablebase_moves.knows_distances ||
        verdict_on(search, search->root_moves.moves[0])->result != TABLEBASE_WIN)
        search->tablebase_pieces = 0;
}

static Line restated(const Search *search, Line line)
{
    const Score proven = score_of_result(verdict_on(search, line.moves[0])->result, 1);
    const bool mate_agrees =
        score_is_mate(line.score) && proven != SCORE_DRAW && (proven > 0) == (line.score > 0);

    if (!mate_agrees) {
        line.score = proven;
        line.bound = BOUND_EXACT;
    }
    return line;
}

static bool comes_before(const Search *search, const Line *a, const Line *b)
{
    if (a->score != b->score)
        return a->score > b->score;
    return verdict_on(search, a->moves[0])->rank > verdict_on(search, b->moves[0])->rank;
}

void tablebase_restate(const Search *search, SearchReport *report)
{
    Line *lines = search->restated_lines;

    for (int i = 0; i < report->line_count; i++) {
        const Line line = restated(search, report->lines[i]);
        int place = i;

        for (; place > 0 && comes_before(search, &line, &lines[place - 1]); place--)
            lines[place] = lines[place - 1];
        lines[place] = line;
    }
    report->lines = lines;
    report->line_count = clamp_int(search->limits->line_count, 1, report->line_count);
    report->tablebase_hits += search->tablebase_moves.count;
}
