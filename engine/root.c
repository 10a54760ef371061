#include "engine/root.h"

#include "engine/move_loop.h"
#include "engine/picker.h"
#include "engine/report.h"

enum {
    QUIET_MILLISECONDS = 3000,
    MOST_FAIL_HIGH_REDUCTION = 3,
    FORCED_MOVE_DEPTH = 8,
    MATE_SEARCH_PLIES_A_MOVE = 7
};

/* Progress within an iteration is worth reporting only when iterations have become slow. */
static bool is_chatty(const Worker *worker)
{
    return worker->is_first && worker->search->last_reading - worker->search->started >= QUIET_MILLISECONDS;
}

static void move_to_front(RootMove *moves, int index)
{
    const RootMove moved = moves[index];

    memmove(moves + 1, moves, (size_t)index * sizeof *moves);
    moves[0] = moved;
}

/* By what the history now says, but for the first `kept` moves, which keep their places. */
static void order_root_moves(Worker *worker, int kept)
{
    const int count = worker->search->root_moves.count;
    Picker picker;

    picker_start(&picker, &worker->history, &worker->tt, worker_root(worker), NO_MOVE, PICK_ALL);
    for (Move move; (move = picker_next(&picker)) != NO_MOVE;) {
        for (int i = kept; i < count; i++) {
            if (worker->root_moves[i].move == move) {
                move_to_front(worker->root_moves + kept, i - kept);
                kept++;
                break;
            }
        }
    }
}

static void record_line(Worker *worker, Line *line, Score score, Bound bound)
{
    const Frame *root = worker_root(worker);

    line->score = score;
    line->bound = bound;
    line->depth = worker->root_depth;
    line->selective_depth = worker->selective_depth;
    line->length = root->pv_length;
    memcpy(line->moves, root->pv, (size_t)root->pv_length * sizeof(Move));
}

static void begin_root_node(Worker *worker, Node *node, Window window, int depth)
{
    Frame *root = worker_root(worker);

    node_begin(worker, node, root, window, depth, NODE_PV);
    node_probe_tt(worker, node);
    node_evaluate(worker, node);
    node->improving = !node_in_check(node);
    root[1].cutoffs = 0;
    threats_find(&root->threats, &root->position);
}

/* Finds the best of the moves that have no line yet. Each that beats alpha is recorded at once, so that an
 * iteration which is cut short is not wasted. */
static Score search_root(Worker *worker, int line_index, Window window, int depth)
{
    const Search *shared = worker->search;
    RootMove *moves = worker->root_moves + line_index;
    Node node;

    begin_root_node(worker, &node, window, depth);
    for (int i = 0; i < shared->root_moves.count - line_index; i++) {
        const Candidate candidate = candidate_of(worker, &node, moves[i].move, i + 1);
        const int64_t nodes_before = worker_nodes(worker);

        if (shared->listener.current_move != NULL && is_chatty(worker))
            shared->listener.current_move(shared->listener.context, worker->root_depth, candidate.move,
                                          line_index + i + 1);

        const Score score = search_candidate(worker, &node, &candidate);
        moves[i].nodes += worker_nodes(worker) - nodes_before;
        if (worker->stopped)
            break;

        const bool beats_beta = node_accept(&node, candidate.move, score);
        if (node.best_move == candidate.move) {
            record_line(worker, &worker->new_lines[line_index], score,
                        beats_beta ? BOUND_LOWER : BOUND_EXACT);
            move_to_front(moves, i);
        }
        if (beats_beta)
            break;
    }
    return node.best_score;
}

static Window window_around(const Worker *worker, Score guess, int margin)
{
    if (worker->root_depth < ASPIRATION_DEPTH)
        return (Window){-SCORE_INFINITE, SCORE_INFINITE};
    return (Window){max_int(guess - margin, -SCORE_INFINITE), min_int(guess + margin, SCORE_INFINITE)};
}

/* The score is probably near the last one, and a narrow window is much cheaper. Widen it on a miss. */
static void search_line(Worker *worker, int line_index)
{
    const Score guess = worker->lines[line_index].score;
    int margin = ASPIRATION_WINDOW + min_int(abs(guess), SCORE_LARGEST_ESTIMATE) / ASPIRATION_SCORE_DIVISOR;
    Window window = window_around(worker, guess, margin);
    int fail_highs = 0;

    for (;; margin += 1 + margin * ASPIRATION_GROWTH_1024 / 1024) {
        const int depth = max_int(1, worker->root_depth - min_int(fail_highs, MOST_FAIL_HIGH_REDUCTION));
        const Score score = search_root(worker, line_index, window, depth);

        if (worker->stopped || (score > window.alpha && score < window.beta))
            return;
        if (score <= window.alpha) {
            window = (Window){max_int(score - margin, -SCORE_INFINITE), (window.alpha + window.beta + 1) / 2};
            fail_highs = 0;
        } else {
            window.beta = min_int(score + margin, SCORE_INFINITE);
            fail_highs += !score_is_decisive(score);
            if (worker->search->line_count == 1 && is_chatty(worker))
                report_lines(worker->search, worker->new_lines);
        }
    }
}

/* A later line can come out better than an earlier one, since the table has learnt more by then. */
static void adopt_new_lines(Worker *worker)
{
    for (int i = 0; i < worker->search->line_count; i++) {
        int place = i;

        for (; place > 0 && worker->lines[place - 1].score < worker->new_lines[i].score; place--)
            worker->lines[place] = worker->lines[place - 1];
        worker->lines[place] = worker->new_lines[i];
        move_to_front(worker->root_moves + place, i - place);
    }
}

/* Returns whether the iteration was finished. */
static bool search_iteration(Worker *worker)
{
    const Search *shared = worker->search;
    const Line *first = &worker->new_lines[0];

    worker->selective_depth = 0;
    worker->new_lines[0].length = 0;
    for (int line_index = 0; line_index < shared->line_count && !worker->stopped; line_index++)
        search_line(worker, line_index);
    /* From half an iteration a loss is not to be believed: a move not yet searched may avoid it. */
    if (!worker->stopped || (shared->line_count == 1 && first->length > 0 && !score_is_loss(first->score)))
        adopt_new_lines(worker);
    return !worker->stopped;
}

/* What there is to show if even the first iteration is cut short. */
static void begin_lines(Worker *worker)
{
    Frame *root = worker_root(worker);
    const Score evaluation = evaluate(&worker->accumulators, &root->position);

    threats_find(&root->threats, &root->position);
    order_root_moves(worker, 0);
    for (int i = 0; i < worker->search->line_count; i++)
        worker->lines[i] = (Line){
            .score = evaluation, .bound = BOUND_EXACT, .length = 1, .moves = {worker->root_moves[i].move}};
}

/* More time would change nothing: the move is forced, or a mate has been searched far past its length. */
static bool is_settled(const Worker *worker)
{
    const Search *shared = worker->search;
    const Score score = worker->lines[0].score;

    if (shared->budget.soft != NO_LIMIT && shared->root_moves.count == 1 &&
        worker->root_depth >= FORCED_MOVE_DEPTH)
        return true;
    return shared->budget.hard != NO_LIMIT && shared->line_count == 1 && score_is_mate(score) &&
           worker->root_depth > 4 * (SCORE_MATE - abs(score) - 1);
}

/* A search for a mate that is not there ends far past the mate's length, so that it does end. */
static bool mate_search_is_over(const Worker *worker)
{
    const Score score = worker->lines[0].score;
    const int64_t wanted = worker->search->limits->mate;

    return wanted != NO_LIMIT && (wanted <= 0 || worker->root_depth / MATE_SEARCH_PLIES_A_MOVE > wanted ||
                                  (score_is_mate(score) && abs(score_mate_moves(score)) <= wanted));
}

/* Time spent pondering counts here, since it was thinking all the same; only the hard limit is the clock's.
 */
static bool has_thought_enough(const Worker *worker, Confidence confidence)
{
    const Search *shared = worker->search;

    confidence.effort_1024 = (int)(worker->root_moves[0].nodes * 1024 / max_int64(1, worker_nodes(worker)));
    return is_settled(worker) || mate_search_is_over(worker) ||
           shared->clock() - shared->started >= timing_soft_limit(shared->budget, confidence);
}

void root_deepen(Worker *worker)
{
    Search *shared = worker->search;
    const int last_depth =
        worker->is_first ? (int)clamp_int64(shared->limits->depth, 1, MAX_PLY - 1) : MAX_PLY - 1;
    Confidence confidence = {0};
    Score usual_score = SCORE_DRAW;

    begin_lines(worker);
    for (worker->root_depth = 1; worker->root_depth <= last_depth && !worker->stopped; worker->root_depth++) {
        const Move previous_best = worker->lines[0].moves[0];

        if (!search_iteration(worker))
            break;
        worker->finished_depth = worker->root_depth;
        order_root_moves(worker, shared->line_count + 1);
        if (!worker->is_first)
            continue;

        const Score score = worker->lines[0].score;
        usual_score = worker->root_depth == 1 ? score : usual_score;
        confidence.stable_iterations =
            worker->lines[0].moves[0] == previous_best ? confidence.stable_iterations + 1 : 0;
        confidence.score_drop = usual_score - score;
        usual_score += (score - usual_score) / 3;
        shared->satisfied = has_thought_enough(worker, confidence);
        worker_check_limits(worker);
        if (!worker->stopped && worker->root_depth < last_depth)
            report_lines(shared, worker->lines);
    }
}
