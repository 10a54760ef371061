/* Solving one puzzle at the terminal. */
#pragma once

#include "cli/terminal/terminal.h"
#include "coach/puzzle.h"

typedef enum { PUZZLE_SOLVED, PUZZLE_REVEALED, PUZZLE_LEFT } PuzzleEnding;

typedef struct {
    PuzzleEnding ending;
    Line solution; /* as it was played */
} PuzzleResult;

/* `title` and `status` stand beside the board. False only when memory runs out. */
bool puzzle_session_run(Terminal *terminal, const Puzzle *puzzle, const char *title, const char *status,
                        PuzzleResult *result, Error *error);
