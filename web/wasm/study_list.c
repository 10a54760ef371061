/* The games or positions of a file, for choosing one. */
#include <stdlib.h>
#include <string.h>

#include "notation/epd.h"
#include "notation/file_kind.h"
#include "notation/pgn_read.h"
#include "notation/pgn_write.h"
#include "web/wasm/study_tree.h"

enum { MOST_GAMES = 2000 };

static ReadOutcome read_position(EpdReader *reader, PgnGame *game, Error *error)
{
    EpdRecord record;
    const ReadOutcome outcome = epd_read(reader, &record, error);

    if (outcome != READ_OK)
        return outcome;

    const Dialect dialect = fen_needs_chess960(&record.position) ? DIALECT_CHESS960 : DIALECT_STANDARD;
    if (pgn_game_reset(game, &record.position, dialect) &&
        (record.id[0] == '\0' || pgn_set_tag(game, "Event", record.id)))
        return READ_OK;
    error_set(error, "out of memory");
    return READ_BAD;
}

static void write_game(const PgnGame *game, Json *json)
{
    TextBuffer text = {0};

    pgn_write_text(game, &text);
    json_begin_object(json, NULL);
    study_write_heading(game, json);
    json_integer(json, "plies", game->record.length);
    json_string(json, "pgn", text_buffer_text(&text));
    json_end_object(json);
    text_buffer_free(&text);
}

static bool write_games(TextReader *text, Json *json, Error *error)
{
    const bool has_positions = file_kind_of(text) == FILE_OF_POSITIONS;
    PgnReader games = {.text = text};
    EpdReader positions = {.text = text};
    PgnGame game = {0};
    Error latest;
    int listed = 0;
    int faulty = 0;

    json_begin_array(json, "games");
    while (listed < MOST_GAMES) {
        const ReadOutcome outcome =
            has_positions ? read_position(&positions, &game, &latest) : pgn_read(&games, &game, &latest);

        if (outcome == READ_END)
            break;
        if (outcome == READ_BAD && faulty++ == 0)
            *error = latest;
        if (outcome == READ_OK || (games.is_cut_short && game.record.length > 0)) {
            write_game(&game, json);
            listed++;
        }
    }
    json_end_array(json);
    json_integer(json, "faulty", faulty);
    json_string(json, "problem", faulty > 0 ? error->cause : NULL);
    json_boolean(json, "has_more", listed == MOST_GAMES);
    pgn_game_free(&game);
    return listed > 0 || (faulty == 0 && FAIL(error, "there is no game or position in that text"));
}

/* The file comes as `hex`, since the reader tells its encoding from the bytes. */
EXPORTED_CALL(study_list)
{
    const char *hex = request_string(request, "hex");
    const size_t size = strlen(hex) / 2;
    uint8_t *bytes = malloc(size + 1);

    if (bytes == NULL)
        return FAIL(error, "out of memory");
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)strtoul((const char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);

    TextReader text = text_reader_of_bytes(NULL, bytes, size);
    const bool done = write_games(&text, reply, error);
    text_reader_close(&text);
    free(bytes);
    return done;
}
