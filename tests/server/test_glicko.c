#include "tests/support/testing.h"

#include <math.h>

#include "server/people/glicko.h"

/* The paper rounds as it goes, and gives 1464.06, 151.52 and 0.05999. */
TEST(the_worked_example_in_glickmans_paper)
{
    const GlickoResult results[] = {{{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    const Glicko after = glicko_update((Glicko){1500, 200, 0.06}, results, 3);

    assert_true(fabs(after.rating - 1464.06) < 0.01);
    assert_true(fabs(after.deviation - 151.52) < 0.01);
    assert_true(fabs(after.volatility - 0.05999) < 0.00001);
}

TEST(rest_widens_the_deviation_up_to_a_newcomers)
{
    const Glicko player = {1800, 200, 0.06};

    assert_true(fabs(glicko_rest(player, 1).deviation - 200.27) < 0.01);
    assert_true(glicko_rest(player, 10000).deviation == 350);
}

RUN_TESTS(cmocka_unit_test(the_worked_example_in_glickmans_paper),
          cmocka_unit_test(rest_widens_the_deviation_up_to_a_newcomers))
