/* Searching a node's moves: which to skip, which to search deeper, and which less deep. */
#pragma once

#include "engine/node.h"

typedef struct {
    Move move;
    int number; /* from 1, in the order tried */
    bool is_quiet;
    int history;
    int depth; /* that it is to be searched to, before any reduction */
} Candidate;

Candidate candidate_of(Worker *worker, const Node *node, Move move, int number);

/* Plays the move, searches it and takes it back. */
Score search_candidate(Worker *worker, const Node *node, const Candidate *candidate);

Score search_moves(Worker *worker, Node *node);
