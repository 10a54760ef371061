/* Why a move is good. Every claim is checked on the board and against the engine's line, and one that
 * cannot be shown there is left out. */
#pragma once

#include "coach/probe.h"
#include "coach/reason.h"

/* Explains the line's first move, with at least one reason unless the line is empty. */
void reasons_find(const Probe *probe, const Position *position, const Line *line, Reasons *reasons);

/* Adds to those that the move came from a book or the endgame tables, if it did. */
void reasons_add_source(const Position *position, const Line *line, MoveSource source, Reasons *reasons);

/* Names the piece to move, and nothing else. */
Sentence reasons_nudge(const Position *position, Move move);
