/* The forms in which `luft hint` gives its answer. */
#pragma once

#include "cli/position_operand.h"
#include "coach/reasons.h"
#include "eval/wdl.h"
#include "sys/json.h"

/* A finished game has no lines. */
typedef struct {
    const GivenPosition *given;
    const Line *lines;
    MoveSource source;
    int line_count;
    int64_t nodes;
    Milliseconds time;
    Reasons reasons;
} Hint;

void hint_print_text(const Hint *hint);
void hint_print_json(const Hint *hint, bool lists_lines);
void hint_print_move(const Hint *hint);

/* Only which piece to move, in a game that is not over. */
void hint_print_nudge(const Position *position, Move move);
void hint_print_nudge_json(const Position *position, Move move);

/* Their parts, for a variant whose lines are not made of chess moves. */
void hint_print_ending(Status status, Color to_move, FILE *out);
void hint_print_verdict(const Reasons *reasons, Color side, Score score, Wdl wdl);
void hint_print_other_score(Score score, bool is_first); /* the start of a row, which the line then ends */
void hint_print_effort(int depth, int64_t nodes, Milliseconds time);
void hint_write_score(Json *json, Score score, Wdl wdl);
void hint_write_reasons(Json *json, const Reasons *reasons);
