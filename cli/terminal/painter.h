/* Drawing the surface that a game is played on. Each Surface has one painter. */
#pragma once

#include "cli/terminal/canvas.h"

typedef enum { TARGET_NONE, TARGET_QUIET, TARGET_CAPTURE } Target;

typedef struct {
    const View *view;
    Seat bottom;               /* whose side is nearest the player */
    bool decorated;            /* colour and Unicode; otherwise every mark must show in plain ASCII */
    Cell cursor;               /* of the arrow keys, or NO_CELL */
    Cell selected;             /* or NO_CELL */
    Target targets[MAX_CELLS]; /* where the selected piece can go */
} Picture;

/* A painter draws the surface and its coordinates from `corner`, as large as suits `room`, calls canvas_tag
 * for every cell, and returns the size that it used. A terminal of 80 by 24 has room for 48 by 18. */
Size paint_chessboard(Canvas *canvas, Point corner, Size room, const Picture *picture);
Size paint_pitch(Canvas *canvas, Point corner, Size room, const Picture *picture);

/* The figure for a piece's letter, such as the knight for 'N'. */
const char *chess_figure(char symbol);

/* White or black, for a figure on a mid-tone. */
static inline Shade army_ink(Seat seat)
{
    return seat == SEAT_FIRST ? 231 : 16;
}
