#include "notation/coordinates.h"
#include "uci/connection.h"

static bool read_start(const Connection *connection, const char **cursor, Position *start, Error *error)
{
    const Word kind = word_next(cursor);

    if (word_is(kind, "fen"))
        return fen_read(cursor, connection->settings.dialect, start, error);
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
