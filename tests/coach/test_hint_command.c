#include "tests/support/testing.h"

#include <string.h>

#define FORK "r3k3/5ppp/8/3N4/8/8/5PPP/4K3 w"

TEST(hint_and_uci_give_the_same_reason)
{
    assert_contains(
        run_shell("\"$LUFT\" hint '" FORK "' --nodes 5000 --json")->out,
        "{\"kind\": \"fork\", \"text\": \"The knight on c7 forks the king on e8 and the rook on a8.\"");
    assert_contains(run_shell("printf 'position fen " FORK "\\nhint nodes 5000\\n' | \"$LUFT\"")->out,
                    "info string The knight on c7 forks the king on e8 and the rook on a8.");
}

TEST(a_nudge_names_the_piece_and_not_its_move)
{
    const char *const forms[] = {"", "--json", "--quiet"};

    for (int i = 0; i < COUNT_OF(forms); i++) {
        const ShellResult *result = run_shell("\"$LUFT\" hint '" FORK "' --nodes 5000 --nudge %s", forms[i]);

        assert_contains(result->out, "d5");
        assert_null(strstr(result->out, "c7"));
        assert_null(strstr(result->out, "[.]"));
    }
}

TEST(a_finished_game_gets_no_nudge)
{
    assert_contains(run_shell("\"$LUFT\" hint --moves 'f3 e5 g4 Qh4' --nudge --json")->out, "\"move\": null");
}

RUN_TESTS(cmocka_unit_test(hint_and_uci_give_the_same_reason),
          cmocka_unit_test(a_nudge_names_the_piece_and_not_its_move),
          cmocka_unit_test(a_finished_game_gets_no_nudge))
