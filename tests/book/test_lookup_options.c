#include <string.h>

#include "book/fathom.h"
#include "tests/support/made_tables.h"

static const char QUEEN_ENDING[] = "8/8/8/3k4/8/8/8/KQ6 w - - 0 1";

/* A book whose only move is 1. g4. */
static Path odd_book(void)
{
    const uint8_t entry[] = {0x46, 0x3b, 0x96, 0x18, 0x16, 0x91, 0xfc, 0x9c, 0x03, 0x9e, 0, 1, 0, 0, 0, 0};

    return scratch_file("un livre d\xc3\xa9mod\xc3\xa9.bin", entry, sizeof entry);
}

static Path tables(const char *name)
{
    Error error;

    if (!fathom_is_present(&error))
        skip();
    return made_tables_folder(name, true);
}

/* The commands are separated by bars, and follow the setting of one option. */
static const char *answer_to(const char *option, const char *value, const char *commands)
{
    const ShellResult *result =
        run_shell("echo 'setoption name %s value %s|%s' | tr '|' '\\n' | \"$LUFT\"", option, value, commands);

    assert_int_equal(result->code, 0);
    assert_string_equal(result->err, "");
    return result->out;
}

TEST(a_book_is_played_only_with_own_book)
{
    const char *out =
        answer_to("BookFile", odd_book().text, "setoption name OwnBook value true|go wtime 9000 btime 9000");

    assert_contains(out, " pv g2g4");
    assert_contains(out, "bestmove g2g4");
    assert_null(strstr(answer_to("BookFile", odd_book().text, "go depth 4"), "bestmove g2g4"));
}

TEST(a_book_move_is_held_until_stop)
{
    const char *out =
        run_shell("(echo 'setoption name BookFile value %s'; echo 'setoption name OwnBook value true'; "
                  "echo 'go infinite'; sleep 0.2; echo isready; echo stop) | \"$LUFT\"",
                  odd_book().text)
            ->out;

    assert_contains(out, "readyok");
    assert_contains(strstr(out, "readyok"), "bestmove g2g4");
}

TEST(play_goes_on_after_a_wrong_book_or_table_path)
{
    const char *out = answer_to("BookFile", "Makefile", "setoption name SyzygyPath value nowhere|go depth 1");

    assert_contains(out, "info string ERROR: 'Makefile' is not a Polyglot book");
    assert_contains(strchr(out, '\n'), "info string ERROR: ");
    assert_contains(out, "bestmove ");
}

TEST(a_table_draw_is_certain)
{
    const char *out = answer_to(
        "SyzygyPath", tables("draw").text,
        "setoption name UCI_ShowWDL value true|position fen 8/8/8/3k4/8/8/8/KQ6 w - - 99 90|go depth 1");

    assert_contains(out, "score cp 0 wdl 0 1000 0 ");
    assert_contains(out, " tbhits 22 ");
}

TEST(the_probe_limit_or_an_empty_path_turns_tables_off)
{
    const Path folder = tables("off");
    const char *const ways[] = {"SyzygyProbeLimit value 2", "SyzygyPath value <empty>"};

    for (int i = 0; i < COUNT_OF(ways); i++) {
        char commands[256];

        snprintf(commands, sizeof commands, "setoption name %s|position fen %s|go depth 1", ways[i],
                 QUEEN_ENDING);
        assert_contains(answer_to("SyzygyPath", folder.text, commands), " tbhits 0 ");
    }
}

TEST(hint_takes_a_book_and_tables)
{
    assert_string_equal(run_shell("\"$LUFT\" hint --quiet --book '%s'", odd_book().text)->out, "g2g4\n");
    assert_int_equal(run_shell("\"$LUFT\" hint --book Makefile")->code, 2);
    assert_int_equal(run_shell("\"$LUFT\" hint --syzygy nowhere")->code, 2);
    assert_contains(
        run_shell("\"$LUFT\" hint '%s' --depth 2 --json --syzygy '%s'", QUEEN_ENDING, tables("hint").text)
            ->out,
        "{\"cp\": 19999}");
}
RUN_TESTS(cmocka_unit_test(a_book_is_played_only_with_own_book),
          cmocka_unit_test(a_book_move_is_held_until_stop),
          cmocka_unit_test(play_goes_on_after_a_wrong_book_or_table_path),
          cmocka_unit_test(a_table_draw_is_certain),
          cmocka_unit_test(the_probe_limit_or_an_empty_path_turns_tables_off),
          cmocka_unit_test(hint_takes_a_book_and_tables))
