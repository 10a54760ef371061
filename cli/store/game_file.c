#include "cli/store/game_file.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/store/own_pgn.h"
#include "notation/pgn_read.h"
#include "play/match_text.h"
#include "sys/data_folder.h"
#include "sys/replacement.h"

GameId game_id_new(void)
{
    const time_t now = time(NULL);
    GameId id;
    const size_t used = strftime(id.text, sizeof id.text, "%Y-%m-%d-%H%M%S", localtime(&now));

    snprintf(id.text + used, sizeof id.text - used, "-%08x", (unsigned)(rng_fresh_seed() >> 32));
    return id;
}

bool game_file_write(const char *path, const Match *match, Error *error)
{
    TextBuffer text = {0};

    match_write(match, &text);

    const bool written = text.failed ? FAIL(error, "not enough memory to write '%s'", path)
                                     : file_replace(path, text.data, text.length, error);
    text_buffer_free(&text);
    return written;
}

/* One of `match` and `heading` is NULL. */
static bool read_file(const char *path, Match *match, MatchHeading *heading, Error *error)
{
    Bytes bytes;

    if (!file_read_all(path, LARGEST_GAME_FILE, &bytes, error))
        return false;

    const char *text = (const char *)bytes.data;
    const bool read =
        (strlen(text) == bytes.size || FAIL(error, "it is not plain text")) &&
        (match != NULL ? match_read(text, match, error) : match_read_heading(text, heading, error));
    free(bytes.data);
    if (!read)
        error_add_context(error, "the saved game '%s' is damaged, and is kept as it is", path);
    return read;
}

bool game_file_read(const char *path, Match *match, Error *error)
{
    *match = (Match){0};
    return read_file(path, match, NULL, error);
}

bool game_file_read_heading(const char *path, MatchHeading *heading, Error *error)
{
    return read_file(path, NULL, heading, error);
}

bool game_file_is_recognised(const char *path)
{
    char start[32] = "";
    Error error;
    /* Looking into a pipe would use up what it holds. */
    FILE *file = file_is_ordinary(path) ? file_open(path, "rb", &error) : NULL;

    if (file == NULL)
        return false;

    const bool recognised = fread(start, 1, sizeof start - 1, file) > 0 && match_text_is_recognised(start);
    fclose(file);
    return recognised;
}

bool game_file_may_replace(const char *path, Error *error)
{
    Bytes bytes;
    Match match = {0};

    if (!file_exists(path))
        return true;
    if (!file_is_ordinary(path))
        return FAIL(error, "cannot write '%s': it is not an ordinary file", path);
    if (!file_read_all(path, LARGEST_GAME_FILE, &bytes, error))
        return false;

    const char *text = (const char *)bytes.data;
    const bool own = bytes.size == 0 || (strlen(text) == bytes.size &&
                                         (own_pgn_is_untouched(text) || match_read(text, &match, error)));
    match_free(&match);
    free(bytes.data);
    return own ||
           FAIL(error, "'%s' holds something else, or has been edited, and is kept; choose another name",
                path);
}

bool game_file_write_pgn(const char *path, const Match *match, GameId id, Error *error)
{
    PgnGame game = {0};
    TextBuffer text = {0};
    const bool written = match_to_pgn(match, id.text, &game) && own_pgn_write(&game, &text)
                             ? file_replace(path, text.data, text.length, error)
                             : FAIL(error, "not enough memory to write '%s'", path);

    text_buffer_free(&text);
    pgn_game_free(&game);
    return written;
}

bool game_file_check_pgn(const char *path, const Match *match, Error *error)
{
    TextReader text;
    PgnReader reader = {.text = &text};
    PgnGame game = {0};

    if (!text_reader_open(&text, path, error))
        return false;

    const bool sound = pgn_read(&reader, &game, error) == READ_OK && game.record.length == match->length &&
                       game.record.position.key == match->setup.rules->record(match->state)->position.key;
    pgn_game_free(&game);
    text_reader_close(&text);
    return sound ||
           FAIL(error, "'%s' is damaged, and is kept as it is; the .luft file beside it has the game", path);
}
