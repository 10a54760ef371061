/* The inside of a search, shared by its root (search.c) and the nodes below (tree.c). */
#pragma once

#include "games/superking/ordering.h"
#include "games/superking/search.h"
#include "games/superking/transposition.h"

/* Room for the turns of every node on the way down. Only what is used is ever paged in. */
enum { TURN_STACK_SIZE = 4 * MAX_TURNS };

typedef struct {
    Key key;
    SuperTurn killers[KILLERS_A_PLY];
    SuperLine line; /* the best from here */
} Ply;

struct SuperSearch {
    const Weight *weights;
    SuperTable table;
    Merits merits;

    const SuperRecord *record;
    SuperLimits limits;
    int64_t nodes;
    int finished_depth;
    bool stopped;

    Ply plies[SUPER_MAX_PLY + 1];
    SuperLine lines[SUPER_MAX_LINES];
    SuperLine drafts[SUPER_MAX_LINES]; /* those of the depth in progress */
    int stacked;
    SuperTurn turn_stack[TURN_STACK_SIZE];
    int priority_stack[TURN_STACK_SIZE];
};

typedef struct {
    SuperPosition position;
    int ply;
    int depth;
    Score alpha;
    Score beta;
    int plies_since_pass;

    /* Filled in as the node is searched. */
    bool exact; /* its window is open: it may be on the best line */
    bool in_check;
    Score estimate;
    SuperEntry entry;
    SuperTurn best;
} SuperNode;

/* Lists and ranks the node's turns on the stack. The caller takes `count` off `stacked` when it is done. */
TurnQueue tree_queue_turns(SuperSearch *search, const SuperNode *node, TurnFilter filter);

/* The score of the node's `number`th turn, counting from 1, or a bound outside the node's window. */
Score tree_search_turn(SuperSearch *search, const SuperNode *node, SuperTurn turn, int number);

/* Makes the ply's line this turn, followed by the line of the ply below. */
void tree_extend_line(SuperSearch *search, int ply, SuperTurn turn);
