#include <string.h>

#include "notation/coordinates.h"
#include "notation/epd.h"
#include "uci/connection.h"

enum { LONGEST_EPD = 4096 };

/* Test programs send a whole line of EPD here. */
static bool read_fen(const char **cursor, Dialect dialect, Position *start, Error *error)
{
    const char *end = strrchr(*cursor, ';') != NULL ? strrchr(*cursor, ';') : *cursor;
    char line[LONGEST_EPD];

    for (const char *next = end; *skip_space(end) != '\0' && !word_is(word_next(&next), "moves");)
        end = next;
    snprintf(line, sizeof line, "%.*s", (int)(end - *cursor), *cursor);
    if (!epd_parse_position(line, dialect, start, error))
        return fen_read(cursor, dialect, start, error);
    *cursor = end;
    return true;
}

static bool read_start(const Connection *connection, const char **cursor, Position *start, Error *error)
{
    const Word kind = word_next(cursor);

    if (word_is(kind, "fen"))
        return read_fen(cursor, connection->settings.dialect, start, error);
    position_start(start, STANDARD_START);
    return word_is(kind, "startpos") ||
           FAIL(error, "position needs startpos or fen, not '%.*s'", word_quoted_length(kind), kind.start);
}

static bool play_moves(GameRecord *record, const char *cursor, Error *error)
{
    Word word = word_next(&cursor);

    if (word.length > 0 && !word_is(word, "moves"))
        return FAIL(error, "unexpected '%.*s' after the position", word_quoted_length(word), word.start);
    while ((word = word_next(&cursor)).length > 0) {
        const Move move = coordinates_parse(&record->position, word);

        if (move == NO_MOVE)
            return FAIL(error, "'%.*s', number %d in the list, is not a legal move in %s",
                        word_quoted_length(word), word.start, record->length + 1,
                        fen_of(&record->position).text);
        if (!game_record_play(record, move))
            return FAIL(error, "out of memory");
    }
    return true;
}

bool uci_position(Connection *connection, const char *text, Error *error)
{
    Position start;

    connection->has_position = false;
    if (!read_start(connection, &text, &start, error))
        return false;
    game_record_reset(&connection->record, &start);
    connection->has_position = play_moves(&connection->record, text, error);
    return connection->has_position;
}
