/* A fixed search of fixed positions. Its node count changes whenever the search or the network does, and
 * with nothing else, so it serves as the engine's signature. */
#pragma once

#include <stdatomic.h>

#include "sys/error.h"

enum { BENCH_DEPTH = 13 };

typedef struct {
    int64_t nodes;
    int64_t nodes_a_second;
} BenchResult;

/* Either may be NULL. */
typedef struct {
    void (*observe)(const char *fen, int64_t nodes); /* hears of each position */
    const atomic_bool *abandoned;                    /* once it is set, the run fails */
} BenchSettings;

bool bench_run(int depth, BenchSettings settings, BenchResult *result, Error *error);
