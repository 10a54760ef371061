/* A fixed search of fixed positions. Its node count changes whenever the search or the network does, and
 * with nothing else, so it serves as the engine's signature. */
#pragma once

#include "sys/error.h"

enum { BENCH_DEPTH = 13 };

typedef struct {
    int64_t nodes;
    int64_t nodes_a_second;
} BenchResult;

typedef void (*BenchObserver)(const char *fen, int64_t nodes);

/* `observe` hears of each position, and may be NULL. */
bool bench_run(int depth, BenchObserver observe, BenchResult *result, Error *error);
