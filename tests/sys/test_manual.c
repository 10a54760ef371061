#include <string.h>

#include "cli/commands.h"
#include "tests/support/testing.h"

/* `line` is split into words as bash would; the cursor is at the end of the last one. */
static const char *completions(const char *line)
{
    return run_shell("bash -c 'eval \"$(\"$LUFT\" describe bash)\"; COMP_WORDS=(luft %s); "
                     "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _luft; echo \"${COMPREPLY[*]}\"'",
                     line)
        ->out;
}

TEST(manual_has_every_command_and_flag)
{
    const char *manual = run_shell("\"$LUFT\" describe man | tr -d '\\\\'")->out;
    char text[128];

    for (const Command *const *command = LUFT_PROGRAM.commands; *command != NULL; command++) {
        snprintf(text, sizeof text, "\n.SS \"luft %s", (*command)->name);
        assert_contains(manual, text);

        const char *section = strstr(manual, text);
        for (int i = 0; (*command)->flags[i] != NULL; i++) {
            snprintf(text, sizeof text, "\nfB--%sfR", (*command)->flags[i]->name);
            assert_contains(section, text);
        }
    }
}

TEST(bash_completes_commands_flags_and_their_values)
{
    assert_string_equal(completions("mov"), "moves\n");
    assert_string_equal(completions("help mov"), "moves\n");
    assert_string_equal(completions("--ver"), "--version\n");
    assert_string_equal(completions("moves --js"), "--json\n");
    assert_string_equal(completions("moves --variant che"), "chess chess960\n");
    assert_string_equal(completions("moves --variant = fut"), "futchess\n");
    assert_string_equal(completions("describe \"\""), "man bash\n");
}
RUN_TESTS(cmocka_unit_test(manual_has_every_command_and_flag),
          cmocka_unit_test(bash_completes_commands_flags_and_their_values))
