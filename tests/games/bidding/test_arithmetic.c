#include "tests/games/bidding/support.h"

#include "games/bidding/need.h"

enum { NEVER = 402 };

/* Wealth is twice the points, and one more with the star. */
static Need need_of_wealth(int wealth)
{
    return (Need){(wealth + 1) / 2, wealth / 2};
}

static void assert_need(Need need, Need expected)
{
    assert_int_equal(need.without_star, expected.without_star);
    assert_int_equal(need.with_star, expected.with_star);
}

/* The auction written out again, so that the brute force shares no code with what it checks. */
static bool bid_holds(Stakes stakes, int points, bool star, int bid, bool attached)
{
    for (int reply = 0; reply <= 200 - points; reply++) {
        for (int reply_attached = 0; reply_attached <= !star; reply_attached++) {
            const bool wins = bid != reply ? bid > reply : attached || (!star && !reply_attached);
            const Need need = wins ? stakes.after_winning : stakes.after_losing;
            const bool star_after = wins ? star && !attached : star || reply_attached;

            if ((wins ? points - bid : points + reply) < (star_after ? need.with_star : need.without_star))
                return false;
        }
    }
    return true;
}

static bool some_bid_holds(Stakes stakes, int points, bool star)
{
    for (int bid = 0; bid <= points; bid++) {
        if (bid_holds(stakes, points, star, bid, false) ||
            (star && bid_holds(stakes, points, star, bid, true)))
            return true;
    }
    return false;
}

static void assert_is_least_that_holds(Stakes stakes, int points, bool star)
{
    assert_in_range(points, 0, NEVER_ENOUGH);
    assert_true(points == NEVER_ENOUGH || some_bid_holds(stakes, points, star));
    assert_false(points > 0 && some_bid_holds(stakes, points - 1, star));
}

/* Mostly on the one scale of wealth, and sometimes with the star worth more. */
static Need random_need(Rng *rng)
{
    Need need =
        need_of_wealth(rng_below(rng, 8) == 0 ? NEVER * rng_below(rng, 2) : rng_below(rng, NEVER + 1));

    if (rng_below(rng, 4) == 0)
        need.with_star = rng_below(rng, need.with_star + 1);
    return need;
}

static Stakes random_stakes(Rng *rng)
{
    const Need after_winning = random_need(rng);

    return (Stakes){after_winning, random_need(rng)};
}

TEST(the_need_before_an_auction_matches_a_brute_force_of_every_pair_of_bids)
{
    Rng rng = rng_seeded(1);

    for (int i = 0; i < 4000; i++) {
        const Stakes stakes = random_stakes(&rng);
        const Need need = need_before_auction(stakes);

        assert_is_least_that_holds(stakes, need.without_star, false);
        assert_is_least_that_holds(stakes, need.with_star, true);
    }
}

TEST(a_bid_secures_just_when_the_brute_force_says_so)
{
    Rng rng = rng_seeded(2);

    for (int i = 0; i < 20000; i++) {
        const Stakes stakes = random_stakes(&rng);
        const int points = rng_below(&rng, 201);
        const bool star = rng_below(&rng, 2);
        const int offered = rng_below(&rng, points + 1);
        const Bid bid = {offered, star && rng_below(&rng, 2)};

        assert_int_equal(bid_secures(stakes, purses_of(points, star ? WHITE : BLACK), WHITE, bid),
                         bid_holds(stakes, points, star, bid.points, bid.star));
    }
}

TEST(whoever_is_short_of_the_need_can_be_thwarted)
{
    Rng rng = rng_seeded(3);

    for (int i = 0; i < 2000; i++) {
        const int if_won = rng_below(&rng, NEVER + 1);
        const Stakes stakes = {need_of_wealth(if_won), need_of_wealth(rng_below(&rng, NEVER + 1))};
        const Purses purses = purses_of(rng_below(&rng, 201), (Color)(i % 2));
        bool thwarted = false;
        BidList bids;

        bids_allowed(purses, BLACK, &bids);
        for (int k = 0; k < bids.count && !thwarted; k++)
            thwarted = bid_thwarts(stakes, purses, BLACK, bids.bids[k]);
        assert_int_equal(thwarted, !need_is_met(need_before_auction(stakes), purses, WHITE));
    }
}

TEST(where_moving_is_no_burden_the_need_follows_the_formula_on_wealth)
{
    for (int a = 0; a <= NEVER; a++) {
        for (int b = a; b <= NEVER; b++) {
            const int s = a / 2 + b / 2;
            const int e = s % 2 == 0 && a % 2 == 0 ? 0 : s % 2 == 1 && a % 2 == 1 ? 2 : 1;

            assert_need(need_before_auction((Stakes){need_of_wealth(a), need_of_wealth(b)}),
                        need_of_wealth(2 * (s / 2) + e));
        }
    }
}

TEST(a_run_of_auctions_takes_100_with_the_star_then_151_176_188_with_the_star_and_195)
{
    const int wealths[] = {2 * 100 + 1, 2 * 151, 2 * 176, 2 * 188 + 1, 2 * 195};
    Need need = NEED_NOTHING;

    for (int i = 0; i < COUNT_OF(wealths); i++) {
        need = need_before_auction((Stakes){need, NEED_TOO_MUCH});
        assert_need(need, need_of_wealth(wealths[i]));
    }
}

TEST(the_covering_bid_is_the_lowest_that_cannot_be_beaten)
{
    assert_string_equal(bid_text(bid_covering(purses_of(130, WHITE), WHITE)).text, "70*");
    assert_string_equal(bid_text(bid_covering(purses_of(130, BLACK), WHITE)).text, "71");
    assert_string_equal(bid_text(bid_covering(purses_of(100, BLACK), WHITE)).text, "100");
    assert_string_equal(bid_text(bid_covering(purses_of(130, BLACK), BLACK)).text, "70*");
}
RUN_TESTS(cmocka_unit_test(the_need_before_an_auction_matches_a_brute_force_of_every_pair_of_bids),
          cmocka_unit_test(a_bid_secures_just_when_the_brute_force_says_so),
          cmocka_unit_test(whoever_is_short_of_the_need_can_be_thwarted),
          cmocka_unit_test(where_moving_is_no_burden_the_need_follows_the_formula_on_wealth),
          cmocka_unit_test(a_run_of_auctions_takes_100_with_the_star_then_151_176_188_with_the_star_and_195),
          cmocka_unit_test(the_covering_bid_is_the_lowest_that_cannot_be_beaten))
