/* cmocka, and helpers that tests in several folders share. Tests run from the project's root. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "movegen/game_record.h"
#include "sys/files.h"
#include "sys/rng.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* The `main` of a test program; its arguments are cmocka_unit_test(name) entries. */
#define RUN_TESTS(...)                                                                                       \
    int main(void)                                                                                           \
    {                                                                                                        \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                     \
        movegen_init();                                                                                      \
        return cmocka_run_group_tests(tests, NULL, NULL) != 0;                                               \
    }

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* Both fail the test if the text is wrong. */
Position position_from(const char *fen);
Move move_in(const Position *position, const char *text);

/* `fen` may be NULL for the start. The caller frees the history. */
GameRecord game_record_from(const char *fen, const char *moves);

/* NO_MOVE if there is none. */
Move random_move(const Position *position, Rng *rng);

typedef struct {
    char text[PATH_SIZE];
} Path;

/* A path in a folder that is removed when the test program ends. */
Path scratch_path(const char *name);
Path scratch_file(const char *name, const void *data, size_t size);

enum { CAPTURE_SIZE = 1 << 18 };

typedef struct {
    int code;
    char out[CAPTURE_SIZE];
    char err[CAPTURE_SIZE];
} ShellResult;

/* Runs a shell command in which "$LUFT" and "$LUFT_TRAIN" are the programs under test, and LUFT_HOME is a
 * scratch folder. The result lasts until the next call. */
const ShellResult *run_shell(const char *format, ...) PRINTF_LIKE(1, 2);
