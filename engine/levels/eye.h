/* What catches a person's eye in a move, before any calculation. */
#pragma once

#include "engine/levels/features.h"

/* Worked out once for all of a position's moves. */
typedef struct {
    const Outlook *outlook;
    Bitboard hanging[COLOR_COUNT];
    Bitboard attacked_by_them;
} Eye;

Eye eye_open(const Outlook *outlook);
void eye_see_position(const Eye *eye, FeatureList *features);
void eye_see_move(const Eye *eye, Move move, const Position *after, FeatureList *features);

/* 0 for backward, 1 for sideways, 2 for forward. */
int eye_direction(Color mover, Move move);
