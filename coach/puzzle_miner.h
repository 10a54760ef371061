/* Finds puzzles in Luft's games against itself: in what the choices of a weak level would allow. */
#pragma once

#include "coach/puzzle.h"
#include "engine/engine.h"

/* Whether the position has one winning move, and again at each step until mate or a gain of material. */
bool puzzle_compose(Engine *engine, const Position *position, Puzzle *puzzle);

typedef struct {
    uint64_t seed;
    int wanted;
    void *context;
    void (*deliver)(void *context, const Puzzle *puzzle);
    bool (*goes_on)(void *context); /* asked before each game */
} MiningOrder;

bool puzzles_mine(const MiningOrder *order, Error *error);
