#include "games/superking/tree.h"

#include <string.h>

#include "games/superking/evaluation.h"
#include "games/superking/exposure.h"
#include "sys/numbers.h"
#include "sys/rng.h"

enum {
    NODES_BETWEEN_POLLS = 1024,
    FIRST_DEPTH_NODES =
        200000, /* the first depth is finished whatever the limits, unless it takes this many */
    QUIESCENT_PLIES = 8,
    GAIN_MARGIN = 300,
    QUIET_MARGIN = 170, /* for each ply, and one more */
    FAR_ABOVE_DEPTH = 4,
    FAR_ABOVE_MARGIN = 160, /* for each ply */
    PASS_DEPTH = 2,
    PASS_REDUCTION = 3,
    LATE_TURN_DEPTH = 3,
    LATE_TURNS = 4, /* and as many more for each ply, squared */
    UNREDUCED_TURNS = 3,
    MERIT_A_PLY = 120,
    LARGEST_REWARD = 2000
};

static Score search_node(SuperSearch *search, SuperNode *node);

static Color side_of(const SuperNode *node)
{
    return node->position.board.side;
}

static bool must_stop(SuperSearch *search)
{
    const SuperLimits *limits = &search->limits;

    if (search->finished_depth > 0 || search->nodes >= FIRST_DEPTH_NODES)
        search->stopped |= search->nodes >= limits->nodes ||
                           (search->nodes % NODES_BETWEEN_POLLS == 0 && limits->should_stop != NULL &&
                            limits->should_stop(limits->context));
    return search->stopped;
}

/* Within the search one repetition is as good as a draw, since it can be repeated again. */
static bool repeats(const SuperSearch *search, const SuperNode *node)
{
    const SuperRecord *record = search->record;
    const int span = min_int(node->position.board.halfmove_clock, node->plies_since_pass);
    /* In mid-turn the record already holds the position where this turn began, which stands for ply 0. */
    const int root = record->earlier_count - record->position.mid_turn;
    int times = 0;

    for (int ply = node->ply - 2; ply >= node->ply - span && root + ply >= 0; ply -= 2) {
        const Key key =
            root + ply < record->earlier_count ? record->earlier[root + ply] : search->plies[ply].key;

        if (key == node->position.board.key && (ply > 0 || ++times == 2))
            return true;
    }
    return false;
}

static Score score_without_turn(const SuperNode *node)
{
    return node->in_check ? score_mated_in(node->ply) : SCORE_DRAW;
}

static bool ends_by_rule(const SuperSearch *search, const SuperNode *node, Score *score)
{
    if (node->position.board.halfmove_clock < FIFTY_MOVE_PLIES && !repeats(search, node))
        return false;
    *score = super_has_move(&node->position) ? SCORE_DRAW : score_without_turn(node);
    return true;
}

/* No mate from here can beat a quicker one that is already known. */
static bool quicker_mate_is_known(SuperNode *node, Score *score)
{
    node->alpha = max_int(node->alpha, score_mated_in(node->ply));
    node->beta = min_int(node->beta, score_mating_in(node->ply + 1));
    *score = node->alpha;
    return node->alpha >= node->beta;
}

static bool table_settles(const SuperSearch *search, SuperNode *node, Score *score)
{
    node->entry = super_table_probe(&search->table, node->position.board.key, node->ply);
    *score = node->entry.score;
    return !node->exact && node->entry.depth >= max_int(node->depth, 0) &&
           (node->entry.bound & (*score >= node->beta ? BOUND_LOWER : BOUND_UPPER));
}

/* The nearer the fifty-turn draw, the less an advantage counts: that urges the stronger side on. */
static Score estimate_of(const SuperSearch *search, const SuperNode *node)
{
    const Position *board = &node->position.board;
    const Score noise = search->limits.noise;
    Score score = super_evaluate(board, search->weights);

    if (noise > 0)
        score += (Score)(rng_mix(board->key ^ search->limits.seed) % (uint64_t)(2 * noise + 1)) - noise;
    return score * (2 * FIFTY_MOVE_PLIES - board->halfmove_clock) / (2 * FIFTY_MOVE_PLIES);
}

TurnQueue tree_queue_turns(SuperSearch *search, const SuperNode *node, TurnFilter filter)
{
    TurnQueue queue = {.turns = search->turn_stack + search->stacked,
                       .priorities = search->priority_stack + search->stacked};

    queue.count = super_turns(&node->position, filter, queue.turns);
    search->stacked += queue.count;
    turn_queue_rank(&queue, &node->position.board, &search->merits, node->entry.turn,
                    search->plies[node->ply].killers);
    return queue;
}

void tree_extend_line(SuperSearch *search, int ply, SuperTurn turn)
{
    SuperLine *line = &search->plies[ply].line;
    const SuperLine *rest = &search->plies[ply + 1].line;

    line->turns[0] = turn;
    memcpy(line->turns + 1, rest->turns, (size_t)rest->length * sizeof turn);
    line->length = rest->length + 1;
}

/* `child` has its position. The window and the result are from the parent's side. */
static Score search_child(SuperSearch *search, SuperNode *child, int depth, Score alpha, Score beta)
{
    child->depth = depth;
    child->alpha = -beta;
    child->beta = -alpha;
    return -search_node(search, child);
}

static void play_child(SuperNode *child, const SuperNode *node, SuperTurn turn)
{
    super_play_turn(&child->position, &node->position, turn);
    child->ply = node->ply + 1;
    child->plies_since_pass = node->plies_since_pass + 1;
    child->in_check = super_in_check(&child->position);
}

static bool far_above_beta(const SuperNode *node, Score *score)
{
    *score = node->estimate;
    return node->depth <= FAR_ABOVE_DEPTH && node->estimate - FAR_ABOVE_MARGIN * node->depth >= node->beta;
}

/* White can nearly always pass for real, by going out and back. Black needs a piece to waste a move with. */
static bool pass_refutes(SuperSearch *search, const SuperNode *node, Score *score)
{
    const Position *board = &node->position.board;
    const Bitboard officers = board->by_color[BLACK] & ~board->by_type[PAWN] & ~board->by_type[KING];

    if (node->depth < PASS_DEPTH || node->estimate < node->beta || node->plies_since_pass == 0 ||
        (board->side == BLACK && officers == 0))
        return false;

    SuperNode child = {.ply = node->ply + 1};
    position_pass(&child.position.board, board);
    *score = node->beta;
    return search_child(search, &child, max_int(0, node->depth - PASS_REDUCTION - node->depth / 4),
                        node->beta - 1, node->beta) >= node->beta;
}

static bool may_prune(const SuperNode *node)
{
    return !node->exact && !node->in_check && !score_is_mate(node->beta);
}

static int bit_length(int value)
{
    return 32 - __builtin_clz((unsigned)value);
}

static int reduction_of(const SuperSearch *search, const SuperNode *node, SuperTurn turn, int number)
{
    if (number <= UNREDUCED_TURNS || node->depth < 2 || turn_gain(&node->position.board, turn) > 0)
        return 0;
    return clamp_int(bit_length(node->depth) * bit_length(number) / 5 - node->exact -
                         turn_merit(&search->merits, side_of(node), turn) / (MAX_MERIT / 2),
                     0, node->depth - 2);
}

/* After the first turn, each is only tested against alpha, and less deeply if it comes late. */
static Score search_played(SuperSearch *search, const SuperNode *node, SuperNode *child, SuperTurn turn,
                           int number)
{
    /* Black has few answers to a check, so one costs no depth. */
    const bool extends = node->depth > 0 && child->in_check && side_of(child) == BLACK;
    const int depth = node->depth - !extends;
    const Score alpha = node->alpha;

    if (number == 1 || node->depth <= 0)
        return search_child(search, child, depth, alpha, node->beta);

    const int reduction = max_int(0, reduction_of(search, node, turn, number) - child->in_check);
    Score score = search_child(search, child, depth - reduction, alpha, alpha + 1);
    if (score > alpha && reduction > 0)
        score = search_child(search, child, depth, alpha, alpha + 1);
    if (score > alpha && score < node->beta)
        score = search_child(search, child, depth, alpha, node->beta);
    return score;
}

Score tree_search_turn(SuperSearch *search, const SuperNode *node, SuperTurn turn, int number)
{
    SuperNode child;

    play_child(&child, node, turn);
    return search_played(search, node, &child, turn, number);
}

/* A turn that gives check is never left out, and nor is any while all so far lose. */
static bool is_hopeless(const SuperNode *node, const SuperNode *child, SuperTurn turn, int number, Score best)
{
    if (child->in_check || score_is_loss(best))
        return false;

    const int gain = turn_gain(&node->position.board, turn);
    if (node->depth <= 0)
        return gain == 0 || node->estimate + gain + GAIN_MARGIN <= node->alpha;
    if (node->exact || gain > 0 || node->depth > LATE_TURN_DEPTH || score_is_win(node->alpha))
        return false;
    return number > LATE_TURNS * (1 + node->depth * node->depth) ||
           (!node->in_check && node->estimate + QUIET_MARGIN * (1 + node->depth) <= node->alpha);
}

static void learn_from_refutation(SuperSearch *search, const SuperNode *node, const TurnQueue *queue)
{
    const int bonus = min_int(MERIT_A_PLY * node->depth * node->depth, LARGEST_REWARD);
    SuperTurn *killers = search->plies[node->ply].killers;

    turn_reward(&search->merits, side_of(node), node->best, bonus);
    for (int i = 0; i < queue->picked - 1; i++)
        turn_reward(&search->merits, side_of(node), queue->turns[i], -bonus / 4);
    if (turn_gain(&node->position.board, node->best) == 0 && !turns_equal(killers[0], node->best)) {
        killers[1] = killers[0];
        killers[0] = node->best;
    }
}

/* `best` is what the side to move has without any turn. */
static Score search_turns(SuperSearch *search, SuperNode *node, TurnFilter filter, Score best)
{
    TurnQueue queue = tree_queue_turns(search, node, filter);
    SuperNode child;

    while (queue.picked < queue.count && best < node->beta && !search->stopped) {
        const SuperTurn turn = turn_queue_pick(&queue);

        play_child(&child, node, turn);
        if (is_hopeless(node, &child, turn, queue.picked, best))
            continue;

        const Score score = search_played(search, node, &child, turn, queue.picked);
        best = max_int(best, score);
        if (score > node->alpha) {
            node->alpha = score;
            node->best = turn;
            if (node->exact)
                tree_extend_line(search, node->ply, turn);
        }
    }
    if (best >= node->beta && node->depth > 0 && !search->stopped)
        learn_from_refutation(search, node, &queue);
    search->stacked -= queue.count;
    return best == -SCORE_INFINITE ? score_without_turn(node) : best;
}

/* Past the depth only gains are tried. Black must answer a check. White can nearly always step out of one and
 * still do something useful, so it is enough that it is not mate. */
static Score search_gains(SuperSearch *search, SuperNode *node)
{
    if (node->in_check && side_of(node) == BLACK && node->depth > -QUIESCENT_PLIES)
        return search_turns(search, node, TURNS_DISTINCT, -SCORE_INFINITE);
    if (node->in_check && !super_has_move(&node->position))
        return score_without_turn(node);
    if (node->estimate >= node->beta || node->depth <= -QUIESCENT_PLIES)
        return node->estimate;
    node->alpha = max_int(node->alpha, node->estimate);
    return search_turns(search, node, TURNS_NOISY, node->estimate);
}

static void remember_result(SuperSearch *search, const SuperNode *node, Score score)
{
    const bool improved = node->best.first != NO_MOVE;
    const Bound bound = score >= node->beta ? BOUND_LOWER : improved ? BOUND_EXACT : BOUND_UPPER;

    if (node->depth <= 0 && node->entry.depth > 0)
        return;
    super_table_store(&search->table,
                      (SuperEntry){node->position.board.key, improved ? node->best : node->entry.turn,
                                   (int16_t)score, (int8_t)max_int(node->depth, 0), (uint8_t)bound},
                      node->ply);
}

static void enter(SuperSearch *search, SuperNode *node)
{
    search->nodes++;
    search->plies[node->ply].key = node->position.board.key;
    search->plies[node->ply].line.length = 0;
    node->exact = node->beta - node->alpha > 1;
    node->best = (SuperTurn){NO_MOVE, NO_MOVE};
}

static Score search_node(SuperSearch *search, SuperNode *node)
{
    Score score = SCORE_DRAW;

    enter(search, node);
    if (must_stop(search) || ends_by_rule(search, node, &score) || quicker_mate_is_known(node, &score) ||
        table_settles(search, node, &score))
        return score;

    node->estimate = estimate_of(search, node);
    if (node->ply == SUPER_MAX_PLY || search->stacked > TURN_STACK_SIZE - MAX_TURNS)
        return node->estimate;
    if (node->depth <= 0)
        score = search_gains(search, node);
    else if (may_prune(node) && (far_above_beta(node, &score) || pass_refutes(search, node, &score)))
        return score;
    else
        score = search_turns(search, node, TURNS_DISTINCT, -SCORE_INFINITE);

    if (!search->stopped)
        remember_result(search, node, score);
    return score;
}
