/* The forms in which `luft hint` gives its answer. */
#pragma once

#include "cli/position_operand.h"
#include "coach/reasons.h"

/* A finished game has no lines. */
typedef struct {
    const GivenPosition *given;
    const Line *lines;
    int line_count;
    int64_t nodes;
    Milliseconds time;
    Reasons reasons;
} Hint;

void hint_print_text(const Hint *hint);
void hint_print_json(const Hint *hint, bool lists_lines);
void hint_print_move(const Hint *hint);
