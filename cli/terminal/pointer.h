/* Choosing an action on the board: first a piece, then where it goes. */
#pragma once

#include "cli/terminal/painter.h"
#include "games/game.h"

enum { MAX_POINTED_ACTIONS = 6 };

typedef struct {
    const View *view;
    const ActionList *actions;
    Seat seat;
    Cell selected; /* or NO_CELL */
} Pointer;

/* What was meant. More than one calls for a menu. */
typedef struct {
    int count;
    char texts[MAX_POINTED_ACTIONS][ACTION_SIZE];
} PointedActions;

/* Selects a piece, lets go of it, or gives the actions that take it to `cell`. On a chessboard a move that is
 * not listed is given in coordinates, so that the game can say why it is refused. */
PointedActions pointer_choose(Pointer *pointer, Cell cell);

/* Whether choosing the cell would select a piece or complete a listed action. */
bool pointer_has_use_for(const Pointer *pointer, Cell cell);

void pointer_mark_targets(const Pointer *pointer, Target targets[MAX_CELLS]);

/* The selected piece's actions, in a sentence. */
void pointer_describe(const Pointer *pointer, TextBuffer *text);

/* The cell of one of the seat's own pieces if the text is just its name, or else NO_CELL. */
Cell pointer_own_cell_named(const Pointer *pointer, const char *text);
