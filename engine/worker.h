/* One search, and one thread's part in it. Every thread searches the same root on its own, and they help
 * each other only through the table ("Lazy SMP"). */
#pragma once

#include "book/tablebase.h"
#include "engine/corrections.h"
#include "engine/history.h"
#include "engine/timing.h"
#include "engine/transposition.h"
#include "eval/accumulators.h"
#include "movegen/game_record.h"

typedef struct Worker Worker;

typedef struct {
    const GameRecord *record;
    const SearchLimits *limits;
    SearchListener listener;
    TranspositionTable *tt;
    Worker *const *workers; /* the first keeps the time and reports */
    int worker_count;
    MoveList root_moves;
    int line_count;
    atomic_bool stop;

    bool knows_three_men;
    MoveSource source;
    int tablebase_pieces;           /* below the root; 0 for no probes */
    TablebaseMoves tablebase_moves; /* with SOURCE_TABLEBASE */
    Line *restated_lines;           /* room for the lines with the tables' scores */

    /* Only the first worker touches the rest. */
    Clock clock;
    TimeBudget budget;
    Milliseconds started;
    Milliseconds clock_started; /* later than `started` after pondering */
    Milliseconds last_reading;
    bool pondering;
    bool satisfied; /* it would have stopped, had it not been pondering */
} Search;

typedef struct {
    Move move;
    int64_t nodes; /* spent on it in this search */
} RootMove;

struct Worker {
    Accumulators accumulators;
    History history;
    Corrections corrections;
    Frame frames[FRAMES_BEFORE_ROOT + MAX_PLY + 2];
    Key keys[FIFTY_MOVE_PLIES + MAX_PLY + 1]; /* of the game's last positions, then of the line */
    int logarithms[MAX_MOVES + 1];            /* natural, in 32nds */

    Search *search;
    TranspositionTable tt; /* a copy, to save following two pointers at every node */
    int tablebase_pieces;  /* likewise */
    bool knows_three_men;  /* likewise */
    bool is_first;
    bool stopped;
    int64_t next_check; /* the node count at which to look at the limits again */
    int root_depth;
    int selective_depth;
    int null_move_from_ply; /* passing is off above this, while a null move is verified */

    RootMove root_moves[MAX_MOVES]; /* best first */
    int finished_depth;

    /* Other threads read these. */
    CACHE_ALIGNED _Atomic int64_t nodes;
    _Atomic int64_t tablebase_hits;

    Line lines[MAX_MOVES];     /* the result so far */
    Line new_lines[MAX_MOVES]; /* of the iteration under way */
};

/* Forgets all history. */
void worker_clear(Worker *worker);

/* Call it before the first search, and whenever the network changes. */
void worker_begin(Worker *worker, const Network *network);
void worker_prepare(Worker *worker, Search *search);

/* Sets `stopped` if the search must end. */
void worker_check_limits(Worker *worker);

int64_t search_total_nodes(const Search *search);

static inline Frame *worker_root(Worker *worker)
{
    return &worker->frames[FRAMES_BEFORE_ROOT];
}

static inline int64_t worker_nodes(const Worker *worker)
{
    return atomic_load_explicit(&worker->nodes, memory_order_relaxed);
}

/* Writes the next frame's position, and counts the node. */
void worker_play(Worker *worker, Frame *frame, Move move);
void worker_play_null_move(Worker *worker, Frame *frame);

static inline void worker_take_back(Worker *worker)
{
    accumulators_pop(&worker->accumulators);
}

bool worker_is_draw(const Worker *worker, const Frame *frame);
