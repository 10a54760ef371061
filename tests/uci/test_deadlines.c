/* Time limits, on a clock that moves by a millisecond each time that it is read. */
#include "tests/support/testing.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "uci/uci.h"

static _Atomic Milliseconds now;

static Milliseconds ticking_clock(void)
{
    return ++now;
}

/* From before the command is read until after its answer. */
static Milliseconds time_taken(const char *commands)
{
    char *output = NULL;
    size_t size;
    const UciSetup setup = {.input = fmemopen((void *)commands, strlen(commands), "r"),
                            .output = open_memstream(&output, &size),
                            .clock = ticking_clock};
    Error error;

    now = 0;
    assert_true(uci_run(&setup, &error));
    fclose(setup.input);
    fclose(setup.output);
    assert_contains(output, "bestmove");
    free(output);
    return now;
}

TEST(movetime_is_mostly_used_and_never_passed)
{
    assert_in_range(time_taken("go movetime 100"), 80, 99);
}

TEST(an_increment_is_not_spent_before_it_is_received)
{
    assert_in_range(time_taken("go wtime 40 btime 40 winc 5000 binc 5000"), 1, 39);
}

TEST(the_last_move_before_the_time_control_leaves_a_margin)
{
    assert_in_range(time_taken("go wtime 150 btime 150 movestogo 1"), 30, 149);
}

TEST(only_the_movers_clock_counts)
{
    assert_in_range(time_taken("position startpos moves e2e4\ngo wtime 900000 winc 9000 btime 60"), 1, 59);
}

TEST(the_tighter_of_two_limits_holds)
{
    assert_in_range(time_taken("go movetime 5000 wtime 60 btime 60"), 1, 59);
    assert_in_range(time_taken("go movetime 60 wtime 900000 btime 900000"), 1, 59);
}

TEST(move_overhead_is_kept_back)
{
    assert_in_range(time_taken("setoption name Move Overhead value 200\ngo wtime 250 btime 250 movestogo 1"),
                    1, 50);
}

TEST(the_clock_holds_after_ponderhit)
{
    assert_in_range(time_taken("go ponder wtime 100 btime 100 winc 5000\nponderhit"), 1, 99);
}
RUN_TESTS(cmocka_unit_test(movetime_is_mostly_used_and_never_passed),
          cmocka_unit_test(an_increment_is_not_spent_before_it_is_received),
          cmocka_unit_test(the_last_move_before_the_time_control_leaves_a_margin),
          cmocka_unit_test(only_the_movers_clock_counts), cmocka_unit_test(the_tighter_of_two_limits_holds),
          cmocka_unit_test(move_overhead_is_kept_back), cmocka_unit_test(the_clock_holds_after_ponderhit))
