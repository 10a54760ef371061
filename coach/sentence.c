#include "coach/sentence.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "notation/names.h"

void sentence_set(Sentence *sentence, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(sentence->text, sizeof sentence->text, format, arguments);
    va_end(arguments);
}

void sentence_add(Sentence *sentence, const char *format, ...)
{
    const size_t used = strlen(sentence->text);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(sentence->text + used, sizeof sentence->text - used, format, arguments);
    va_end(arguments);
}

void sentence_join(Sentence *sentence, const char *next)
{
    sentence_add(sentence, "%s%s", sentence->text[0] != '\0' && next[0] != '\0' ? " " : "", next);
}

void sentence_capitalise(Sentence *sentence)
{
    sentence->text[0] = (char)toupper((unsigned char)sentence->text[0]);
}

Sentence phrase_piece(const Position *position, Square square)
{
    return phrase_pieces(position, square_bit(square));
}

Sentence phrase_pieces(const Position *position, Bitboard squares)
{
    Sentence phrase = {""};
    int listed = 0;

    for (int type = KING; type >= PAWN; type--) {
        for (Bitboard pieces = squares & position->by_type[type]; pieces; listed++)
            sentence_add(&phrase, "%s%s%s on %s", list_separator(listed, bits_count(squares)),
                         listed > 0 ? "the " : "", piece_type_name((PieceType)type),
                         square_name(bits_pop(&pieces)));
    }
    return phrase;
}

const char *list_separator(int index, int count)
{
    return index == 0 ? "" : index + 1 < count ? ", " : " and ";
}
