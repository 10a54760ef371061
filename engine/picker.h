/* Hands out a node's legal moves, the most promising first. Most nodes end after one or two, so each
 * kind of move is generated and scored only when its turn comes. */
#pragma once

#include "engine/history.h"
#include "engine/transposition.h"
#include "movegen/moves.h"

typedef enum {
    STAGE_TT_MOVE,
    STAGE_GENERATE_NOISY,
    STAGE_GOOD_NOISY,
    STAGE_GENERATE_QUIET,
    STAGE_QUIET,
    STAGE_BAD_NOISY
} PickerStage;

typedef enum {
    PICK_ALL,
    PICK_NOISY /* in order of promise alone: the caller judges the exchanges */
} Picking;

typedef struct {
    History *history;
    const TranspositionTable *tt; /* to prefetch from */
    const Frame *frame;
    Picking picking;
    PickerStage stage;
    bool skips_quiets; /* the caller may set it at any time */
    Move tt_move;
    Move killer;
    int waiting;   /* how many of `moves` and `ranks` are left */
    int bad_count; /* losing captures, put off until last */
    int bad_next;
    Move bad[MAX_MOVES];
    Move moves[MAX_MOVES];
    int32_t ranks[MAX_MOVES]; /* a move's score in the high bits, and its index in the low ones */
} Picker;

/* `tt_move` need not be legal. The frame's threats must be set. */
void picker_start(Picker *picker, History *history, const TranspositionTable *tt, const Frame *frame,
                  Move tt_move, Picking picking);

/* NO_MOVE when there are no more. */
Move picker_next(Picker *picker);
