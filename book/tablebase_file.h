/* Checks Syzygy files before Fathom sees them. Fathom trusts every offset in a file that it has mapped, so
 * half a download would crash the engine in the middle of a game. */
#pragma once

#include "movegen/types.h"
#include "sys/error.h"

enum { MAX_TABLE_PIECES = 7 };

typedef enum { TABLE_WDL, TABLE_DTZ } TableKind;

/* What a file name such as KRPvKR.rtbw promises. */
typedef struct {
    TableKind kind;
    int piece_count;
    Piece pieces[MAX_TABLE_PIECES]; /* White's are those before the v */
} TableName;

/* False if no table has such a name. */
bool table_name_parse(const char *file_name, TableName *name);

/* The header must describe the named pieces, and the file be as long as the header says. */
bool table_file_check(const char *path, const TableName *name, Error *error);
