#include "coach/whole_line.h"

/* The hash table is warm, so a small share of the first search gets back to about the same depth. */
enum { NODES_DIVISOR = 8 };

static void keep_if_exact(void *context, const SearchReport *report)
{
    Line *kept = context;

    if (report->lines[0].bound == BOUND_EXACT)
        *kept = report->lines[0];
}

Line whole_line(Engine *engine, const History *history, const SearchReport *report)
{
    const Line stub = report->lines[0];
    Line mended = stub;

    if (report->line_count > 1 || stub.length == 0 || stub.bound == BOUND_EXACT)
        return stub;

    const SearchListener listener = {.context = &mended, .report = keep_if_exact};
    SearchLimits limits = search_limits_none();
    limits.depth = stub.depth;
    limits.nodes = report->nodes / NODES_DIVISOR;
    limits.only = (MoveList){1, {stub.moves[0]}};
    engine_search(engine, history, &limits, &listener);

    if (score_is_decisive(stub.score) ? mended.score < stub.score : mended.length <= stub.length)
        return stub;
    if (!score_is_decisive(mended.score))
        mended.score = stub.score;
    mended.depth = stub.depth;
    return mended;
}
