#include "tests/support/testing.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "notation/movetext.h"
#include "notation/san.h"

static char scratch_folder[PATH_SIZE / 2];

void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == NULL)
        fail_msg("'%s' is not in:\n%s", part, text);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part) != NULL)
        fail_msg("'%s' is in:\n%s", part, text);
}

Position position_from(const char *fen)
{
    Position position;
    Error error;

    if (!fen_parse(fen, DIALECT_STANDARD, &position, &error))
        fail_msg("%s: %s", fen, error.cause);
    return position;
}

Move move_in(const Position *position, const char *text)
{
    Move move;
    Error error;

    if (san_read(position, word_next(&text), &move, &error) != SAN_READ)
        fail_msg("%s: %s", fen_of(position).text, error.cause);
    return move;
}

GameRecord game_record_from(const char *fen, const char *moves)
{
    GameRecord record = {0};
    Position start;
    Error error;

    position_start(&start, STANDARD_START);
    if (fen != NULL)
        start = position_from(fen);
    game_record_reset(&record, &start);
    if (!movetext_play(moves, &record, &error))
        fail_msg("%s: %s", moves, error.cause);
    return record;
}

Move random_move(const Position *position, Rng *rng)
{
    MoveList list;

    moves_legal(position, &list);
    return list.count > 0 ? list.moves[rng_below(rng, list.count)] : NO_MOVE;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch_folder(void)
{
    nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

Path scratch_path(const char *name)
{
    Path path;

    if (scratch_folder[0] == '\0') {
        const char *parent = getenv("TMPDIR");

        snprintf(scratch_folder, sizeof scratch_folder, "%s/luft-test-XXXXXX",
                 parent != NULL ? parent : "/tmp");
        assert_non_null(mkdtemp(scratch_folder));
        atexit(remove_scratch_folder);
    }
    snprintf(path.text, sizeof path.text, "%s/%s", scratch_folder, name);
    return path;
}

Path scratch_file(const char *name, const void *data, size_t size)
{
    const Path path = scratch_path(name);
    FILE *file = fopen(path.text, "wb");

    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

static void read_capture(const char *name, char *text)
{
    Bytes bytes;
    Error error;

    assert_true(file_read_all(scratch_path(name).text, CAPTURE_SIZE - 1, &bytes, &error));
    memcpy(text, bytes.data, bytes.size + 1);
    free(bytes.data);
}

const ShellResult *run_shell(const char *format, ...)
{
    static ShellResult result;
    static char command[CAPTURE_SIZE];
    static char redirected[CAPTURE_SIZE + 3 * PATH_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    setenv("LUFT", "build/test/luft", 0);
    setenv("LUFT_TRAIN", "build/test/luft-train", 0);
    setenv("LUFT_HOME", scratch_path("home").text, 1);
    snprintf(redirected, sizeof redirected, "(%s\n) < /dev/null > '%s' 2> '%s'", command,
             scratch_path("stdout").text, scratch_path("stderr").text);

    const int status = system(redirected); // NOLINT(cert-env33-c): a user's shell is what is being tested
    result.code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    read_capture("stdout", result.out);
    read_capture("stderr", result.err);
    return &result;
}
