/* A best-first search. Either side may move, so a position has some seventy successors, and averaging their
 * best two leaves alpha-beta little to cut. Instead the tree grows one position at a time, under the moves
 * that look best or have been tried least, and every value is backed up as (White's best + Black's best) / 2.
 *
 * White's move then Black's is often the same as Black's then White's, so equal positions share a node. Only
 * those equally far from the root do, which rules out cycles. */
#include "games/bidding/search.h"

#include <stdlib.h>
#include <string.h>

#include "sys/numbers.h"
#include "sys/rng.h"

enum {
    EDGES_A_NODE = 8,   /* sizes the tree; where positions have fewer moves it fills up sooner */
    DEAD_END_COST = 16, /* in nodes, so that a tree which cannot grow still uses up its budget */
    STEPS_A_POLL = 64,
    FADE_FROM_CLOCK = 40 /* from here the fifty-move rule draws values towards a half */
};

/* How much worse a move may look and still be tried, at even chances. */
static const float EXPLORATION = 0.04F;
static const float LEAST_DOUBT = 0.01F;

typedef enum { UNEXPANDED = 0, GAME_ENDS = -1 } NoChild;

typedef struct {
    int32_t child; /* its index, or a NoChild */
    int32_t visits;
    float value; /* for the mover */
    Move move;
} Edge;

/* One side's moves. It has none if it can take the king. */
typedef struct {
    int32_t first_edge;
    int32_t count;
    int32_t visits;
    float best; /* for the mover; below 0 if it cannot move */
} Branch;

typedef struct {
    Key key;
    Branch branches[COLOR_COUNT];
    float value;
    int32_t next_in_bucket;
} Node;

struct BiddingTree {
    Edge *edges;
    Node *nodes;      /* the root is the first, and no one's child */
    int32_t *buckets; /* as many as there is room for nodes */
    int32_t edge_room;
    int32_t node_room;
    int32_t edge_count;
    int32_t node_count;
    const Weight *weights;
    RepetitionKeys trail;
    int64_t judged;
};

BiddingTree *bidding_tree_create(int64_t nodes)
{
    BiddingTree *tree = calloc(1, sizeof *tree);

    if (tree == NULL)
        return NULL;
    tree->edge_room = (int32_t)min_int64(nodes, MOST_BIDDING_NODES) + 2 * MAX_MOVES;
    tree->node_room = tree->edge_room / EDGES_A_NODE;
    tree->edges = malloc((size_t)tree->edge_room * sizeof *tree->edges);
    tree->nodes = malloc((size_t)tree->node_room * sizeof *tree->nodes);
    tree->buckets = malloc((size_t)tree->node_room * sizeof *tree->buckets);
    if (tree->edges != NULL && tree->nodes != NULL && tree->buckets != NULL)
        return tree;
    bidding_tree_destroy(tree);
    return NULL;
}

void bidding_tree_destroy(BiddingTree *tree)
{
    if (tree == NULL)
        return;
    free(tree->edges);
    free(tree->nodes);
    free(tree->buckets);
    free(tree);
}

static double faded(double value, const Position *position)
{
    const int left = max_int(FIFTY_MOVE_PLIES - position->halfmove_clock, 0);

    return 0.5 + (value - 0.5) * fmin((double)left / (FIFTY_MOVE_PLIES - FADE_FROM_CLOCK), 1);
}

static Edge judged_edge(BiddingTree *tree, const Position *turned, Move move)
{
    Position after;

    position_play(&after, turned, move);

    const bool mates = bidding_is_mate(&after);
    if (mates || bidding_draw_by_rule(&after, &tree->trail) != BIDDING_ONGOING) {
        tree->judged++;
        return (Edge){GAME_ENDS, 0, mates ? 1.0F : 0.5F, move};
    }

    const double value = faded(bidding_evaluate(&after, tree->weights, &tree->judged), &after);
    return (Edge){UNEXPANDED, 0, (float)value_for(turned->side, value), move};
}

static Branch judged_branch(BiddingTree *tree, const Position *position, Color mover, const MoveList *only)
{
    Branch branch = {.first_edge = tree->edge_count, .best = -1};
    MoveList all;

    if (bidding_attacks_king(position, mover))
        return (Branch){.best = 1};

    const Position turned = bidding_turned_to(position, mover);
    const MoveList *list = only != NULL ? only : &all;
    if (only == NULL)
        moves_legal(&turned, &all);
    for (; branch.count < list->count; branch.count++) {
        const Edge edge = judged_edge(tree, &turned, list->moves[branch.count]);

        tree->edges[tree->edge_count++] = edge;
        branch.best = edge.value > branch.best ? edge.value : branch.best;
    }
    return branch;
}

static void back_up(Node *node)
{
    const float white = node->branches[WHITE].best;
    const float black = node->branches[BLACK].best;

    if (white < 0)
        node->value = black < 0 ? 0.5F : 1 - black;
    else
        node->value = black < 0 ? white : (white + 1 - black) / 2;
}

/* Finds the position's node, or makes it. */
static int32_t node_of(BiddingTree *tree, const Position *position)
{
    const Key key = bidding_key(position) ^ rng_mix((uint64_t)tree->trail.count);
    int32_t *bucket = &tree->buckets[key % (Key)tree->node_room];

    for (int32_t index = *bucket; index != 0; index = tree->nodes[index].next_in_bucket) {
        if (tree->nodes[index].key == key)
            return index;
    }

    Node *node = &tree->nodes[tree->node_count];
    *node = (Node){.key = key, .next_in_bucket = *bucket};
    tree->trail.keys[tree->trail.count++] = bidding_key(position);
    for (Color mover = WHITE; mover < (Color)COLOR_COUNT; mover++)
        node->branches[mover] = judged_branch(tree, position, mover, NULL);
    tree->trail.count--;
    back_up(node);
    *bucket = tree->node_count;
    return tree->node_count++;
}

/* Values near 0 or 1 have little room to be wrong. */
static float doubt_of(const Branch *branch)
{
    return branch->count == 0 || branch->best == 1 ? 0 : 4 * branch->best * (1 - branch->best) + LEAST_DOUBT;
}

static Color side_to_try(const Node *node)
{
    const Branch *white = &node->branches[WHITE];
    const Branch *black = &node->branches[BLACK];

    return doubt_of(white) * (float)(black->visits + 1) >= doubt_of(black) * (float)(white->visits + 1)
               ? WHITE
               : BLACK;
}

static Edge *edge_to_try(BiddingTree *tree, const Branch *branch)
{
    const float bonus = EXPLORATION * doubt_of(branch) * sqrtf(sqrtf((float)branch->visits));
    Edge *edges = &tree->edges[branch->first_edge];
    Edge *chosen = edges;
    float highest = -1;

    for (int i = 0; i < branch->count; i++) {
        const float promise = edges[i].value + bonus / sqrtf((float)edges[i].visits + 1);

        if (promise > highest) {
            highest = promise;
            chosen = &edges[i];
        }
    }
    return chosen;
}

/* Any child may have changed, by way of another parent. */
static void refresh(BiddingTree *tree, Branch *branch, Color mover)
{
    Edge *edges = &tree->edges[branch->first_edge];

    branch->best = 0;
    for (int i = 0; i < branch->count; i++) {
        if (edges[i].child > 0)
            edges[i].value = (float)value_for(mover, tree->nodes[edges[i].child].value);
        branch->best = edges[i].value > branch->best ? edges[i].value : branch->best;
    }
}

/* Walks down to one new node. The trail holds the position already. */
static void grow(BiddingTree *tree, Node *node, const Position *position, int plies_left)
{
    const Color mover = side_to_try(node);
    Branch *branch = &node->branches[mover];
    Position after;

    if (doubt_of(branch) == 0 || plies_left == 0)
        return;

    Edge *edge = edge_to_try(tree, branch);
    const Position turned = bidding_turned_to(position, mover);
    branch->visits++;
    edge->visits++;
    position_play(&after, &turned, edge->move);
    if (edge->child == UNEXPANDED) {
        edge->child = node_of(tree, &after);
    } else if (edge->child != GAME_ENDS) {
        tree->trail.keys[tree->trail.count++] = bidding_key(&after);
        grow(tree, &tree->nodes[edge->child], &after, plies_left - 1);
        tree->trail.count--;
    }
    refresh(tree, branch, mover);
    back_up(node);
}

static void plant(BiddingTree *tree, const BiddingGame *game, const BiddingSearch *search)
{
    memset(tree->buckets, 0, (size_t)tree->node_room * sizeof *tree->buckets);
    tree->edge_count = 0;
    tree->node_count = 1;
    tree->judged = 0;
    tree->weights = search->weights;
    tree->trail = game->earlier;
    tree->trail.keys[tree->trail.count++] = bidding_key(&game->position);
    for (Color mover = WHITE; mover < (Color)COLOR_COUNT; mover++)
        tree->nodes[0].branches[mover] = game->phase == PHASE_AUCTION || game->mover == mover
                                             ? judged_branch(tree, &game->position, mover, search->moves)
                                             : (Branch){.best = -1};
}

static bool may_go_on(const BiddingTree *tree, const BiddingSearch *search, int steps)
{
    const Node *root = &tree->nodes[0];

    if (search->must_stop != NULL && steps % STEPS_A_POLL == 0 && search->must_stop(search->context))
        return false;
    return tree->judged < search->nodes && doubt_of(&root->branches[side_to_try(root)]) > 0 &&
           tree->node_count < tree->node_room && tree->edge_count + 2 * MAX_MOVES <= tree->edge_room;
}

static Move best_move(const BiddingTree *tree, const BiddingGame *game, Color mover)
{
    const Branch *branch = &tree->nodes[0].branches[mover];
    const Edge *edges = &tree->edges[branch->first_edge];
    MoveList list;

    for (int i = 0; i < branch->count; i++) {
        if (edges[i].value == branch->best)
            return edges[i].move;
    }
    if (branch->best < 0)
        return NO_MOVE;
    bidding_moves(&game->position, mover, &list);
    return list.moves[0];
}

Prospects bidding_search(BiddingTree *tree, const BiddingGame *game, const BiddingSearch *search)
{
    Node *root = &tree->nodes[0];
    Prospects prospects;

    plant(tree, game, search);
    for (int steps = 0; may_go_on(tree, search, steps); steps++) {
        const int64_t judged = tree->judged;

        grow(tree, root, &game->position, LONGEST_LOOK_AHEAD - 2);
        tree->judged += tree->judged == judged ? DEAD_END_COST : 0;
    }
    for (Color mover = WHITE; mover < (Color)COLOR_COUNT; mover++) {
        prospects.value_after[mover] = value_for(mover, root->branches[mover].best);
        prospects.best[mover] = best_move(tree, game, mover);
    }
    prospects.nodes = tree->judged;
    return prospects;
}
