#include "tests/support/testing.h"

#include "cli/commands.h"
#include "sys/version.h"

TEST(a_mistyped_command_or_flag_names_the_nearest)
{
    assert_contains(run_shell("$LUFT hnit")->err, "'hint'");
    assert_contains(run_shell("$LUFT hint --dpeth 3")->err, "--depth?");
}

TEST(a_flag_must_be_spelled_out_and_have_a_fitting_value)
{
    assert_contains(run_shell("$LUFT hint --dep 3")->err, "no flag '--dep'");
    assert_contains(run_shell("$LUFT hint --depth")->err, "--depth needs a value");
    assert_contains(run_shell("$LUFT hint --threads 0")->err, "from 1 to");
    assert_contains(run_shell("$LUFT hint --time=1s")->err, "not '1s'");
    assert_contains(run_shell("$LUFT hint --variant atomic")->err, "chess|chess960");
}

TEST(every_command_has_help_with_an_example)
{
    for (const Command *const *command = LUFT_PROGRAM.commands; *command != NULL; command++) {
        assert_contains(run_shell("$LUFT help %s", (*command)->name)->out, "Examples:\n  luft ");
        assert_contains(run_shell("$LUFT --help")->out, (*command)->name);
    }
    assert_string_equal(run_shell("$LUFT --version")->out, "luft " LUFT_VERSION "\n");
}

RUN_TESTS(cmocka_unit_test(a_mistyped_command_or_flag_names_the_nearest),
          cmocka_unit_test(a_flag_must_be_spelled_out_and_have_a_fitting_value),
          cmocka_unit_test(every_command_has_help_with_an_example))
