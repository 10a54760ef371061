/* A chess position as front ends see it: for every game that is played with chess pieces. */
#pragma once

#include "games/game.h"
#include "movegen/moves.h"

/* Clears the view and puts the pieces on it. What `start` had and `position` lacks counts as captured. */
void board_view_fill(View *view, const Position *start, const Position *position);

/* Gives both squares of a move one of the CellMark bits. */
void board_view_mark_move(View *view, Move move, unsigned mark);

/* Adds what the move takes, moves and makes. The piece on its first square says whose it is. */
void board_view_add_move(Effect *effect, const Position *position, Move move);

/* Marks the king, and sets the banner. */
void board_view_mark_check(View *view, const Position *position, Color checked);

/* Adds one of `moves` to the list under the given text. Castling points at the king's new square, or at the
 * rook if the king could also just step there or stays where it is. */
void board_view_list_move(ActionList *list, const Position *position, const MoveList *moves, Move move,
                          const char *text);
