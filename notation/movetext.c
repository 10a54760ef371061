#include "notation/movetext.h"

#include <string.h>

#include "notation/san.h"

static Word without_move_number(Word word)
{
    const int digits = (int)strspn(word.start, "0123456789");
    const int dots = (int)strspn(word.start + digits, ".");
    const int skipped = dots > 0 || digits == word.length ? digits + dots : 0;

    return (Word){word.start + skipped, word.length - skipped};
}

bool movetext_play(const char *text, History *history, Error *error)
{
    for (Word word = word_next(&text); word.length > 0; word = word_next(&text)) {
        const Word token = without_move_number(word);
        Move move;

        if (token.length == 0)
            continue;
        if (san_read(&history->position, token, &move, error) != SAN_READ) {
            error_add_context(error, "move %u", (unsigned)history->position.move_number);
            return false;
        }
        if (!history_play(history, move))
            return FAIL(error, "out of memory");
    }
    return true;
}

void movetext_print(const Position *start, const Move *moves, int count, FILE *out)
{
    Position position = *start;

    for (int i = 0; i < count; i++) {
        if (i > 0)
            fputc(' ', out);
        if (position.side == WHITE || i == 0)
            fprintf(out, "%u%s ", (unsigned)position.move_number, position.side == WHITE ? "." : "...");
        fputs(san_of(&position, moves[i]).text, out);
        position_advance(&position, moves[i]);
    }
}
