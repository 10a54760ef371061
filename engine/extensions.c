#include "engine/extensions.h"

static inline bool may_be_singular(const Worker *worker, const Node *node)
{
    enum { STALE_PLIES = 3 };

    return (node->stored.bound & BOUND_LOWER) && node->stored.depth >= node->depth - STALE_PLIES &&
           !score_is_decisive(node->stored.score) && node->frame->ply < 2 * worker->root_depth;
}

/* Whether the other moves, searched to half the depth, come near the table's. */
static Score search_alternatives(Worker *worker, const Node *node, Score beta)
{
    Node others = *node;

    others.excluded = node->stored.move;
    others.alpha = beta - 1;
    others.beta = beta;
    others.depth = (node->depth - 1) / 2;
    others.kind = node->kind == NODE_CUT ? NODE_CUT : NODE_ALL;
    return search_moves(worker, &others);
}

/* Singular extension: a move far better than all others carries the whole node, so it is searched deeper. */
static NEVER_INLINE bool extend_if_singular(Worker *worker, const Node *node, Candidate *candidate,
                                            Score *score)
{
    const Score bar = node->stored.score - 1 - SINGULAR_MARGIN_1024 * node->depth / 1024;

    *score = search_alternatives(worker, node, bar);
    if (*score < bar) {
        const Score lead = bar - *score - (node->kind == NODE_PV ? PV_EXTENSION_MARGIN : 0);

        candidate->depth += 1 + (lead > DOUBLE_EXTENSION_MARGIN) +
                            (lead > TRIPLE_EXTENSION_MARGIN && candidate->is_quiet && node->kind != NODE_PV);
    } else if (*score >= node->beta && node->kind != NODE_PV && !score_is_decisive(*score)) {
        return true;
    } else if (node->stored.score >= node->beta || node->kind == NODE_CUT) {
        candidate->depth -= 2;
    }
    return false;
}

/* Too shallow for the test, but a move that beats beta from a position which looks bad is probably alone. */
static inline bool looks_singular(const Node *node)
{
    return node->kind == NODE_CUT && !node_in_check(node) && node->stored.bound == BOUND_LOWER &&
           node->frame->evaluation + SHALLOW_SINGULAR_MARGIN <= node->alpha;
}

bool extend_tt_move(Worker *worker, const Node *node, Candidate *candidate, Score *score)
{
    if (may_be_singular(worker, node)) {
        if (node->depth >= SINGULAR_DEPTH)
            return extend_if_singular(worker, node, candidate, score);
        candidate->depth += looks_singular(node);
    }
    /* The best line should not drop into quiescence where the table knows how it goes on. */
    if (node->kind == NODE_PV && node->stored.depth > 1 && node->frame->ply < 2 * worker->root_depth)
        candidate->depth = max_int(candidate->depth, 1);
    return false;
}
