/* Where the static evaluation tends to be wrong ("correction history"). Positions that share their pawns,
 * or some of their pieces, or the moves that led to them, tend to share an error too. */
#pragma once

#include "engine/frame.h"

enum { CORRECTION_SLOTS = 1 << 14 };

typedef enum { LIKE_PAWNS, LIKE_WHITE_PIECES, LIKE_BLACK_PIECES, LIKE_MINOR_PIECES, LIKENESS_COUNT } Likeness;

typedef struct {
    int16_t by_likeness[LIKENESS_COUNT][CORRECTION_SLOTS][COLOR_COUNT];
    ArrivalTable by_moves[PIECE_COUNT + 1][SQUARE_COUNT]; /* by an earlier move; NO_PIECE is for a pass */
} Corrections;

/* What to add to the static evaluation of the frame's position. */
Score corrections_for(Corrections *corrections, const Frame *frame);
void corrections_learn(Corrections *corrections, const Frame *frame, int depth, Score error);

/* Asks for the memory that corrections_for will read. */
void corrections_prefetch(Corrections *corrections, const Frame *frame);
