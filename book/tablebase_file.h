/* Checks Syzygy files before Fathom sees them. Fathom trusts every offset in a file that it has mapped, so
 * half a download would crash the engine in the middle of a game. */
#pragma once

#include "movegen/types.h"
#include "sys/error.h"

enum { MAX_TABLEBASE_PIECES = 7 };

typedef enum { TABLEBASE_WDL, TABLEBASE_DTZ } TablebaseKind;

/* What a file name such as KRPvKR.rtbw promises. */
typedef struct {
    TablebaseKind kind;
    int piece_count;
    Piece pieces[MAX_TABLEBASE_PIECES]; /* White's are those before the v */
} TablebaseName;

/* False if no table has such a name. */
bool tablebase_name_parse(const char *file_name, TablebaseName *name);

/* The header must describe the named pieces, and the file be as long as the header says. */
bool tablebase_file_check(const char *path, const TablebaseName *name, bool *has_wide_maps, Error *error);
