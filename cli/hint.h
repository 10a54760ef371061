/* The flags of `luft hint` that variants read too. */
#pragma once

#include "movegen/position.h"
#include "sys/args/command.h"

extern const Flag FLAG_QUIET;
extern const Flag FLAG_LINES;
extern const Flag FLAG_NUDGE;

/* Names only the piece that moves, in the form that --json and --quiet ask for. */
void hint_give_nudge(const Arguments *arguments, const Position *position, Move move);
