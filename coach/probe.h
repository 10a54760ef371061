/* The short searches by which the coach compares one move with another. They know no game history. */
#pragma once

#include "engine/engine.h"

/* With no engine, only what the board and the given line show can be said. */
typedef struct {
    Engine *engine;
    int64_t nodes; /* for each search */
} Probe;

/* A probe that costs a small share of the search whose move it explains. */
Probe probe_after_search(Engine *engine, int64_t nodes_searched);

/* Each line is scored for the side to move in `position`, and is empty if there is no move to search. */
Line probe_best(const Probe *probe, const Position *position);
Line probe_among(const Probe *probe, const Position *position, const MoveList *moves);
Line probe_move(const Probe *probe, const Position *position, Move move);
Line probe_without(const Probe *probe, const Position *position, Move left_out);
