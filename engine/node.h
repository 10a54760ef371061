/* One call of the search, and the steps that the main search and quiescence share. */
#pragma once

#include <string.h>

#include "engine/parameters.h"
#include "engine/worker.h"
#include "eval/evaluate.h"
#include "eval/three_men.h"
#include "sys/numbers.h"

/* What is expected of a node: an exact score, a move that beats beta, or no move that beats alpha. */
typedef enum { NODE_PV, NODE_CUT, NODE_ALL } NodeKind;

typedef struct {
    Score alpha;
    Score beta;
} Window;

typedef struct {
    Frame *frame;
    Score alpha;
    Score beta;
    int depth;
    NodeKind kind;
    Move excluded; /* to ask how good the node would be without this move */

    TtSlot slot;
    TtEntry stored;
    bool was_pv;           /* now, or in an earlier search */
    Score raw_evaluation;  /* as the table keeps it */
    Score estimate;        /* the evaluation, or the stored score where that says more */
    Score correction_size; /* the size of the evaluation's correction */
    bool improving;        /* on this side's previous turn */

    Score best_score;
    Move best_move; /* NO_MOVE until one beats alpha */
} Node;

/* The two searches return nonsense once the worker has stopped. */
Score search(Worker *worker, Frame *frame, Window window, int depth, NodeKind kind);
Score quiesce(Worker *worker, Frame *frame, Window window, NodeKind kind);

/* Asks only whether the score reaches `beta`. */
static inline Window window_below(Score beta)
{
    return (Window){beta - 1, beta};
}

static inline Window window_of_child(const Node *node)
{
    return (Window){-node->beta, -node->alpha};
}

static inline bool node_in_check(const Node *node)
{
    return position_in_check(&node->frame->position);
}

/* The game is decided, and what is left to find is the mate: margins of material no longer say where. */
static inline bool node_hunts_mate(const Node *node)
{
    return abs(node->alpha) > DECIDED_SCORE;
}

/* Sets up only what every node needs, since most end early. */
static inline void node_begin(Worker *worker, Node *node, Frame *frame, Window window, int depth,
                              NodeKind kind)
{
    node->frame = frame;
    node->alpha = window.alpha;
    node->beta = window.beta;
    node->depth = depth;
    node->kind = kind;
    node->excluded = NO_MOVE;
    node->best_score = -SCORE_INFINITE;
    node->best_move = NO_MOVE;
    if (kind == NODE_PV) {
        frame->pv_length = 0;
        worker->selective_depth = max_int(worker->selective_depth, frame->ply);
    }
}

/* A mate that the fifty-move rule might overtake is left to the search. */
static inline bool node_has_three_men(const Worker *worker, const Frame *frame, Score *score)
{
    if (!three_men_covers(&frame->position) || !worker->knows_three_men || worker->tablebase_pieces > 0)
        return false;

    const Score exact = three_men_score(&frame->position);
    const int plies = exact == SCORE_DRAW ? 0 : SCORE_MATE - abs(exact);
    *score = exact == SCORE_DRAW ? exact : exact > 0 ? exact - frame->ply : exact + frame->ply;
    return frame->position.halfmove_clock + plies <= FIFTY_MOVE_PLIES && frame->ply + plies < MAX_PLY;
}

/* The game is over, or its result is known exactly. */
static inline bool node_ends_by_rule(Worker *worker, const Node *node, Score *score)
{
    *score = SCORE_DRAW;
    return worker->stopped || node->frame->ply >= MAX_PLY || worker_is_draw(worker, node->frame) ||
           node_has_three_men(worker, node->frame, score);
}

/* A side that can repeat a position has at least a draw, a ply before the search would see it. */
static inline bool node_has_upcoming_repetition(Node *node, Score *score)
{
    *score = SCORE_DRAW;
    if (node->alpha >= SCORE_DRAW || !frame_can_repeat(node->frame))
        return false;
    node->alpha = SCORE_DRAW;
    return node->alpha >= node->beta;
}

static inline void node_probe_tt(const Worker *worker, Node *node)
{
    node->slot = tt_probe(&worker->tt, &node->frame->position, node->frame->ply, &node->stored);
    node->was_pv = node->kind == NODE_PV || node->stored.was_pv;
}

/* Never in a PV node, whose line is wanted; nor near the fifty-move limit, which the table cannot see. */
static inline bool node_has_tt_cutoff(const Node *node)
{
    enum { TRUSTED_PLIES = 90 };

    return node->kind != NODE_PV && node->stored.depth >= node->depth &&
           tt_entry_decides(&node->stored, node->beta) &&
           node->frame->position.halfmove_clock < TRUSTED_PLIES;
}

static inline void node_store(const Worker *worker, const Node *node, Score score, int depth, Bound bound)
{
    tt_store(&worker->tt, node->slot, node->frame->ply,
             (TtEntry){node->best_move, score, node->raw_evaluation, depth, bound, node->was_pv});
}

ALWAYS_INLINE void node_evaluate(Worker *worker, Node *node)
{
    Frame *frame = node->frame;

    if (node_in_check(node)) {
        frame->evaluation = node->estimate = node->raw_evaluation = SCORE_NONE;
        node->correction_size = 0;
        return;
    }

    node->raw_evaluation = node->stored.evaluation;
    if (node->raw_evaluation == SCORE_NONE) {
        node->raw_evaluation = evaluate(&worker->accumulators, &frame->position);
        node_store(worker, node, SCORE_NONE, DEPTH_UNSEARCHED, BOUND_NONE);
    }

    const Score correction = corrections_for(&worker->corrections, frame);
    node->correction_size = abs(correction);
    frame->evaluation = node->estimate = evaluate_fade(node->raw_evaluation, &frame->position) + correction;
    if (tt_entry_decides(&node->stored, frame->evaluation) && !score_is_decisive(node->stored.score))
        node->estimate = node->stored.score;
}

static inline void frame_extend_pv(Frame *frame, Move move)
{
    frame->pv[0] = move;
    memcpy(frame->pv + 1, frame[1].pv, (size_t)frame[1].pv_length * sizeof move);
    frame->pv_length = frame[1].pv_length + 1;
}

/* Takes in one move's score, and returns whether it beats beta. */
static inline bool node_accept(Node *node, Move move, Score score)
{
    node->best_score = max_int(node->best_score, score);
    if (score <= node->alpha)
        return false;
    node->best_move = move;
    if (node->kind == NODE_PV)
        frame_extend_pv(node->frame, move);
    if (score >= node->beta)
        return true;
    node->alpha = score;
    return false;
}

/* A score that beats beta after a shallow search is probably too hopeful: take it part of the way back. */
static inline Score node_temper(const Node *node, Score score, int depth)
{
    return score_is_decisive(score) || score_is_decisive(node->beta)
               ? score
               : score - (score - node->beta) / (depth + 1);
}
