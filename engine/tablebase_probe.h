/* Endgame tables in the search. At the root they choose the moves worth searching and give the result;
 * below it they end every line that captures its way into them. */
#pragma once

#include "engine/node.h"

/* If the root is in the tables, narrows the root moves to the best. Call it before worker_prepare. */
void tablebase_rank_root(Search *search);

/* Puts the tables' result in place of the search's guess, but keeps a mate that it found. */
void tablebase_restate(const Search *search, SearchReport *report);

bool tablebase_probe_node(Worker *worker, Node *node, Score *score);

/* The tables assume a halfmove clock of zero, so they are asked only after a capture or pawn move. */
static inline bool tablebase_cutoff(Worker *worker, Node *node, Score *score)
{
    const Position *position = &node->frame->position;

    return bits_count(position_occupied(position)) <= worker->tablebase_pieces &&
           position->halfmove_clock == 0 && tablebase_probe_node(worker, node, score);
}
