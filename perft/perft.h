/* Counts every sequence of legal moves to a fixed depth: the standard test of a move generator. */
#pragma once

#include <stdatomic.h>

#include "movegen/moves.h"

enum { MAX_PERFT_DEPTH = 32 };

typedef struct {
    int threads;
    int64_t hash_megabytes;       /* 0 for no table */
    const atomic_bool *abandoned; /* another thread may set it; may be NULL */
} PerftSettings;

typedef struct {
    uint64_t total;
    MoveList moves; /* none at depth 0 */
    uint64_t counts[MAX_MOVES];
} PerftResult;

/* Fails for want of memory, or when it is abandoned. */
bool perft_run(const Position *position, int depth, PerftSettings settings, PerftResult *result,
               Error *error);

/* Luft's own suite, as the text of an EPD file. */
extern const char PERFT_BUILT_IN_SUITE[];
