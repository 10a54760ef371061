/* The hidden layer along the line being searched. A move changes only a few inputs, so each ply's layer
 * comes from the one before; and since many nodes are never evaluated, that work waits until it is needed. */
#pragma once

#include "eval/network.h"
#include "eval/score.h"
#include "movegen/position.h"

typedef struct {
    Move move;
    Piece mover;
    Piece victim; /* NO_PIECE if there is none */
    bool current[COLOR_COUNT];
    bool changes_perspective[COLOR_COUNT];
} PlyChange;

/* The accumulator cache ("Finny table"): the board as it was when a king last had a certain bucket and
 * mirror. Going back to it costs only the difference. */
typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT];
    Bitboard by_color[COLOR_COUNT];
} AccumulatorCacheEntry;

enum { CACHED_LAYERS = COLOR_COUNT * 2 * MAX_KING_BUCKETS, STACKED_LAYERS = COLOR_COUNT * (MAX_PLY + 1) };

typedef struct {
    const Network *network;
    int ply;
    PlyChange changes[MAX_PLY + 1];
    AccumulatorCacheEntry cache_entries[CACHED_LAYERS];
    /* Packed at the network's own width, so that a narrow one touches few pages. */
    CACHE_ALIGNED int16_t stacked[STACKED_LAYERS * MAX_WIDTH];
    CACHE_ALIGNED int16_t cached[CACHED_LAYERS * MAX_WIDTH];
} Accumulators;

/* Call it first, and again whenever the network changes. */
void accumulators_bind(Accumulators *accumulators, const Network *network);

void accumulators_start(Accumulators *accumulators, const Position *root);
void accumulators_push(Accumulators *accumulators, const Position *before, Move move);

static inline void accumulators_pop(Accumulators *accumulators)
{
    accumulators->ply--;
}

/* The network's own score for the position that the pushed moves lead to; passing needs no push. */
Score accumulators_score(Accumulators *accumulators, const Position *position);
