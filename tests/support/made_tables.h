/* Syzygy files for king and one piece against king, written from the format. Each has a single value for a
 * side to move, which is true of the real endings but for stalemate. */
#pragma once

#include "tests/support/testing.h"

enum { MADE_TABLE_SIZE = 80 };

typedef struct {
    uint8_t bytes[MADE_TABLE_SIZE];
} MadeTable;

/* Says that the side with the piece wins, if that is a queen or rook. */
MadeTable made_wdl_table(PieceType piece);

/* A new scratch folder with KQvK and KBvK; their DTZ tables make every win one ply from its end. */
Path made_tables_folder(const char *name, bool with_distances);

/* Skips the test in a build without Fathom. */
void made_tables_open(const char *name, bool with_distances);
