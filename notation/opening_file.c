#include "notation/opening_file.h"

#include <stdlib.h>

#include "notation/epd.h"
#include "notation/file_kind.h"
#include "notation/pgn_read.h"

bool openings_add(Openings *openings, const Position *position, Error *error)
{
    if (openings->count == openings->capacity) {
        const int capacity = openings->capacity * 2 + 1024;
        Position *grown = realloc(openings->positions, (size_t)capacity * sizeof *grown);

        if (grown == NULL)
            return FAIL(error, "not enough memory for the openings");
        openings->positions = grown;
        openings->capacity = capacity;
    }
    openings->positions[openings->count++] = *position;
    return true;
}

static bool add_positions(Openings *openings, TextReader *text, Error *error)
{
    EpdReader reader = {.text = text};
    EpdRecord record;
    ReadOutcome outcome;

    do
        outcome = epd_read(&reader, &record, error);
    while (outcome == READ_OK && openings_add(openings, &record.position, error));
    return outcome == READ_END;
}

static bool add_games(Openings *openings, TextReader *text, Error *error)
{
    PgnReader reader = {.text = text};
    PgnGame game = {0};
    ReadOutcome outcome;

    do
        outcome = pgn_read(&reader, &game, error);
    while (outcome == READ_OK && openings_add(openings, &game.record.position, error));
    pgn_game_free(&game);
    return outcome == READ_END;
}

bool openings_add_file(Openings *openings, const char *path, Error *error)
{
    TextReader text;

    if (!text_reader_open(&text, path, error))
        return false;

    const bool added =
        (file_kind_of(&text) == FILE_OF_GAMES ? add_games : add_positions)(openings, &text, error);
    text_reader_close(&text);
    return added;
}

void openings_free(Openings *openings)
{
    free(openings->positions);
    *openings = (Openings){0};
}
