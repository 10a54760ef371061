/* The main search: principal variation search, as a list of steps. Each step before search_moves is a way
 * to answer without looking at every move. */
#include "engine/move_loop.h"
#include "engine/picker.h"
#include "engine/tablebase_probe.h"
#include "movegen/see.h"

/* Mate distance pruning: no line from here can beat a mate that is already known and nearer. */
static inline bool mate_distance_prunes(Node *node, Score *score)
{
    node->alpha = max_int(node->alpha, score_mated_in(node->frame->ply));
    node->beta = min_int(node->beta, score_mating_in(node->frame->ply + 1));
    *score = node->alpha;
    return node->alpha >= node->beta;
}

static inline bool tt_cutoff(const Worker *worker, Node *node, Score *score)
{
    node_probe_tt(worker, node);
    *score = node->stored.score;
    return node_has_tt_cutoff(node);
}

static inline bool is_improving(const Frame *frame)
{
    const Score before = frame[-2].evaluation != SCORE_NONE ? frame[-2].evaluation : frame[-4].evaluation;

    return frame->evaluation != SCORE_NONE && (before == SCORE_NONE || frame->evaluation > before);
}

/* The change in the evaluation updates the history of the opponent's last move, and corrects how far it
 * was reduced (hindsight reduction). */
static inline void judge_last_move(Worker *worker, Node *node)
{
    const Frame *parent = node->frame - 1;

    if (node_in_check(node) || parent->evaluation == SCORE_NONE || !parent->move_is_quiet)
        return;

    const Score gain = -node->frame->evaluation - parent->evaluation;
    history_reward_butterfly(&worker->history, parent, parent->move,
                             clamp_int(EVALUATION_GAIN_BONUS * (gain + EVALUATION_GAIN_TEMPO),
                                       -EVALUATION_GAIN_LIMIT, EVALUATION_GAIN_LIMIT));
    if (parent->reduction >= HINDSIGHT_REDUCTION && gain > 0)
        node->depth++;
    else if (parent->reduction > 0 && node->depth > 1 && node->kind != NODE_PV && gain < -HINDSIGHT_MARGIN)
        node->depth--;
}

static inline void evaluate_node(Worker *worker, Node *node)
{
    threats_find(&node->frame->threats, &node->frame->position);
    node_evaluate(worker, node);
    node->improving = is_improving(node->frame);
    judge_last_move(worker, node);
}

static inline bool can_prune(const Node *node)
{
    return node->kind != NODE_PV && !node_in_check(node) && !score_is_decisive(node->beta);
}

/* Reverse futility: so far ahead that the few plies left will not undo it. The network sees little of
 * threats, so a piece in danger calls for a wider margin. */
static inline bool reverse_futility_prunes(const Node *node, Score *score)
{
    const Score margin =
        (REVERSE_FUTILITY_MARGIN + REVERSE_FUTILITY_CURVE_16 * node->depth / 16) * node->depth +
        REVERSE_FUTILITY_THREAT * node->frame->threats.endangers_piece -
        REVERSE_FUTILITY_IMPROVING * node->improving + REVERSE_FUTILITY_BASE +
        REVERSE_FUTILITY_CORRECTION_1024 * node->correction_size / 1024;

    *score = node_temper(node, node->estimate, 1);
    return !node->was_pv && !node_hunts_mate(node) && node->depth <= REVERSE_FUTILITY_DEPTH &&
           node->estimate - max_int(margin, 0) >= node->beta;
}

/* Razoring: so far behind that only a capture could help. */
static inline bool razoring_prunes(Worker *worker, const Node *node, Score *score)
{
    if (node->depth > RAZOR_DEPTH || node->estimate + RAZOR_MARGIN * node->depth > node->alpha ||
        node_hunts_mate(node))
        return false;
    *score = quiesce(worker, node->frame, window_below(node->beta), NODE_ALL);
    return *score <= node->alpha;
}

static inline bool null_move_is_allowed(const Worker *worker, const Node *node)
{
    const Frame *frame = node->frame;
    const Position *position = &frame->position;
    const Bitboard pieces =
        position->by_color[position->side] & ~(position->by_type[PAWN] | position->by_type[KING]);
    const Score margin = NULL_MOVE_MARGIN + NULL_MOVE_THREAT_MARGIN * frame->threats.endangers_piece;

    return node->depth >= NULL_MOVE_DEPTH && node->estimate >= node->beta + margin && pieces != 0 &&
           frame->evaluation + NULL_MOVE_MARGIN_A_PLY * node->depth >= node->beta + NULL_MOVE_STATIC_MARGIN &&
           frame[-1].move != NO_MOVE && frame->ply >= worker->null_move_from_ply && !node_hunts_mate(node) &&
           moves_count(position) >= NULL_MOVE_FEWEST_MOVES;
}

/* Deep down, a zugzwang is too costly to miss: search again for real, with no passing for a while. */
static bool null_move_is_verified(Worker *worker, const Node *node, int depth)
{
    if (node->depth < NULL_MOVE_VERIFY_DEPTH || worker->null_move_from_ply > 0)
        return true;
    worker->null_move_from_ply = node->frame->ply + 1 + depth * 3 / 4;
    const Score score = search(worker, node->frame, window_below(node->beta), depth, NODE_ALL);
    worker->null_move_from_ply = 0;
    return score >= node->beta;
}

/* Null move pruning: a position so good that passing still beats beta needs no full search. Pawn endings and
 * positions with few moves are left out, because there a pass is often the best move. */
static inline bool null_move_refutes(Worker *worker, const Node *node, Score *score)
{
    if (!null_move_is_allowed(worker, node))
        return false;

    const int reduction =
        NULL_MOVE_REDUCTION_1024 + NULL_MOVE_GROWTH_1024 * node->depth +
        min_int((node->estimate - node->beta) * 1024 / NULL_MOVE_SCORE_DIVISOR, NULL_MOVE_SCORE_PLIES * 1024);
    const int depth = node->depth - reduction / 1024;
    worker_play_null_move(worker, node->frame);
    *score = -search(worker, node->frame + 1, window_of_child(node), depth, NODE_ALL);
    if (score_is_win(*score))
        *score = node->beta; /* a mate after a pass proves nothing */
    return *score >= node->beta && null_move_is_verified(worker, node, depth);
}

static Score search_capture_briefly(Worker *worker, const Node *node, Move move, Score raised_beta)
{
    const Window window = window_below(1 - raised_beta);

    node->frame->move_number = 1;
    worker_play(worker, node->frame, move);
    Score score = -quiesce(worker, node->frame + 1, window, NODE_ALL);
    if (score >= raised_beta)
        score = -search(worker, node->frame + 1, window, node->depth - PROBCUT_REDUCTION,
                        node->kind == NODE_CUT ? NODE_ALL : NODE_CUT);
    worker_take_back(worker);
    return score;
}

/* ProbCut: a capture that beats beta by a wide margin in a shallow search will beat it in a deep one. */
static NEVER_INLINE bool probcut_refutes(Worker *worker, Node *node, Score *score)
{
    const Score raised_beta = node->beta + PROBCUT_MARGIN;
    Frame *frame = node->frame;
    Picker picker;

    if (score_is_decisive(raised_beta) ||
        (node->stored.score != SCORE_NONE && node->stored.score < raised_beta))
        return false;
    picker_start(&picker, &worker->history, &worker->tt, frame, node->stored.move, PICK_NOISY);
    for (Move move; (move = picker_next(&picker)) != NO_MOVE;) {
        if (!see_at_least(&frame->position, move, raised_beta - frame->evaluation))
            continue;
        *score = search_capture_briefly(worker, node, move, raised_beta);
        if (worker->stopped)
            return true;
        if (*score >= raised_beta) {
            node->best_move = move;
            node_store(worker, node, *score, node->depth - PROBCUT_REDUCTION + 1, BOUND_LOWER);
            return true;
        }
    }
    return false;
}

/* The same for free, and in check too, when the table holds such a score from a shallower search. */
static inline bool tt_probcut(const Node *node, Score *score)
{
    *score = node->beta + PROBCUT_TT_MARGIN;
    return node->kind != NODE_PV && (node->stored.bound & BOUND_LOWER) && node->stored.score >= *score &&
           node->stored.depth >= node->depth - PROBCUT_REDUCTION && !score_is_decisive(node->stored.score) &&
           !node_hunts_mate(node);
}

static inline bool is_pruned(Worker *worker, Node *node, Score *score)
{
    return can_prune(node) && (reverse_futility_prunes(node, score) || razoring_prunes(worker, node, score) ||
                               null_move_refutes(worker, node, score) ||
                               (node->depth >= PROBCUT_DEPTH && probcut_refutes(worker, node, score)));
}

/* Internal iterative reduction (IIR): without a move from the table the ordering will be poor. A shallower
 * search finds one for next time. */
static inline void internal_iterative_reduction(Node *node)
{
    if (node->kind != NODE_ALL && node->depth >= INTERNAL_REDUCTION_DEPTH && node->stored.move == NO_MOVE)
        node->depth--;
}

static inline void remember_result(Worker *worker, const Node *node, Score score)
{
    const Frame *frame = node->frame;
    const Bound bound = score >= node->beta          ? BOUND_LOWER
                        : node->best_move != NO_MOVE ? BOUND_EXACT
                                                     : BOUND_UPPER;
    const bool won_by_capture =
        node->best_move != NO_MOVE && position_is_noisy(&frame->position, node->best_move);

    node_store(worker, node, score, node->depth, bound);
    if (!node_in_check(node) && !won_by_capture &&
        (bound & (score > frame->evaluation ? BOUND_LOWER : BOUND_UPPER)))
        corrections_learn(&worker->corrections, frame, node->depth, score - frame->evaluation);
}

static inline Score search_node(Worker *worker, Node *node)
{
    Score score;

    if (node_ends_by_rule(worker, node, &score) || node_has_upcoming_repetition(node, &score) ||
        mate_distance_prunes(node, &score) || tt_cutoff(worker, node, &score) ||
        tablebase_cutoff(worker, node, &score))
        return score;

    evaluate_node(worker, node);
    if (is_pruned(worker, node, &score) || tt_probcut(node, &score))
        return score;

    node->improving |= !node_in_check(node) && node->frame->evaluation >= node->beta + IMPROVING_MARGIN;
    internal_iterative_reduction(node);
    score = search_moves(worker, node);
    if (!worker->stopped)
        remember_result(worker, node, score);
    return score;
}

Score search(Worker *worker, Frame *frame, Window window, int depth, NodeKind kind)
{
    Node node;

    if (depth <= 0)
        return quiesce(worker, frame, window, kind);
    node_begin(worker, &node, frame, window, min_int(depth, MAX_PLY - 1), kind);
    frame->reduction = 0;
    frame[1].killer = NO_MOVE;
    frame[1].cutoffs = 0;
    return search_node(worker, &node);
}
