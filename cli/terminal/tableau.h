/* The board with its panel: the players, their clocks, what they have taken, and the moves. */
#pragma once

#include "cli/terminal/painter.h"
#include "cli/terminal/terminal.h"

/* The columns that the panel needs beside the board. */
enum { PANEL_WIDTH = 30, PANEL_GAP = 2 };

typedef struct {
    const Scene *scene;
    Picture picture;
    Milliseconds elapsed; /* since the scene's clocks were read */
    bool with_moves;
} Tableau;

/* Returns the size that it used. */
Size tableau_paint(Canvas *canvas, Point corner, Size room, const Tableau *tableau);

/* Readable on light and dark backgrounds alike. */
Style tone_style(Tone tone);
