/* Correction history: where the static evaluation tends to be wrong. Positions that share their pawns,
 * or some of their pieces, or the moves that led to them, tend to share an error too. */
#pragma once

#include "engine/frame.h"

enum { CORRECTION_SLOTS = 1 << 14 };

typedef enum {
    KEY_OF_PAWNS,
    KEY_OF_WHITE_PIECES,
    KEY_OF_BLACK_PIECES,
    KEY_OF_MINOR_PIECES,
    CORRECTION_KEY_COUNT
} CorrectionKey;

typedef struct {
    int16_t by_key[CORRECTION_KEY_COUNT][CORRECTION_SLOTS][COLOR_COUNT];
    PieceToHistory by_moves[PIECE_COUNT + 1][SQUARE_COUNT]; /* by an earlier move; NO_PIECE is for a pass */
} Corrections;

/* What to add to the static evaluation of the frame's position. */
Score corrections_for(Corrections *corrections, const Frame *frame);
void corrections_learn(Corrections *corrections, const Frame *frame, int depth, Score error);

/* Asks for the memory that corrections_for will read. */
void corrections_prefetch(Corrections *corrections, const Frame *frame);
