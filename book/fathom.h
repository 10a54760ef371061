/* Luft's only contact with the Fathom library. In a build without it, every call fails. */
#pragma once

#include "book/tablebase.h"

typedef struct {
    Move move;
    TablebaseResult result; /* for the mover, counting the position's halfmove clock */
    int plies_to_zeroing;   /* until a capture, pawn move or mate; this move is the first */
} FathomMove;

bool fathom_is_present(Error *error);

/* An empty text unloads the tables. */
void fathom_load(const char *folders);
int fathom_largest(void);

/* From the WDL tables, as if the halfmove clock were zero. */
TablebaseResult fathom_result(const Position *position);

/* From the DTZ tables. Returns the number of legal moves, or 0 if a table is missing. */
int fathom_moves(const Position *position, FathomMove moves[MAX_MOVES]);

/* Fathom has no version number, so the build says whether it is new enough. */
#ifdef LUFT_FATHOM_IS_CURRENT
static const bool FATHOM_READS_WIDE_MAPS = true;
#else
static const bool FATHOM_READS_WIDE_MAPS = false;
#endif
