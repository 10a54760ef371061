/* Finds what a position is worth after each side's best move. Values are as in evaluate.h. */
#pragma once

#include "games/bidding/evaluate.h"
#include "games/bidding/game.h"

/* More would take the tree past 64 MB. */
enum { MOST_BIDDING_NODES = 2500000 };

typedef struct {
    const Weight *weights;
    int64_t nodes;                    /* positions to judge; every move at the root is judged regardless */
    const MoveList *moves;            /* when a move is awaited, the ones to choose from; NULL for all */
    bool (*must_stop)(void *context); /* may be NULL */
    void *context;
} BiddingSearch;

/* When a move is awaited, only the mover's are filled in. */
typedef struct {
    double value_after[COLOR_COUNT];
    Move best[COLOR_COUNT];
    int64_t nodes;
} Prospects;

typedef struct BiddingTree BiddingTree;

/* Room for searches of up to that many nodes; NULL if memory runs out. */
BiddingTree *bidding_tree_create(int64_t nodes);
void bidding_tree_destroy(BiddingTree *tree);

/* The game must not be over. Nothing carries over from one search to the next. */
Prospects bidding_search(BiddingTree *tree, const BiddingGame *game, const BiddingSearch *search);
