#include "cli/superking.h"

#include <stdlib.h>

#include "cli/position_operand.h"
#include "games/superking/reading.h"
#include "games/superking/text.h"

static bool read_start(const Arguments *arguments, int first, SuperPosition *start, Error *error)
{
    if (first >= arguments->operand_count)
        return super_position_parse(NULL, start, error);

    char *text = position_operand_text(arguments, first, error);
    const bool read = text != NULL && super_position_parse(text, start, error);
    free(text);
    return read;
}

bool superking_operand_read(const Arguments *arguments, int first, SuperRecord *record, Error *error)
{
    SuperPosition start;

    if (flag_given(arguments, &FLAG_PLY))
        return FAIL(error, "--ply is for PGN, and Super King takes a FEN with --moves");
    if (!read_start(arguments, first, &start, error))
        return false;
    super_record_begin(record, &start);
    return !flag_given(arguments, &FLAG_MOVES) ||
           super_play_text(record, flag_text(arguments, &FLAG_MOVES), error);
}
