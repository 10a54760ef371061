/* Finds puzzles in games between the levels: in what the moves that tempt them would allow. */
#pragma once

#include "coach/puzzles/puzzle.h"

typedef struct {
    uint64_t seed;
    int wanted;
    void *context;
    void (*deliver)(void *context, const Puzzle *puzzle);
    bool (*goes_on)(void *context); /* asked before each game */
} MiningOrder;

bool puzzles_mine(const MiningOrder *order, Error *error);
