#include "engine/worker.h"

#include <math.h>
#include <string.h>

#include "movegen/zobrist.h"
#include "sys/numbers.h"

enum {
    NODES_BETWEEN_CHECKS = 1024,
    NODES_FOR_FIRST_PLY = 2048 /* no limit ends the first iteration sooner, so that there is a real move */
};

void worker_clear(Worker *worker)
{
    memset(&worker->history, 0, sizeof worker->history);
    memset(&worker->corrections, 0, sizeof worker->corrections);
}

void worker_begin(Worker *worker, const Network *network)
{
    accumulators_bind(&worker->accumulators, network);
    for (int i = 1; i <= MAX_MOVES; i++)
        worker->logarithms[i] = (int)lround(32 * log(i));
}

/* Records which move is being searched from the frame; NO_MOVE is a pass. */
static inline void note_move(Worker *worker, Frame *frame, Move move)
{
    const Piece mover = move == NO_MOVE ? NO_PIECE : position_mover(&frame->position, move);

    frame->move = move;
    frame->move_is_quiet = move != NO_MOVE && !position_is_noisy(&frame->position, move);
    frame->continuation = &worker->history.continuation[frame->move_is_quiet][mover][move_to(move)];
    frame->corrections = &worker->corrections.by_moves[mover][move_to(move)];
}

static void prepare_frames(Worker *worker, const GameRecord *record)
{
    Frame *root = worker_root(worker);

    for (Frame *frame = worker->frames; frame < root + 2; frame++) {
        frame->evaluation = SCORE_NONE;
        frame->killer = NO_MOVE;
        frame->cutoffs = frame->reduction = 0;
        note_move(worker, frame, NO_MOVE);
    }
    root->position = record->position;
    root->ply = 0;
    root->reversible_plies =
        min_int(min_int(record->length, root->position.halfmove_clock), FIFTY_MOVE_PLIES);
    worker->keys[FIFTY_MOVE_PLIES] = root->position.key;
    for (int back = 1; back <= root->reversible_plies; back++)
        worker->keys[FIFTY_MOVE_PLIES - back] = record->played[record->length - back].key;
}

void worker_prepare(Worker *worker, Search *search)
{
    worker->search = search;
    worker->tt = *search->tt;
    worker->tablebase_pieces = search->tablebase_pieces;
    worker->knows_three_men = search->knows_three_men;
    worker->is_first = worker == search->workers[0];
    worker->stopped = false;
    worker->next_check = 1;
    /* Many mates rest on a zugzwang, which passing would hide. */
    worker->null_move_from_ply = search->limits->mate == NO_LIMIT ? 0 : MAX_PLY;
    worker->finished_depth = 0;
    for (int i = 0; i < search->root_moves.count; i++)
        worker->root_moves[i] = (RootMove){.move = search->root_moves.moves[i]};
    history_age(&worker->history);
    prepare_frames(worker, search->record);
    accumulators_start(&worker->accumulators, &search->record->position);
}

int64_t search_total_nodes(const Search *search)
{
    int64_t nodes = 0;

    for (int i = 0; i < search->worker_count; i++)
        nodes += worker_nodes(search->workers[i]);
    return nodes;
}

static bool limit_is_reached(Search *search, int64_t nodes)
{
    const SearchOrder order =
        search->listener.poll != NULL ? search->listener.poll(search->listener.context) : ORDER_SEARCH;
    const Milliseconds now = search->clock();

    search->last_reading = now;
    if (search->pondering)
        search->clock_started = now;
    search->pondering = order == ORDER_PONDER;
    if (order == ORDER_STOP || nodes >= search->limits->nodes)
        return true;
    return !search->pondering && (search->satisfied || now - search->clock_started >= search->budget.hard);
}

NEVER_INLINE void worker_check_limits(Worker *worker)
{
    Search *search = worker->search;
    int64_t interval = NODES_BETWEEN_CHECKS;

    if (worker->is_first) {
        const int64_t nodes = search_total_nodes(search);

        if (limit_is_reached(search, nodes) &&
            (worker->finished_depth > 0 || worker_nodes(worker) >= NODES_FOR_FIRST_PLY))
            atomic_store_explicit(&search->stop, true, memory_order_relaxed);
        interval =
            clamp_int64((max_int64(search->limits->nodes, 0) - nodes) / search->worker_count, 1, interval);
    }
    worker->next_check = worker_nodes(worker) + interval;
    worker->stopped = atomic_load_explicit(&search->stop, memory_order_relaxed);
}

static inline void enter_child(Worker *worker, Frame *frame, Move move, int reversible_plies)
{
    Frame *child = frame + 1;

    note_move(worker, frame, move);
    child->ply = frame->ply + 1;
    child->reversible_plies = reversible_plies;
    worker->keys[FIFTY_MOVE_PLIES + child->ply] = child->position.key;
}

void worker_play(Worker *worker, Frame *frame, Move move)
{
    const int64_t nodes = worker_nodes(worker) + 1;

    position_play(&frame[1].position, &frame->position, move);
    enter_child(worker, frame, move, frame[1].position.halfmove_clock == 0 ? 0 : frame->reversible_plies + 1);
    corrections_prefetch(&worker->corrections, frame + 1);
    accumulators_push(&worker->accumulators, &frame->position, move);
    atomic_store_explicit(&worker->nodes, nodes, memory_order_relaxed);
    if (nodes >= worker->next_check)
        worker_check_limits(worker);
}

void worker_play_null_move(Worker *worker, Frame *frame)
{
    position_pass(&frame[1].position, &frame->position);
    tt_prefetch(&worker->tt, frame[1].position.key);
    enter_child(worker, frame, NO_MOVE, 0);
}

/* Within the search one repetition is enough, since whoever wanted it once can have it again. A position
 * from the game itself must really stand for the third time. */
static inline bool is_repetition(const Worker *worker, const Frame *frame)
{
    const Key *key = &worker->keys[FIFTY_MOVE_PLIES + frame->ply];
    bool seen_in_game = false;

    for (int back = 4; back <= frame->reversible_plies; back += 2) {
        if (key[-back] != *key)
            continue;
        if (back < frame->ply || seen_in_game)
            return true;
        seen_in_game = true;
    }
    return false;
}

bool worker_is_draw(const Worker *worker, const Frame *frame)
{
    const Position *position = &frame->position;

    if (position->halfmove_clock >= FIFTY_MOVE_PLIES)
        return !position_in_check(position) || moves_count(position) > 0;
    return material_is_insufficient(position) || is_repetition(worker, frame);
}

/* Whether the side to move gets from one position to the other by moving a single piece. */
static inline bool is_one_move_from(const Position *now, const Position *then)
{
    const Color us = now->side;
    const Bitboard left = now->by_color[us] & ~then->by_color[us];

    if (now->by_color[opponent_of(us)] != then->by_color[opponent_of(us)] || left == 0 || bits_several(left))
        return false;

    const Square from = bits_first(left);
    const Square to = bits_first(then->by_color[us] & ~now->by_color[us]);
    return zobrist_likely_key_after(now, move_of(from, to, MOVE_NORMAL)) == then->key &&
           bits_contain(piece_attacks(now->board[from], from, position_occupied(now)), to);
}

bool frame_can_repeat(const Frame *frame)
{
    for (int back = 3; back <= frame->reversible_plies && back < frame->ply; back += 2) {
        if (is_one_move_from(&frame->position, &frame[-back].position))
            return true;
    }
    return false;
}
