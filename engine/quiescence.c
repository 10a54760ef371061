/* At the end of a line, play out the captures, so that no position is judged in the middle of a trade. */
#include "engine/mating.h"
#include "engine/node.h"
#include "engine/picker.h"
#include "movegen/see.h"

/* The side to move need not capture, so unless it is in check it has at least the evaluation. */
static inline bool standing_pat_suffices(Node *node)
{
    if (node_in_check(node))
        return false;
    node->best_score = node->estimate;
    node->alpha = max_int(node->alpha, node->estimate);
    return node->estimate >= node->beta;
}

static inline bool is_hopeless(Node *node, Move move, int moves_tried)
{
    const Frame *frame = node->frame;
    const bool recaptures = frame[-1].move != NO_MOVE && move_to(frame[-1].move) == move_to(move);

    if (score_is_loss(node->best_score))
        return false;
    if (!node_in_check(node) && !recaptures && !move_is_promotion(move) && !frame_move_checks(frame, move)) {
        const Score hope = frame->evaluation + QUIESCENCE_FUTILITY_MARGIN;
        const Score needed = 1 + (node->alpha - hope) * QUIESCENCE_GAIN_1024 / 1024;

        if (moves_tried >= QUIESCENCE_MOVES)
            return true;
        if (hope <= node->alpha && !node_hunts_mate(node) && !see_at_least(&frame->position, move, needed)) {
            node->best_score = max_int(node->best_score, hope);
            return true;
        }
    }
    return !see_at_least(&frame->position, move, -QUIESCENCE_SEE_MARGIN);
}

static inline void search_captures(Worker *worker, Node *node)
{
    Frame *frame = node->frame;
    Picker picker;
    int moves_tried = 0;

    threats_find(&frame->threats, &frame->position);

    const Move mate = node_in_check(node) ? NO_MOVE : quiet_mate_in_one(frame);
    if (mate != NO_MOVE) {
        frame[1].pv_length = 0;
        node_accept(node, mate, score_mating_in(frame->ply + 1));
        return;
    }
    picker_start(&picker, &worker->history, &worker->tt, frame, node->stored.move,
                 node_in_check(node) ? PICK_ALL : PICK_NOISY);
    for (Move move; (move = picker_next(&picker)) != NO_MOVE;) {
        if (is_hopeless(node, move, moves_tried))
            continue;
        moves_tried++;
        worker_play(worker, frame, move);
        const Score score = -quiesce(worker, frame + 1, window_of_child(node), node->kind);
        worker_take_back(worker);
        if (worker->stopped || node_accept(node, move, score))
            return;
        /* One way out of check shows that it is not mate, which is all that quiet moves are here for. */
        picker.skips_quiets |= !score_is_loss(score);
    }
    if (node->best_score == -SCORE_INFINITE)
        node->best_score = score_mated_in(frame->ply);
}

Score quiesce(Worker *worker, Frame *frame, Window window, NodeKind kind)
{
    Node node;
    Score score;

    node_begin(worker, &node, frame, window, DEPTH_QUIESCENCE, kind);
    if (node_ends_by_rule(worker, &node, &score) || node_has_upcoming_repetition(&node, &score))
        return score;
    node_probe_tt(worker, &node);
    if (node_has_tt_cutoff(&node))
        return node.stored.score;

    node_evaluate(worker, &node);
    if (standing_pat_suffices(&node))
        return node_temper(&node, node.best_score, 1);

    search_captures(worker, &node);
    if (worker->stopped)
        return SCORE_DRAW;
    score = node.best_score >= node.beta ? node_temper(&node, node.best_score, 1) : node.best_score;
    node_store(worker, &node, score, DEPTH_QUIESCENCE, score >= node.beta ? BOUND_LOWER : BOUND_UPPER);
    return score;
}
