/* A board as text. */
#pragma once

#include <stdio.h>

#include "movegen/position.h"

typedef struct {
    bool decorated; /* colour and Unicode pieces; otherwise plain ASCII */
    Color bottom;
    Bitboard highlighted; /* such as the two squares of a move */
    Bitboard targets;     /* where a piece can go; captures are marked differently from quiet moves */
} DiagramStyle;

void diagram_print(const Position *position, DiagramStyle style, FILE *out);
