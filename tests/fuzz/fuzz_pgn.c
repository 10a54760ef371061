#include "tests/fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "notation/pgn_read.h"
#include "notation/pgn_write.h"

static char *written(const PgnGame *game)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    pgn_write(game, out);
    fclose(out);
    return text;
}

/* What is written must read back as one game, and be written the same way again. */
static void check_round_trip(const PgnGame *game)
{
    char *first = written(game);
    TextReader text = text_reader_of_bytes("written", first, strlen(first));
    PgnReader reader = {.text = &text};
    PgnGame copy = {0};
    Error error;

    ReadOutcome outcome = pgn_read(&reader, &copy, &error);
    assert(outcome == READ_OK && copy.node_count == game->node_count);
    assert(copy.record.position.key == game->record.position.key);

    char *second = written(&copy);
    outcome = pgn_read(&reader, &copy, &error);
    assert(outcome == READ_END && strcmp(first, second) == 0);
    pgn_game_free(&copy);
    text_reader_close(&text);
    free(first);
    free(second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TextReader text = text_reader_of_bytes("input", data, size);
    PgnReader reader = {.text = &text};
    PgnGame game = {0};
    ReadOutcome outcome;
    Error error;

    while ((outcome = pgn_read(&reader, &game, &error)) != READ_END) {
        assert(reader.count <= (int64_t)size);
        if (outcome == READ_OK)
            check_round_trip(&game);
        else
            fuzz_check_error(&error);
    }
    pgn_game_free(&game);
    text_reader_close(&text);
    return 0;
}
