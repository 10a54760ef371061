#include "cli/store/own_pgn.h"

#include <inttypes.h>
#include <string.h>

#include "notation/pgn_read.h"
#include "notation/pgn_write.h"
#include "play/match_pgn.h"
#include "sys/checksum.h"

#define CHECKSUM_TAG "LuftChecksum"

/* The sum is of the text without its own line, which is the last of the tags. */
static void add_with_checksum(const TextBuffer *plain, TextBuffer *text)
{
    const char *blank_line = strstr(plain->data, "\n\n") + 1;

    text_buffer_add(text, "%.*s[" CHECKSUM_TAG " \"%016" PRIx64 "\"]\n%s", (int)(blank_line - plain->data),
                    plain->data, checksum_of(plain->data, plain->length), blank_line);
}

bool own_pgn_write(const PgnGame *game, TextBuffer *text)
{
    TextBuffer plain = {0};

    pgn_write_text(game, &plain);

    const bool whole = !plain.failed;
    if (whole)
        add_with_checksum(&plain, text);
    text_buffer_free(&plain);
    return whole && !text->failed;
}

static bool checksum_holds(const char *text, const char *checksum_line)
{
    const char *blank_line = strstr(checksum_line, "\n\n");
    TextBuffer plain = {0};
    TextBuffer expected = {0};

    if (blank_line == NULL)
        return false;
    text_buffer_add(&plain, "%.*s%s", (int)(checksum_line - text), text, blank_line);
    if (!plain.failed)
        add_with_checksum(&plain, &expected);

    const bool holds = strcmp(text_buffer_text(&expected), text) == 0;
    text_buffer_free(&plain);
    text_buffer_free(&expected);
    return holds;
}

static bool is_among(const char *text, const char *const names[], int count)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(text, names[i]) == 0)
            return true;
    }
    return false;
}

static bool is_clock_or_ending(const char *comment)
{
    static const char *const ENDINGS[] = {"",
                                          "checkmate",
                                          "stalemate",
                                          "repetition",
                                          "fifty-moves",
                                          "insufficient-material",
                                          "resignation",
                                          "timeout",
                                          "agreement"};
    const char *bracket = strchr(comment, ']');

    if (strncmp(comment, "[%clk ", strlen("[%clk ")) == 0 && bracket != NULL)
        comment = skip_space(bracket + 1);
    return is_among(comment, ENDINGS, COUNT_OF(ENDINGS));
}

static bool has_no_notes(const PgnGame *game)
{
    static const char *const TAGS[] = {"Event",  "Site",  "Date", "Round",   "White",       "Black",
                                       "Result", "SetUp", "FEN",  "Variant", "TimeControl", "Termination"};

    for (int i = 0; i < game->tag_count; i++) {
        if (!is_among(game->tags[i].name, TAGS, COUNT_OF(TAGS)))
            return false;
    }
    for (const PgnNode *node = game->nodes; node < game->nodes + game->node_count; node++) {
        if (node->glyph_count > 0 || node->alternative != PGN_ROOT ||
            !is_clock_or_ending(text_buffer_text(&node->comment)))
            return false;
    }
    return true;
}

/* Luft 1.0 wrote no checksum. Its copies are known by their exact layout, and by holding no notes. */
static bool is_bare_copy(const char *text)
{
    TextReader lines = text_reader_of_bytes(NULL, text, strlen(text));
    PgnReader reader = {.text = &lines};
    PgnGame game = {0};
    TextBuffer rewritten = {0};
    Error ignored;

    if (pgn_read(&reader, &game, &ignored) == READ_OK && has_no_notes(&game))
        pgn_write_text(&game, &rewritten);

    const bool is_bare = strcmp(text_buffer_text(&rewritten), text) == 0 &&
                         strstr(text, "[Site \"" PGN_OWN_SITE "\"]") != NULL;
    text_buffer_free(&rewritten);
    pgn_game_free(&game);
    text_reader_close(&lines);
    return is_bare;
}

bool own_pgn_is_untouched(const char *text)
{
    const char *checksum_line = strstr(text, "\n[" CHECKSUM_TAG " ");

    return checksum_line != NULL ? checksum_holds(text, checksum_line) : is_bare_copy(text);
}
