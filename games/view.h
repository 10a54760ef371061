/* What one player sees of a game, in a form that any front end can draw. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The first seat is White, or the home team. */
typedef enum { SEAT_FIRST, SEAT_SECOND, NO_SEAT } Seat;

enum { SEAT_COUNT = 2, MAX_CELLS = 160, NO_CELL = -1, MAX_NOTES = 8, NOTE_SIZE = 96 };

/* row * columns + column. Cell 0 is a1: columns are lettered and rows numbered. */
typedef int Cell;

typedef enum { SURFACE_CHESSBOARD, SURFACE_PITCH } Surface;

typedef enum {
    MARK_LAST_MOVE = 1 << 0,
    MARK_CHECK = 1 << 1,
    MARK_PATH = 1 << 2 /* of a previewed or proposed action */
} Mark;

typedef struct {
    Seat owner;     /* NO_SEAT if the cell is empty */
    char symbol;    /* a capital: the piece's or role's letter */
    unsigned marks; /* any of Mark */
} CellView;

typedef struct {
    Surface surface;
    int columns;
    int rows;
    CellView cells[MAX_CELLS];
    char banner[NOTE_SIZE];               /* such as "Check!" */
    char captured[SEAT_COUNT][32];        /* the symbols of what each seat has taken */
    char standing[SEAT_COUNT][NOTE_SIZE]; /* beside each seat's name: a purse, goals */
    char notes[MAX_NOTES][NOTE_SIZE];     /* more lines for beside the board */
    int note_count;
} View;

static inline Seat other_seat(Seat seat)
{
    return seat == SEAT_FIRST ? SEAT_SECOND : SEAT_FIRST;
}
