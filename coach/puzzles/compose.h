/* From a position to a puzzle, by searching it. */
#pragma once

#include "coach/puzzles/puzzle.h"
#include "engine/engine.h"

/* A first look: the goal and the first move, if one move alone wins or one alone holds. */
bool puzzle_sketch(Engine *engine, const Position *position, Puzzle *puzzle);

/* Follows a sketch, with one good move at each step, until mate, a gain of material or safety. */
bool puzzle_compose(Engine *engine, Puzzle *puzzle);

/* Gives a puzzle that came without a solution the engine's. */
void puzzle_complete(Engine *engine, Puzzle *puzzle);
