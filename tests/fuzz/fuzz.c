#include "tests/fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "notation/san.h"
#include "sys/utf8.h"

int LLVMFuzzerInitialize(int *argc, char ***argv) // NOLINT(readability-non-const-parameter)
{
    (void)argc;
    (void)argv;
    movegen_init();
    return 0;
}

char *fuzz_text(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);

    assert(text != NULL);
    return memcpy(text, data, size);
}

const char *fuzz_file(const char *name, const void *data, size_t size)
{
    static char path[PATH_SIZE];
    Error error;

    snprintf(path, sizeof path, "build/fuzz/%s", name);

    FILE *file = file_open(path, "wb", &error);
    assert(file != NULL);
    fwrite(data, 1, size, file);
    fclose(file);
    return path;
}

static void check_move(const Position *position, Move move)
{
    const MoveText san = san_of(position, move);
    Move read;
    Error error;

    san_read(position, (Word){san.text, (int)strlen(san.text)}, &read, &error);
    assert(read == move);
    for (Dialect dialect = DIALECT_STANDARD; dialect <= DIALECT_CHESS960; dialect++) {
        const MoveText coordinates = coordinates_of(move, dialect);

        read = coordinates_parse(position, (Word){coordinates.text, (int)strlen(coordinates.text)});
        assert(read == move);
    }
}

void fuzz_check_position(const Position *position)
{
    Position read;
    MoveList legal;
    Error error;
    const bool was_read = fen_parse(fen_of(position).text, DIALECT_CHESS960, &read, &error);

    assert(was_read && read.key == position->key && read.castling_rooks == position->castling_rooks);
    moves_legal(position, &legal);
    for (int i = 0; i < legal.count; i++)
        check_move(position, legal.moves[i]);
}

void fuzz_check_error(const Error *error)
{
    assert(error->cause[0] != '\0' && utf8_is_valid(error->cause));
    for (const char *text = error->cause; *text != '\0'; text += utf8_length(text))
        assert(utf8_control_length(text) == 0);
}
