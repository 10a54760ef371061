#include "engine/move_loop.h"

#include "engine/extensions.h"
#include "engine/picker.h"
#include "movegen/see.h"

enum { REMEMBERED_FAILURES = 32 };

/* Moves that were searched and did not turn out best. */
typedef struct {
    int count;
    Move moves[REMEMBERED_FAILURES];
} Failures;

Candidate candidate_of(Worker *worker, const Node *node, Move move, int number)
{
    const bool is_quiet = !position_is_noisy(&node->frame->position, move);
    const int history = is_quiet ? history_quiet_score(&worker->history, node->frame, move)
                                 : history_noisy_score(&worker->history, node->frame, move);

    return (Candidate){move, number, is_quiet, history, node->depth - 1};
}

/* The later a move comes in a good ordering, and the deeper the search, the less it deserves. */
static inline int base_reduction_1024(const Worker *worker, const Node *node, const Candidate *candidate)
{
    return (candidate->is_quiet ? REDUCTION_QUIET_1024 : REDUCTION_NOISY_1024) +
           REDUCTION_GROWTH_1024 * worker->logarithms[node->depth] * worker->logarithms[candidate->number] /
               1024;
}

/* Late move pruning (LMP): so many moves have failed that the quiet ones which are left will too. */
static inline bool late_move_prunes(const Node *node, const Candidate *candidate)
{
    const int growth = node->improving ? LATE_MOVE_IMPROVING_1024 : LATE_MOVE_WORSENING_1024;

    return candidate->number > growth * (LATE_MOVE_COUNT + node->depth * node->depth) / 1024;
}

/* Futility: even if the move gains this much, and more with each ply, it will not reach alpha. */
static inline bool is_futile(const Node *node, Move move, Score gain, int likely_depth)
{
    return !node_in_check(node) && !node_hunts_mate(node) && likely_depth <= FUTILITY_DEPTH &&
           node->frame->evaluation + gain + FUTILITY_MARGIN_A_PLY * likely_depth <= node->alpha &&
           !frame_move_checks(node->frame, move);
}

static inline bool noisy_is_skipped(const Node *node, const Candidate *candidate, PickerStage stage,
                                    int likely_depth)
{
    const Position *position = &node->frame->position;
    const Score promise = candidate->history / SEE_HISTORY_DIVISOR;
    const Score gain =
        SEE_VALUES[position_victim(position, candidate->move)] + FUTILITY_NOISY_MARGIN + promise;

    if (!move_is_promotion(candidate->move) && is_futile(node, candidate->move, gain, likely_depth))
        return true;
    return stage == STAGE_BAD_NOISY &&
           !see_at_least(position, candidate->move, -SEE_NOISY_MARGIN * node->depth - promise);
}

static inline bool is_skipped(const Worker *worker, const Node *node, const Candidate *candidate,
                              Picker *picker)
{
    /* Until some move avoids mate, every one must be tried. */
    if (score_is_loss(node->best_score))
        return false;

    const int likely_depth =
        max_int(0, (node->depth * 1024 + LIKELY_DEPTH_1024 - base_reduction_1024(worker, node, candidate) +
                    LIKELY_DEPTH_HISTORY_1024 * candidate->history / 1024) /
                       1024);
    if (!candidate->is_quiet)
        return noisy_is_skipped(node, candidate, picker->stage, likely_depth);
    if (late_move_prunes(node, candidate) ||
        is_futile(node, candidate->move, FUTILITY_MARGIN, likely_depth)) {
        picker->skips_quiets = true; /* those that follow are worse still */
        return true;
    }
    if (node->depth <= HISTORY_PRUNING_DEPTH && candidate->history < -HISTORY_PRUNING_MARGIN * node->depth)
        return true;
    return bits_contain(node->frame->threats.attacked, move_to(candidate->move)) &&
           !see_at_least(&node->frame->position, candidate->move,
                         -SEE_QUIET_MARGIN * likely_depth * likely_depth);
}

/* What the node says of all its late moves: how unlikely a surprise is here, and how little it would matter.
 */
static inline int reduction_by_node_1024(const Node *node)
{
    enum { EASY_CUTOFFS = 3 };
    int reduction = REDUCTION_NOT_PV_1024 * (node->kind != NODE_PV);

    reduction -= REDUCTION_WAS_PV_1024 * node->was_pv;
    reduction += REDUCTION_CUT_NODE_1024 * (node->kind == NODE_CUT);
    reduction += REDUCTION_WORSENING_1024 * !node->improving;
    reduction += REDUCTION_RAISED_ALPHA_1024 * (node->best_move != NO_MOVE && node->frame->ply > 0);
    reduction += REDUCTION_EASY_REPLIES_1024 * (node->frame[1].cutoffs >= EASY_CUTOFFS);
    reduction -= REDUCTION_WELL_KNOWN_1024 * (node->was_pv && node->stored.depth >= node->depth);
    reduction += REDUCTION_FAILED_BEFORE_1024 * (node->was_pv && node->stored.score <= node->alpha);
    return reduction - REDUCTION_CORRECTION_1024 * node->correction_size;
}

/* A quiet move seldom makes up a deficit, or beats a capture that the table prefers. */
static inline int reduction_by_quiet_1024(const Node *node, const Candidate *candidate)
{
    enum { LARGEST_DEFICIT = 100 };
    const Frame *frame = node->frame;
    const Score deficit = node_in_check(node) ? 0 : node->alpha - node->estimate;
    const bool best_is_noisy =
        node->stored.move != NO_MOVE && position_is_noisy(&frame->position, node->stored.move);
    int reduction = REDUCTION_NOISY_BEST_1024 * best_is_noisy;

    reduction += REDUCTION_DEFICIT_16 * clamp_int(deficit, -LARGEST_DEFICIT, LARGEST_DEFICIT) / 16;
    return reduction - REDUCTION_HISTORY_1024 * candidate->history / 1024;
}

/* Called after the move is played. */
static inline int reduction_for(const Worker *worker, const Node *node, const Candidate *candidate, int depth)
{
    int reduction = base_reduction_1024(worker, node, candidate) + reduction_by_node_1024(node);

    reduction += candidate->is_quiet ? reduction_by_quiet_1024(node, candidate)
                                     : -REDUCTION_NOISY_HISTORY_1024 * candidate->history / 1024;
    reduction -= REDUCTION_CHECK_1024 * position_in_check(&node->frame[1].position);
    reduction -= REDUCTION_KILLER_1024 * (candidate->move == node->frame->killer);
    reduction -= REDUCTION_A_MOVE_1024 * candidate->number;
    return clamp_int(reduction / 1024, 0, depth - 1);
}

/* Late move reduction (LMR): look briefly, and again in full only if the move surprises. How much it
 * surprises may change `*depth`. */
static inline Score search_reduced(Worker *worker, const Node *node, const Candidate *candidate, int *depth)
{
    Frame *frame = node->frame;
    const Window window = window_below(-node->alpha);
    const int reduced_depth = *depth - reduction_for(worker, node, candidate, *depth);

    frame->reduction = *depth - reduced_depth;
    Score score = -search(worker, frame + 1, window, reduced_depth, NODE_CUT);
    frame->reduction = 0;
    if (score <= node->alpha || reduced_depth == *depth)
        return score;

    *depth +=
        (score > node->best_score + DEEPER_MARGIN + *depth) - (score < node->best_score + SHALLOWER_MARGIN);
    if (reduced_depth < *depth)
        score = -search(worker, frame + 1, window, *depth, node->kind == NODE_CUT ? NODE_ALL : NODE_CUT);
    if (candidate->is_quiet && (score <= node->alpha || score >= node->beta))
        history_reward_continuation(frame, candidate->move,
                                    score >= node->beta ? history_bonus(*depth) : history_penalty(*depth));
    return score;
}

/* Principal variation search (PVS): only a PV node's first move gets the whole window at once. The others
 * must first show, in a cheaper search with no window, that they beat alpha. */
Score search_candidate(Worker *worker, const Node *node, const Candidate *candidate)
{
    Frame *frame = node->frame;
    const bool is_first_of_pv = node->kind == NODE_PV && candidate->number == 1;
    int depth = candidate->depth;
    Score score = SCORE_DRAW;

    frame->move_number = candidate->number;
    worker_play(worker, frame, candidate->move);
    if (depth < node->depth && reply_is_forced(worker, frame + 1))
        depth++;
    if (depth >= 1 && candidate->number > (frame->ply == 0 ? 2 : 1))
        score = search_reduced(worker, node, candidate, &depth);
    else if (!is_first_of_pv)
        score = -search(worker, frame + 1, window_below(-node->alpha), depth,
                        node->kind == NODE_CUT ? NODE_ALL : NODE_CUT);
    if (is_first_of_pv || (node->kind == NODE_PV && score > node->alpha))
        score = -search(worker, frame + 1, window_of_child(node), depth, NODE_PV);
    worker_take_back(worker);
    return score;
}

/* A move that was tried first has shown less than one that beat others, and a late failure was expected. */
static inline void learn_from_cutoff(Worker *worker, const Node *node, const Failures *failures)
{
    History *history = &worker->history;
    Frame *frame = node->frame;
    const bool best_is_quiet = !position_is_noisy(&frame->position, node->best_move);
    const int depth = node->depth + (node->best_score > node->beta + HISTORY_CLEAR_WIN);
    const int bonus = history_bonus(depth) * (failures->count == 0 ? HISTORY_FIRST_MOVE_1024 : 1024) / 1024;
    int penalty = history_penalty(depth);

    frame->cutoffs++;
    if (best_is_quiet) {
        frame->killer = node->best_move;
        history_reward_quiet(history, frame, node->best_move, bonus);
    } else {
        history_reward_noisy(history, frame, node->best_move, bonus);
    }
    for (int i = 0; i < failures->count; i++) {
        if (position_is_noisy(&frame->position, failures->moves[i]))
            history_reward_noisy(history, frame, failures->moves[i], penalty);
        else if (best_is_quiet)
            history_reward_quiet(history, frame, failures->moves[i], penalty);
        penalty -= penalty * HISTORY_PENALTY_FADE_1024 / 1024;
    }
}

/* No move helped here, so the opponent's last move was good: the more surprising that is, the more it
 * earns. */
static inline void learn_from_failing_low(Worker *worker, const Node *node)
{
    enum { LATE_MOVE = 6 };
    const Frame *frame = node->frame;
    const Frame *parent = frame - 1;

    if (!parent->move_is_quiet || node->excluded != NO_MOVE)
        return;

    const bool beats_hopes =
        parent->evaluation != SCORE_NONE && -node->best_score > parent->evaluation + SURPRISE_MARGIN;
    const int share = SURPRISE_UNEXPECTED_1024 * (node->kind != NODE_ALL) +
                      SURPRISE_LATE_1024 * (parent->move_number >= LATE_MOVE) +
                      SURPRISE_GAIN_1024 * beats_hopes;
    if (share > 0)
        history_reward_quiet(&worker->history, parent, parent->move,
                             history_bonus(node->depth) * share / 1024);
}

static inline Score score_without_moves(const Node *node)
{
    if (node->excluded != NO_MOVE)
        return node->alpha;
    return node_in_check(node) ? score_mated_in(node->frame->ply) : SCORE_DRAW;
}

Score search_moves(Worker *worker, Node *node)
{
    Picker picker;
    Failures failures;
    int move_count = 0;

    failures.count = 0;
    picker_start(&picker, &worker->history, &worker->tt, node->frame, node->stored.move, PICK_ALL);
    for (Move move; (move = picker_next(&picker)) != NO_MOVE;) {
        if (move == node->excluded)
            continue;
        tt_prefetch_after(&worker->tt, &node->frame->position, move);

        Candidate candidate = candidate_of(worker, node, move, ++move_count);
        Score score;
        if (is_skipped(worker, node, &candidate, &picker))
            continue;
        if (move == node->stored.move && extend_tt_move(worker, node, &candidate, &score)) {
            node->depth /= 2; /* multi-cut: the search that showed it had half the depth */
            return score;
        }

        score = search_candidate(worker, node, &candidate);
        if (worker->stopped)
            return SCORE_DRAW;
        if (node_accept(node, move, score)) {
            learn_from_cutoff(worker, node, &failures);
            return node_temper(node, score, node->depth);
        }
        if (move != node->best_move && failures.count < REMEMBERED_FAILURES)
            failures.moves[failures.count++] = move;
    }
    if (move_count == 0)
        return score_without_moves(node);
    if (node->best_move == NO_MOVE)
        learn_from_failing_low(worker, node);
    return node->best_score;
}
