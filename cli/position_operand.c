#include "cli/position_operand.h"

#include <stdlib.h>
#include <string.h>

#include "cli/variant.h"
#include "notation/movetext.h"

const Flag FLAG_MOVES = {"moves", FLAG_IS_TEXT, "TEXT", .help = "Moves to play first, in SAN or coordinates"};

char *operands_joined(const Arguments *arguments, int first)
{
    size_t size = 1;
    size_t used = 0;

    for (int i = first; i < arguments->operand_count; i++)
        size += strlen(arguments->operands[i]) + 1;

    char *text = calloc(size, 1);
    for (int i = first; text != NULL && i < arguments->operand_count; i++)
        used +=
            (size_t)snprintf(text + used, size - used, "%s%s", i > first ? " " : "", arguments->operands[i]);
    return text;
}

bool position_operand_read(const Arguments *arguments, int first, GivenPosition *given, Error *error)
{
    Position start;
    char *text = operands_joined(arguments, first);

    *given = (GivenPosition){.dialect = variant_chosen(arguments) == VARIANT_CHESS960 ? DIALECT_CHESS960
                                                                                      : DIALECT_STANDARD};
    if (text == NULL)
        return FAIL(error, "out of memory");
    position_start(&start, STANDARD_START);

    const bool read = first >= arguments->operand_count || fen_parse(text, given->dialect, &start, error);
    free(text);
    if (!read)
        return false;
    if (fen_needs_chess960(&start))
        given->dialect = DIALECT_CHESS960;
    history_reset(&given->history, &start);
    return !flag_given(arguments, &FLAG_MOVES) ||
           movetext_play(flag_text(arguments, &FLAG_MOVES), &given->history, error);
}
