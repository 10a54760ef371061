#include "tests/games/bidding/support.h"

#define ROOK_CHECKS "4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 100 w"
#define KNIGHTS "1n2k3/8/8/8/8/8/8/1N2K3 - - - 0 1 100 w"

static void assert_text(BiddingGame game, const char *expected)
{
    assert_string_equal(bidding_text_of(&game).text, expected);
}

static void assert_auction(const char *bids, Color winner, int white_points, Color star)
{
    const BiddingGame game = game_after(NULL, bids);

    assert_int_equal(game.phase, PHASE_BOUGHT_MOVE);
    assert_int_equal(game.mover, winner);
    assert_int_equal(game.purses.points[WHITE], white_points);
    assert_int_equal(game.purses.points[BLACK], 200 - white_points);
    assert_int_equal(game.purses.star, star);
}

static const char *bid_refusal(Color bidder, const char *text)
{
    const BiddingGame game = game_after(NULL, "20 0 e4");
    Verdict verdict;
    Bid bid;

    return bidding_read_bid(&game, bidder, text, &bid, &verdict) ? "allowed" : verdict.refusal;
}

static const char *move_refusal(BiddingGame game, const char *text)
{
    Verdict verdict;
    Move move;

    return bidding_read_move(&game, text, &move, &verdict) ? "allowed" : verdict.refusal;
}

static void assert_bad_position(const char *text, const char *cause)
{
    BiddingGame game;
    Error error;

    assert_false(bidding_parse(text, &game, &error));
    assert_contains(error.cause, cause);
}

TEST(each_side_starts_with_100_points_and_white_with_the_star)
{
    assert_text(game_after(NULL, ""), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR - KQkq - 0 1 100 w");
}

TEST(a_bid_is_a_whole_number_from_nothing_to_the_purse)
{
    assert_string_equal(bid_refusal(WHITE, "0"), "allowed");
    assert_string_equal(bid_refusal(WHITE, "80"), "allowed");
    assert_string_equal(bid_refusal(BLACK, " bid 120 "), "allowed");
    assert_string_equal(bid_refusal(WHITE, "81"), "bid-out-of-range");
    assert_string_equal(bid_refusal(WHITE, "-1"), "bid-out-of-range");
    assert_string_equal(bid_refusal(WHITE, "99999999999999999999999"), "bid-out-of-range");
    assert_string_equal(bid_refusal(WHITE, "1.5"), "unreadable");
    assert_string_equal(bid_refusal(WHITE, "1 5"), "unreadable");
    assert_string_equal(bid_refusal(WHITE, "*"), "unreadable");
    assert_string_equal(bid_refusal(WHITE, ""), "unreadable");
    assert_string_equal(bid_refusal(WHITE, "Nf3"), "bid-first");
}

TEST(only_its_holder_may_attach_the_star)
{
    assert_string_equal(bid_refusal(WHITE, "12*"), "allowed");
    assert_string_equal(bid_refusal(WHITE, "12 *"), "allowed");
    assert_string_equal(bid_refusal(BLACK, "12*"), "no-star");
    assert_string_equal(bid_refusal(WHITE, "12**"), "unreadable");
}

TEST(the_higher_bid_wins_and_is_paid_to_the_loser)
{
    assert_auction("12 7", WHITE, 88, WHITE);
    assert_auction("7 12", BLACK, 112, WHITE);
}

TEST(an_attached_star_wins_a_tie)
{
    assert_auction("12* 12", WHITE, 88, BLACK);
    assert_auction("0* 0 e4 5 5*", BLACK, 105, WHITE);
}

TEST(with_no_star_attached_its_holder_loses_a_tie)
{
    assert_auction("12 12", BLACK, 112, WHITE);
    assert_auction("0* 0 e4 0 0", WHITE, 100, BLACK);
}

TEST(an_attached_star_passes_on_any_win_and_stays_on_a_loss)
{
    assert_auction("12* 3", WHITE, 88, BLACK);
    assert_auction("12* 13", BLACK, 113, WHITE);
}

TEST(the_winner_must_move_and_may_win_again)
{
    assert_string_equal(move_refusal(game_after(NULL, "1 0"), "5"), "no-auction");
    assert_string_equal(move_refusal(game_after(NULL, "1 0"), "e7e5"), "not-yours");
    assert_text(game_after(NULL, "1 0 e4 2 0 d4 3 0 Nf3"),
                "rnbqkbnr/pppppppp/8/8/3PP3/5N2/PPP2PPP/RNBQKB1R - KQkq - 1 1 94 w");
}

TEST(a_side_in_check_that_wins_the_bid_must_end_the_check)
{
    const BiddingGame game = game_after("4k3/p7/8/8/8/8/8/4R1K1 - - - 0 1 100 w", "0 1");

    assert_string_equal(move_refusal(game, "a6"), "still-in-check");
    assert_string_equal(move_refusal(game, "Ke7"), "into-check");
    assert_string_equal(move_refusal(game, "Kd7"), "allowed");
}

TEST(a_checking_side_that_wins_the_bid_may_take_the_king_but_need_not)
{
    const BiddingGame game = game_after(ROOK_CHECKS, "100* 100 Rxe8");

    assert_int_equal(game.status, BIDDING_KING_CAPTURED);
    assert_int_equal(game.mover, WHITE);
    assert_text(game, "4R3/8/8/8/8/8/8/6K1 - - - 0 1 0 b");
    assert_int_equal(game_after(ROOK_CHECKS, "1 0 Kg2").phase, PHASE_AUCTION);
}

TEST(a_pinned_piece_may_take_the_king_and_nothing_else)
{
    const BiddingGame game = game_after("4r3/8/8/8/3k1p2/8/4N3/4K3 w - - 0 1 100 w", "");

    assert_string_equal(move_refusal(game, "Nxd4"), "allowed");
    assert_string_equal(move_refusal(game, "Nxf4"), "pinned");
}

TEST(a_pawn_that_takes_the_king_need_not_name_its_promotion)
{
    const BiddingGame game = game_after("4k3/3P4/8/8/8/8/8/4K3 w", "");

    assert_string_equal(move_refusal(game, "dxe8"), "allowed");
    assert_string_equal(move_refusal(game, "d7e8n"), "allowed");
    assert_string_equal(move_refusal(game, "d8"), REFUSAL_NEEDS_PROMOTION);
}

TEST(castling_keeps_its_rules_of_check)
{
    const BiddingGame game = game_after("4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1", "");

    assert_string_equal(move_refusal(game, "O-O"), "castling-through-check");
    assert_string_equal(move_refusal(game, "O-O-O"), "allowed");
}

TEST(after_mate_the_attacker_moves_for_nothing)
{
    const BiddingGame game = game_after("6k1/5ppp/8/8/8/8/8/R3K3 - - - 0 1 5 b", "5 0 Ra8");

    assert_int_equal(game.phase, PHASE_FREE_MOVE);
    assert_text(game, "R5k1/5ppp/8/8/8/8/8/4K3 w - - 1 1 0 b");
    assert_text(game_after(bidding_text_of(&game).text, "Rxg8"), "6R1/5ppp/8/8/8/8/8/4K3 - - - 0 1 0 b");
}

TEST(a_side_with_no_move_gives_its_opponent_a_free_one)
{
    assert_int_equal(game_after("k7/8/1Q6/8/8/8/8/4K3 -", "").phase, PHASE_FREE_MOVE);
    assert_int_equal(game_after("k7/8/1Q6/8/8/8/8/4K3 b", "").mover, WHITE);
    assert_text(game_after("k7/8/1Q6/8/8/8/8/4K3 - - - 0 1 30 w", "Qb5"),
                "k7/8/8/1Q6/8/8/8/4K3 - - - 1 1 30 w");
}

TEST(en_passant_is_only_for_the_very_next_move)
{
    const char *start = "4k3/8/8/8/3p4/8/4P3/4K3 -";

    assert_text(game_after(start, "1 0 e4"), "4k3/8/8/8/3pP3/8/8/4K3 - - e3 0 1 99 w");
    assert_text(game_after(start, "1 0 e4 0 1 dxe3"), "4k3/8/8/8/8/4p3/8/4K3 - - - 0 2 100 w");
    assert_string_equal(move_refusal(game_after(start, "1 0 e4 1 0 Kd1 0 1"), "dxe3"), "en-passant-expired");
    assert_string_equal(move_refusal(game_after(start, "1 0 e4 0 1 Kd8 0 1"), "dxe3"), "en-passant-expired");
    assert_string_equal(move_refusal(game_after(start, "1 0 e3 1 0 e4 0 1"), "dxe3"), "pawn-needs-capture");
}

TEST(en_passant_is_not_for_the_side_that_stepped_or_for_a_pinned_pawn)
{
    assert_string_equal(move_refusal(game_after("4k3/8/8/8/5p2/8/3PP3/4K3 -", "1 0 e4 1 0"), "dxe3"),
                        "pawn-needs-capture");
    assert_string_equal(move_refusal(game_after("3k4/8/8/8/3p4/8/4P3/3RK3 -", "1 0 e4 0 1"), "dxe3"),
                        "pinned");
}

TEST(two_bare_kings_are_a_draw_but_a_lone_knight_plays_on)
{
    assert_int_equal(game_after("4k3/8/8/8/8/8/4r3/4K3 w", "Kxe2").status, BIDDING_BARE_KINGS);
    assert_int_equal(game_after("4k3/8/8/8/8/8/8/1N2K3 -", "").status, BIDDING_ONGOING);
}

TEST(the_hundredth_quiet_move_draws_unless_it_mates)
{
    const char *start = "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 99 80 100 w";

    assert_int_equal(game_after(start, "Ra2").status, BIDDING_FIFTY_MOVES);
    assert_int_equal(game_after(start, "h3").status, BIDDING_ONGOING);
    assert_int_equal(game_after(start, "Ra8 Rxg8").status, BIDDING_KING_CAPTURED);
    assert_int_equal(game_after("6k1/5ppp/8/8/8/8/7P/R3K3 w - - 98 80", "Ra2").status, BIDDING_ONGOING);
}

TEST(repetition_ignores_the_mover_the_purses_and_the_star)
{
    assert_int_equal(game_after(KNIGHTS, "3* 0 Nc3 4 0 Nb1 0 9 Nc6").status, BIDDING_ONGOING);
    assert_int_equal(game_after(KNIGHTS, "3* 0 Nc3 4 0 Nb1 0 9 Nc6 0 2 Nb8").status, BIDDING_REPETITION);
}

TEST(repetition_heeds_castling_and_a_playable_en_passant)
{
    const char *there_and_back_twice = "1 0 Rh2 1 0 Rh1 1 0 Rh3 1 0 Rh1";
    const char *step_and_shuffle = "1 0 e4 1 0 Kd1 1 0 Ke1 1 0 Kf1 1 0 Ke1";

    assert_int_equal(game_after("4k3/8/8/8/8/8/8/4K2R - K", there_and_back_twice).status, BIDDING_ONGOING);
    assert_int_equal(game_after("4k3/8/8/8/8/8/8/4K2R - -", there_and_back_twice).status, BIDDING_REPETITION);
    assert_int_equal(game_after("4k3/8/8/8/3p4/8/4P3/4K3 -", step_and_shuffle).status, BIDDING_ONGOING);
    assert_int_equal(game_after("4k3/8/8/8/2p5/8/4P3/4K3 -", step_and_shuffle).status, BIDDING_REPETITION);
}

TEST(a_mate_may_be_dawdled_over_for_any_time)
{
    BiddingGame game = game_after("R5k1/5ppp/8/8/8/8/8/4K3 -", "");
    Error error;

    for (int i = 0; i < 150; i++)
        assert_true(bidding_play_text(&game, "Kd1 Ke1", &error));
    assert_true(bidding_play_text(&game, "Rxg8", &error));
}

TEST(the_game_is_drawn_when_neither_side_can_move)
{
    assert_int_equal(game_after("5b1k/4pPpP/4P1P1/8/8/1p1p4/pPpP4/K1B5 -", "").status, BIDDING_STALEMATE);
}

TEST(position_text_is_read_as_people_paste_it)
{
    assert_text(game_after("\"4k3/8/8/8/8/8/8/4R1K1_-_-_-_0_1_100_w\"", ""), ROOK_CHECKS);
    assert_text(game_after("4k3/8/8/8/8/8/8/4R1K1", ""), ROOK_CHECKS);
    assert_text(game_after("4k3/8/8/8/8/8/8/4R1K1 b - - 3 9 0 B", ""), "4k3/8/8/8/8/8/8/4R1K1 b - - 3 9 0 b");
}

TEST(a_king_may_be_in_check_from_three_pieces)
{
    assert_int_equal(game_after("4k3/8/3N4/7B/8/8/8/4R1K1 -", "").phase, PHASE_AUCTION);
}

TEST(an_impossible_position_is_refused_with_its_cause)
{
    assert_bad_position("4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 201 w", "from 0 to 200, not '201'");
    assert_bad_position("4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 -1 w", "from 0 to 200, not '-1'");
    assert_bad_position("4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 100 x", "holder is w or b");
    assert_bad_position("4k3/8/8/8/8/8/8/4R1K1 - - - 0 1 100 w 5", "unexpected '5'");
    assert_bad_position("4k3/8/8/8/8/8/8/4R1K1 - - - 100 w", "all six fields");
    assert_bad_position("4k3/8/8/8/8/8/8/4R1K1 x", "w, b, or -");
    assert_bad_position("4k1r1/8/8/8/8/8/8/4R1K1 -", "both kings are in check");
    assert_bad_position("8/8/8/8/8/8/6k1/4R1K1 -", "next to each other");
    assert_bad_position("8/8/8/8/8/8/8/4R1K1 -", "Black has no king");
    assert_bad_position(" ", "empty");
}

static void assert_text_keeps_the_moves(const BiddingGame *game)
{
    const BiddingGame copy = game_after(bidding_text_of(game).text, "");
    MoveList moves;
    MoveList copied;

    assert_text(copy, bidding_text_of(game).text);
    bidding_moves(&game->position, game->mover, &moves);
    bidding_moves(&copy.position, game->mover, &copied);
    assert_int_equal(moves.count, copied.count);
    assert_memory_equal(moves.moves, copied.moves, (size_t)moves.count * sizeof(Move));
}

TEST(the_purses_always_add_up_to_200_in_random_games)
{
    Rng rng = rng_seeded(7);

    for (int games = 0; games < 150; games++) {
        for (BiddingGame game = game_after(NULL, ""); game.phase != PHASE_OVER;) {
            Bid bids[COLOR_COUNT];
            BidList allowed;

            assert_text_keeps_the_moves(&game);
            assert_int_equal(game.purses.points[WHITE] + game.purses.points[BLACK], 200);
            assert_in_range(game.purses.points[WHITE], 0, 200);
            if (game.phase != PHASE_AUCTION) {
                bidding_play(&game, random_bidding_move(&game, &rng));
                continue;
            }
            for (Color side = WHITE; side < (Color)COLOR_COUNT; side++) {
                bids_allowed(game.purses, side, &allowed);
                bids[side] = allowed.bids[rng_below(&rng, allowed.count)];
            }
            bidding_settle(&game, bids);
        }
    }
}
RUN_TESTS(cmocka_unit_test(each_side_starts_with_100_points_and_white_with_the_star),
          cmocka_unit_test(a_bid_is_a_whole_number_from_nothing_to_the_purse),
          cmocka_unit_test(only_its_holder_may_attach_the_star),
          cmocka_unit_test(the_higher_bid_wins_and_is_paid_to_the_loser),
          cmocka_unit_test(an_attached_star_wins_a_tie),
          cmocka_unit_test(with_no_star_attached_its_holder_loses_a_tie),
          cmocka_unit_test(an_attached_star_passes_on_any_win_and_stays_on_a_loss),
          cmocka_unit_test(the_winner_must_move_and_may_win_again),
          cmocka_unit_test(a_side_in_check_that_wins_the_bid_must_end_the_check),
          cmocka_unit_test(a_checking_side_that_wins_the_bid_may_take_the_king_but_need_not),
          cmocka_unit_test(a_pinned_piece_may_take_the_king_and_nothing_else),
          cmocka_unit_test(a_pawn_that_takes_the_king_need_not_name_its_promotion),
          cmocka_unit_test(castling_keeps_its_rules_of_check),
          cmocka_unit_test(after_mate_the_attacker_moves_for_nothing),
          cmocka_unit_test(a_side_with_no_move_gives_its_opponent_a_free_one),
          cmocka_unit_test(en_passant_is_only_for_the_very_next_move),
          cmocka_unit_test(en_passant_is_not_for_the_side_that_stepped_or_for_a_pinned_pawn),
          cmocka_unit_test(two_bare_kings_are_a_draw_but_a_lone_knight_plays_on),
          cmocka_unit_test(the_hundredth_quiet_move_draws_unless_it_mates),
          cmocka_unit_test(repetition_ignores_the_mover_the_purses_and_the_star),
          cmocka_unit_test(repetition_heeds_castling_and_a_playable_en_passant),
          cmocka_unit_test(a_mate_may_be_dawdled_over_for_any_time),
          cmocka_unit_test(the_game_is_drawn_when_neither_side_can_move),
          cmocka_unit_test(position_text_is_read_as_people_paste_it),
          cmocka_unit_test(a_king_may_be_in_check_from_three_pieces),
          cmocka_unit_test(an_impossible_position_is_refused_with_its_cause),
          cmocka_unit_test(the_purses_always_add_up_to_200_in_random_games))
