/* No command loses a file: not its input, not one of another kind, and not its own output. */
#include "tests/support/testing.h"

#include <stdio.h>

/* Runs in a fresh folder that holds one game in games.txt. */
static const ShellResult *in_folder(const char *script)
{
    return run_shell("luft=$(realpath \"$LUFT\"); train=$(realpath \"$LUFT_TRAIN\"); tests=$PWD/tests; "
                     "cd \"$(mktemp -d '%s')\" && echo '1. e4 e5 1-0' > games.txt && { %s; }",
                     scratch_path("caseXXXXXX").text, script);
}

static void assert_refused(const char *script, const char *cause)
{
    char checked[1024];

    snprintf(checked, sizeof checked, "%s; echo \"exit $?\"; cat games.txt", script);

    const ShellResult *result = in_folder(checked);
    assert_contains(result->err, cause);
    assert_contains(result->out, "exit 2\n1. e4 e5 1-0\n");
}

TEST(a_failed_write_to_standard_output_is_exit_2)
{
    static const char *const COMMANDS[] = {"review games.txt --depth 1", "moves", "--help", "< uci"};

    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        char script[256];

        /* The limit on a file's size fails the write as a full disk would. */
        snprintf(script, sizeof script,
                 "echo uci > uci; head -c 4096 /dev/zero > out; (ulimit -f 4; trap '' XFSZ; $luft %s >> out)",
                 COMMANDS[i]);
        assert_refused(script, "cannot write the output");
    }
}

TEST(an_output_never_replaces_its_input_under_any_name)
{
    assert_refused("$luft review games.txt --html ./games.txt", "would overwrite the input");
    assert_refused("$luft review - --html games.txt < games.txt", "would overwrite the input");
    assert_refused("ln -s games.txt a.bin; $luft book build games.txt --output a.bin",
                   "would overwrite the input");
    assert_refused("ln games.txt a.bin; $luft book build games.txt --output a.bin",
                   "would overwrite the input");
    assert_refused("$train train games.txt --output ./games.txt", "would overwrite the input");
    assert_refused("$luft review games.txt >> games.txt", "also where the output goes");
    assert_refused("$luft review games.txt --html a.html > a.html", "standard output");
}

TEST(an_output_replaces_only_a_file_of_its_own_kind)
{
    assert_refused("cp games.txt b; $luft review b --html games.txt", "not a web page");
    assert_refused("cp games.txt b; $luft book build b --output games.txt", "not a Polyglot book");
    assert_refused("printf 'sixteen letters.' > b; $luft book build games.txt --output b",
                   "not a Polyglot book");
    assert_refused("$train train $tests/train/version-1.games --output games.txt", "not a network");
    assert_refused("$luft tune --variant bidding --output games.txt", "not a file of weights");
    assert_int_equal(in_folder("touch a b; for run in 1 2; do $luft book build games.txt --output a && "
                               "$luft review games.txt --depth 1 --html b || exit 1; done")
                         ->code,
                     0);
}

TEST(an_output_goes_through_a_link_or_pipe_and_keeps_its_mode)
{
    assert_string_equal(
        in_folder(
            "build() { $luft book build games.txt --output $1 > log; }; mkdir d; ln -s ../real d/link; "
            "build d/link; chmod 600 real; build d/link; mkfifo pipe; cat pipe > piped & build pipe; wait; "
            "cmp real piped && test -L d/link && test -p pipe && ls -l real | cut -c 1-10")
            ->out,
        "-rw-------\n");
}

TEST(a_signal_or_a_closed_pipe_leaves_no_half_written_file)
{
    assert_string_equal(
        in_folder("$luft review games.txt --time 60000 --html a.html & "
                  "until [ -n \"$(ls | grep part)\" ]; do sleep 0.05; done; kill $!; wait $!; echo $?; ls")
            ->out,
        "143\ngames.txt\n");
    assert_string_equal(in_folder("{ until [ -e closed ]; do sleep 0.05; done; "
                                  "$luft review games.txt --depth 1 --html a.html; } | "
                                  "{ exec <&-; touch closed; }; ls | grep -c part")
                            ->out,
                        "0\n");
}

static bool save_replaces(const char *preparation)
{
    char script[512];

    snprintf(
        script, sizeof script,
        "play() { printf \"$1\" | $luft play --two-players --save a.pgn; }; play 'e4\\nresign\\ny\\n'; %s; "
        "cp a.pgn before; play 'd4\\n'; cmp -s a.pgn before",
        preparation);
    return in_folder(script)->code != 0;
}

TEST(a_copy_is_replaced_only_while_it_is_as_luft_left_it)
{
    assert_true(save_replaces("true"));
    assert_false(save_replaces("sed -i 's/e4/e4 {my coach says so}/' a.pgn"));
    assert_false(save_replaces("sed -i 's/\"White\"/\"My name\"/' a.pgn"));
    assert_false(save_replaces("echo '1. c4 *' >> a.pgn"));
    assert_false(save_replaces("$luft review a.pgn --depth 1 > b; mv b a.pgn"));
}

TEST(a_copy_from_version_1_is_replaced_unless_it_has_notes)
{
    assert_true(save_replaces("cp $tests/cli/store/copy-version-1.pgn a.pgn"));
    assert_false(save_replaces(
        "sed 's/resignation/resignation, too soon/' $tests/cli/store/copy-version-1.pgn > a.pgn"));
    assert_false(save_replaces("sed 's/e4/e4!/' $tests/cli/store/copy-version-1.pgn > a.pgn"));
}

RUN_TESTS(cmocka_unit_test(a_failed_write_to_standard_output_is_exit_2),
          cmocka_unit_test(an_output_never_replaces_its_input_under_any_name),
          cmocka_unit_test(an_output_replaces_only_a_file_of_its_own_kind),
          cmocka_unit_test(an_output_goes_through_a_link_or_pipe_and_keeps_its_mode),
          cmocka_unit_test(a_signal_or_a_closed_pipe_leaves_no_half_written_file),
          cmocka_unit_test(a_copy_is_replaced_only_while_it_is_as_luft_left_it),
          cmocka_unit_test(a_copy_from_version_1_is_replaced_unless_it_has_notes))
