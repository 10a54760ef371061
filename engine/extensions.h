/* Searching a move deeper than the others, or less deep. */
#pragma once

#include "engine/move_loop.h"

/* Changes the depth of the candidate, which must be the table's move. Returns true, with a score, if instead
 * a second move beats beta too, and so the node needs no search ("multi-cut"). */
bool extend_tt_move(Worker *worker, const Node *node, Candidate *candidate, Score *score);

/* A check with one answer does not widen the tree, and so need not cost a ply. */
static inline bool reply_is_forced(const Worker *worker, const Frame *child)
{
    return position_in_check(&child->position) && child->ply <= 2 * worker->root_depth &&
           moves_count(&child->position) == 1;
}
