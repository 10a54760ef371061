#include "tests/games/bidding/support.h"

#include <stdio.h>

#include "games/bidding/advice.h"

#define SKIRMISH "r3k3/1p3n2/8/8/8/8/2B2P2/3QK3 -"

static BiddingBot bot_named(const char *name, uint64_t seed)
{
    Error error;
    BiddingBot bot;

    assert_true(bidding_bot_begin(&bot, bidding_level_named(name, &error), seed));
    return bot;
}

/* Hard with none of its budget to spare, so that only what is certain is tested. */
static BiddingBot hurried_hard(void)
{
    BiddingBot bot = bot_named("hard", 1);

    bot.search.nodes = 1;
    bot.level.proof.nodes = 0;
    return bot;
}

static BidText bid_of(const char *name, const char *position, Color bidder)
{
    const BiddingGame game = game_after(position, "");
    BiddingBot bot = bot_named(name, 1);
    const Bid bid = bidding_bot_bid(&bot, &game, bidder).bid;

    bidding_bot_end(&bot);
    return bid_text(bid);
}

/* What follows is a minimax with no pruning, through the game's own moves. */
static Need plain_need(const BiddingGame *game, Color attacker, int depth);

static Need plain_need_after(const BiddingGame *game, Color mover, Color attacker, int depth)
{
    Need need = mover == attacker ? NEED_TOO_MUCH : NEED_NOTHING;
    MoveList moves;

    bidding_moves(&game->position, mover, &moves);
    for (int i = 0; i < moves.count; i++) {
        BiddingGame next;

        if (depth == 1 && !bidding_takes_king(&game->position, moves.moves[i])) {
            need = mover == attacker ? need : NEED_TOO_MUCH;
            continue;
        }
        next = *game;
        bidding_award(&next, mover);
        bidding_play(&next, moves.moves[i]);
        need = (mover == attacker ? need_lesser : need_greater)(need, plain_need(&next, attacker, depth - 1));
    }
    return need;
}

static Stakes plain_stakes(const BiddingGame *game, Color attacker, int depth)
{
    return (Stakes){plain_need_after(game, attacker, attacker, depth),
                    plain_need_after(game, opponent_of(attacker), attacker, depth)};
}

static Need plain_need(const BiddingGame *game, Color attacker, int depth)
{
    if (game->phase == PHASE_OVER)
        return game->status == BIDDING_KING_CAPTURED && game->mover == attacker ? NEED_NOTHING
                                                                                : NEED_TOO_MUCH;
    if (depth == 0)
        return NEED_TOO_MUCH;
    return game->phase == PHASE_AUCTION ? need_before_auction(plain_stakes(game, attacker, depth))
                                        : plain_need_after(game, game->mover, attacker, depth);
}

static int quickest_capture(const BiddingGame *game, Color attacker)
{
    for (int depth = 1; depth <= 3; depth++) {
        if (need_is_met(plain_need(game, attacker, depth), game->purses, attacker))
            return depth;
    }
    return 0;
}

/* An auction in which White has a capture within three moves, and the least purse for it plus `spare`. */
static BiddingGame auction_on_the_brink(int spare, Rng *rng)
{
    for (;;) {
        BiddingGame game = random_auction(rng_below(rng, 4) == 0 ? NULL : SKIRMISH, 16, rng);
        const Need need = plain_need(&game, WHITE, 3);
        const int least = game.purses.star == WHITE ? need.with_star : need.without_star;

        game.purses = purses_of(least + spare, game.purses.star);
        if (least != NEVER_ENOUGH && least + spare >= 0 && least + spare <= ALL_POINTS)
            return game;
    }
}

TEST(hard_never_misses_a_capture_within_three_moves_and_takes_the_quickest)
{
    BiddingBot bot = hurried_hard();
    Rng rng = rng_seeded(1);

    for (int i = 0; i < 60; i++) {
        BiddingGame game = auction_on_the_brink(i % 2 == 0 ? 0 : i, &rng);
        const int depth = quickest_capture(&game, WHITE);
        const Decision decision = bidding_bot_bid(&bot, &game, WHITE);

        assert_int_equal(decision.proof.wins_within, depth);
        assert_true(bid_secures(plain_stakes(&game, WHITE, depth), game.purses, WHITE, decision.bid));
        if (bid_height(decision.bid) == 0 && game.purses.star == WHITE)
            continue; /* such a bid cannot win */
        game.purses = auction_paid(game.purses, WHITE, decision.bid);
        bidding_award(&game, WHITE);
        bidding_play(&game, bidding_bot_move(&bot, &game).move);
        assert_true(need_is_met(plain_need(&game, WHITE, depth - 1), game.purses, WHITE));
    }
    bidding_bot_end(&bot);
}

TEST(hard_never_underbids_against_a_capture_that_it_can_afford_to_stop)
{
    BiddingBot bot = hurried_hard();
    Rng rng = rng_seeded(2);

    for (int i = 0; i < 60; i++) {
        BiddingGame game = auction_on_the_brink(i % 2 == 0 ? -1 : -i, &rng);
        const Decision decision = bidding_bot_bid(&bot, &game, BLACK);

        assert_int_equal(decision.proof.loses_within, 0);
        assert_true(bid_thwarts(plain_stakes(&game, WHITE, 3), game.purses, BLACK, decision.bid));
        if (bid_height(decision.bid) == 0 && game.purses.star == BLACK)
            continue;
        game.purses = auction_paid(game.purses, BLACK, decision.bid);
        bidding_award(&game, BLACK);
        bidding_play(&game, bidding_bot_move(&bot, &game).move);
        assert_false(need_is_met(plain_need(&game, WHITE, 2), game.purses, WHITE));
    }
    bidding_bot_end(&bot);
}

static int proof_from_the_start(const char *purses)
{
    char text[128];
    BidList bids;

    snprintf(text, sizeof text, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR - KQkq - 0 1 %s", purses);

    const BiddingGame game = game_after(text, "");
    return forced_bids(&game, WHITE, (ProofLimits){.sure_depth = 4}, &bids).wins_within;
}

TEST(from_the_start_the_king_is_four_moves_away)
{
    assert_int_equal(proof_from_the_start("188 w"), 4);
    assert_int_equal(proof_from_the_start("170 w"), 0);
}

TEST(a_mate_needs_only_one_auction)
{
    assert_string_equal(bid_of("hard", "6k1/5ppp/8/8/8/8/8/R3K3 - - - 0 1 101 b", WHITE).text, "100");
}

TEST(every_level_covers_a_check_and_takes_the_king)
{
    const char *const levels[] = {"easy", "medium", "hard"};

    for (int i = 0; i < COUNT_OF(levels); i++) {
        const BiddingGame won = game_after("4k3/8/8/8/8/8/8/4R1K1 w", "");
        BiddingBot bot = bot_named(levels[i], 1);

        assert_string_equal(bid_of(levels[i], "4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 100 w", WHITE).text, "100*");
        assert_string_equal(bid_of(levels[i], "4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 40 w", BLACK).text, "41");
        assert_int_equal(bidding_bot_move(&bot, &won).move, move_of(E1, E8, MOVE_NORMAL));
        bidding_bot_end(&bot);
    }
}

TEST(the_baselines_bid_seven_or_a_fifth_until_a_king_is_in_check)
{
    assert_string_equal(bid_of("seven", "4k3/8/8/8/8/8/8/R5K1 - - - 0 1 60 w", WHITE).text, "7");
    assert_string_equal(bid_of("seven", "4k3/8/8/8/8/8/8/R5K1 - - - 0 1 3 w", WHITE).text, "3");
    assert_string_equal(bid_of("share", "4k3/8/8/8/8/8/8/R5K1 - - - 0 1 60 w", BLACK).text, "28");
    assert_string_equal(bid_of("seven", "4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 60 w", WHITE).text, "60*");
    assert_string_equal(bid_of("share", "4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 60 w", BLACK).text, "140");
}

TEST(a_move_is_worth_its_richman_price_to_a_side_that_has_just_enough)
{
    assert_float_equal(bidding_worth_of_move(0.6, 0.4, 100), 20, 1e-4);
    assert_float_equal(bidding_worth_of_move(0.9, 0.7, 40), 20, 1e-4);
    assert_float_equal(bidding_worth_of_move(1, 0.5, 130), 70, 1e-4);
    assert_float_equal(bidding_worth_of_move(0.4, 0.6, 100), 0, 1e-4);
}

TEST(hard_varies_its_bids)
{
    const BiddingGame game = game_after(NULL, "");
    BiddingBot bot = hurried_hard();
    const int first = bid_height(bidding_bot_bid(&bot, &game, WHITE).bid);
    bool varied = false;

    for (int i = 0; i < 20; i++)
        varied |= bid_height(bidding_bot_bid(&bot, &game, WHITE).bid) != first;
    assert_true(varied);
    bidding_bot_end(&bot);
}

TEST(a_bot_takes_a_draw_only_when_it_is_losing)
{
    const BiddingGame poor = game_after(NULL, "80 0 a3");
    const BiddingGame bare = game_after("4k3/8/8/8/8/8/8/1N2K3 - - - 0 1 0 w", "");

    assert_true(bidding_bot_wants_draw(&poor, WHITE));
    assert_false(bidding_bot_wants_draw(&poor, BLACK));
    assert_true(bidding_bot_wants_draw(&bare, BLACK));
}
RUN_TESTS(cmocka_unit_test(hard_never_misses_a_capture_within_three_moves_and_takes_the_quickest),
          cmocka_unit_test(hard_never_underbids_against_a_capture_that_it_can_afford_to_stop),
          cmocka_unit_test(from_the_start_the_king_is_four_moves_away),
          cmocka_unit_test(a_mate_needs_only_one_auction),
          cmocka_unit_test(every_level_covers_a_check_and_takes_the_king),
          cmocka_unit_test(the_baselines_bid_seven_or_a_fifth_until_a_king_is_in_check),
          cmocka_unit_test(a_move_is_worth_its_richman_price_to_a_side_that_has_just_enough),
          cmocka_unit_test(hard_varies_its_bids), cmocka_unit_test(a_bot_takes_a_draw_only_when_it_is_losing))
