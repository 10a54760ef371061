/* Solving one puzzle: tries, hints and giving up. A Solving is a plain value that holds no memory. */
#pragma once

#include "coach/puzzles/puzzle.h"
#include "engine/engine.h"
#include "games/game.h"

typedef enum { SOLVING_GOES_ON, SOLVING_SOLVED, SOLVING_REVEALED } SolvingState;
typedef enum { HINT_NONE, HINT_IDEA, HINT_PIECE, HINT_MOVE } HintStep;

typedef struct {
    Puzzle puzzle; /* another right move takes the place of its solution's */
    int ply;       /* how many of its moves are on the board */
    SolvingState state;
    HintStep hint; /* the last one for the move that is due */
    int hints_used;
    int wrong_tries;
} Solving;

typedef enum {
    TRY_REFUSED, /* no legal move, which costs nothing */
    TRY_WRONG,   /* it is not played */
    TRY_RIGHT,   /* it is played, and so is the reply */
    TRY_SOLVED
} TryVerdict;

typedef struct {
    TryVerdict verdict;
    const char *refusal; /* a code, as in Verdict; NULL unless refused */
    Move move;
    Move reply; /* the opponent's, to a wrong move too; or NO_MOVE */
    Sentence text;
} PuzzleTry;

typedef struct {
    HintStep step;
    Square from; /* NO_SQUARE before HINT_PIECE */
    Square to;   /* NO_SQUARE before HINT_MOVE */
    Sentence text;
} PuzzleHint;

Solving solving_begin(const Puzzle *puzzle);

/* Takes a move in any notation. One that is not the solution's gets a search of a fraction of a second. */
PuzzleTry solving_try(Solving *solving, Engine *engine, const char *text);

/* Each call tells more: the idea, the piece, the move. */
PuzzleHint solving_hint(Solving *solving);

/* Gives up, and plays the rest of the solution. */
void solving_reveal(Solving *solving);

/* "White to move and mate in 2" */
Sentence solving_task(const Solving *solving);

/* The solution's moves, and why they work. */
Sentence solving_explanation(const Solving *solving);

/* The board after `ply` moves of the solution, and the moves that can be tried now. */
void solving_view(const Solving *solving, int ply, View *view);
void solving_actions(const Solving *solving, ActionList *list);

/* With neither a wrong try nor a hint, so far. */
static inline bool solving_is_clean(const Solving *solving)
{
    return solving->state != SOLVING_REVEALED && solving->wrong_tries == 0 && solving->hints_used == 0;
}
