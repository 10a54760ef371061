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
    MARK_PATH = 1 << 2, /* of a previewed or proposed action */

    /* On a pitch. */
    MARK_BALL = 1 << 8,
    MARK_AREA = 1 << 9,        /* a penalty area */
    MARK_GOAL_MOUTH = 1 << 10, /* a goal stands just beyond this cell */
    MARK_OFFSIDE = 1 << 11,
    MARK_PROTECTED = 1 << 12,
    MARK_MARKING = 1 << 13, /* follows an opponent */
    MARK_SPENT = 1 << 14,   /* can move no further this turn */
    MARK_ROUTE = 1 << 15,
    MARK_ROUTE_END = 1 << 16,
    MARK_REACTS = 1 << 17, /* to a previewed action */
    MARK_OPEN = 1 << 18    /* a player may be placed here */
} CellMark;

typedef struct {
    Seat owner;     /* NO_SEAT if the cell is empty */
    char symbol;    /* a capital: the piece's or role's letter */
    unsigned marks; /* any of CellMark */
    int stamina;    /* on a pitch */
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
    int first_move_number; /* on a chessboard: where the list of moves starts counting */
    Seat attacker;         /* on a pitch: whose offside line is shown; NO_SEAT if none is */
    int offside_row;       /* the furthest row on which that seat's players are onside */
} View;

static inline Seat other_seat(Seat seat)
{
    return seat == SEAT_FIRST ? SEAT_SECOND : SEAT_FIRST;
}
