/* A grid of characters that is drawn on first, and sent to the terminal afterwards. */
#pragma once

#include "games/view.h"
#include "sys/compiler.h"
#include "sys/text_buffer.h"

/* From 16 to 255 in the 256-colour palette. Zero is the terminal's own colour. */
typedef uint8_t Shade;

typedef struct {
    Shade ink;
    Shade paper;
    bool bold;
    bool reverse;
} Style;

typedef struct {
    int x;
    int y;
} Point;

typedef struct {
    int width;
    int height;
} Size;

typedef struct {
    char text[8]; /* one character of UTF-8, one column wide */
    Style style;
    int16_t cell; /* the board's Cell that is drawn here, or NO_CELL */
} Tile;

enum { CANVAS_WIDTH = 200, CANVAS_HEIGHT = 64 };

/* Whatever is drawn outside `size` is dropped. */
typedef struct {
    Size size;
    Tile tiles[CANVAS_HEIGHT][CANVAS_WIDTH];
} Canvas;

void canvas_clear(Canvas *canvas, Size size);

/* Returns how many columns the text takes. */
int canvas_print(Canvas *canvas, Point at, Style style, const char *format, ...) PRINTF_LIKE(4, 5);
void canvas_fill(Canvas *canvas, Point corner, Size size, Style style);

/* Says where a cell of the board is drawn. The mouse and the arrow keys find their way by this. */
void canvas_tag(Canvas *canvas, Point corner, Size size, Cell cell);
Cell canvas_cell_at(const Canvas *canvas, Point point);

/* The next cell in a direction on the screen, such as {0, -1} for up; `cell` itself at the edge. */
Cell canvas_cell_beside(const Canvas *canvas, Cell cell, Point direction);

/* One row without its trailing blanks. Styles become escape sequences only if `styled`. */
void canvas_write_row(const Canvas *canvas, int y, bool styled, TextBuffer *out);

/* How many bytes the first character of `text` takes, with any variation selector; 1 if it is malformed. */
int character_length(const char *text);
int text_columns(const char *text);
