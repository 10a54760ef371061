#include "tests/support/made_tables.h"

#include <sys/stat.h>

#include "book/fathom.h"

enum { ONE_VALUE = 0x80, STORED_LOSS = 0, STORED_DRAW = 2, STORED_WIN = 4 };

/* The signature; three pieces and both sides to move; their order; each piece twice, once a side. */
MadeTable made_wdl_table(PieceType piece)
{
    const bool wins = piece >= ROOK;

    return (MadeTable){{0x71, 0xe8, 0x23, 0x5d, 0x31, 0, 0x66, 0xee, (uint8_t)(0x11 * (piece + 1)), 0,
                        ONE_VALUE, wins ? STORED_WIN : STORED_DRAW, ONE_VALUE,
                        wins ? STORED_LOSS : STORED_DRAW}};
}

static MadeTable made_dtz_table(PieceType piece)
{
    return (MadeTable){{0xd7, 0x66, 0x0c, 0xa5, 0x31, 0, 0x06, 0x0e, (uint8_t)(piece + 1), 0, ONE_VALUE}};
}

static void write_table(const char *folder, const char *name, MadeTable table)
{
    char path[256];

    snprintf(path, sizeof path, "%s/%s", folder, name);
    scratch_file(path, table.bytes, sizeof table.bytes);
}

Path made_tables_folder(const char *name, bool with_distances)
{
    const Path folder = scratch_path(name);

    assert_int_equal(mkdir(folder.text, 0777), 0);
    write_table(name, "KQvK.rtbw", made_wdl_table(QUEEN));
    write_table(name, "KBvK.rtbw", made_wdl_table(BISHOP));
    if (with_distances) {
        write_table(name, "KQvK.rtbz", made_dtz_table(QUEEN));
        write_table(name, "KBvK.rtbz", made_dtz_table(BISHOP));
    }
    return folder;
}

void made_tables_open(const char *name, bool with_distances)
{
    Error error;

    if (!fathom_is_present(&error))
        skip();
    if (!tablebase_open(made_tables_folder(name, with_distances).text, (Warnings){0}, &error))
        fail_msg("%s", error.cause);
}
