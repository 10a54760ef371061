/* The hidden layer along the line being searched. A move changes only a few inputs, so each ply's layer
 * comes from the one before; and since many nodes are never evaluated, that work waits until it is needed. */
#pragma once

#include "eval/score.h"
#include "eval/threat_changes.h"

typedef struct {
    const Position *position; /* set once a move is made from it, or it is scored */
    ThreatMap threats;        /* set once either side's layer is current */
    Move move;                /* that led here */
    bool current[COLOR_COUNT];
    bool changes_perspective[COLOR_COUNT];
} AccumulatorPly;

/* The accumulator cache ("Finny table"): the board as it was when a king last had a certain bucket and
 * mirror. Going back to it costs only the difference. */
typedef struct {
    Position position;
    ThreatMap threats;
} AccumulatorCacheEntry;

enum { CACHED_LAYERS = COLOR_COUNT * 2 * MAX_KING_BUCKETS, STACKED_LAYERS = COLOR_COUNT * (MAX_PLY + 1) };

typedef struct {
    const Network *network;
    int ply;
    ThreatTable threat_table;
    AccumulatorPly plies[MAX_PLY + 1];
    AccumulatorCacheEntry cache_entries[CACHED_LAYERS];
    /* Packed at the network's own width, so that a narrow one touches few pages. */
    CACHE_ALIGNED int16_t stacked[STACKED_LAYERS * MAX_WIDTH];
    CACHE_ALIGNED int16_t cached[CACHED_LAYERS * MAX_WIDTH];
} Accumulators;

/* Call it first, and again whenever the network changes. */
void accumulators_bind(Accumulators *accumulators, const Network *network);

void accumulators_start(Accumulators *accumulators, const Position *root);

/* `before` must stay as it is until the move is popped. */
void accumulators_push(Accumulators *accumulators, const Position *before, Move move);

static inline void accumulators_pop(Accumulators *accumulators)
{
    accumulators->ply--;
}

/* The network's own score for the position that the pushed moves lead to; passing needs no push. */
Score accumulators_score(Accumulators *accumulators, const Position *position);
