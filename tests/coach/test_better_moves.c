/* What is said of the better move. */
#include "tests/support/testing.h"

#include "tests/support/explaining.h"

TEST(what_both_moves_do_is_no_reason_for_the_better_one)
{
    assert_lacks(explain("r1b1kb1r/pppnqp1p/3p1ppP/8/3PP3/5N2/PPP2PP1/RN1QKB1R w KQkq",
                         "Nbd2 f5 Bd3 fxe4 Nxe4", -50, "Nc3 c6 Qd2", 45)
                     .text,
                 "meets the threat");
    assert_lacks(
        explain("5rk1/p4p1p/1R4p1/5p2/2Pb1P2/5Q2/2Br2PP/5R1K b", "Bxb6 Bb3 Re8", -250, "axb6 Bb3 Re8", -150)
            .text,
        "rook");
}

TEST(the_better_move_says_how_it_meets_the_reply)
{
    assert_contains(explain("rnbqk2r/pp3pbp/5np1/3pp3/8/1BPP1N1P/PP3PP1/RNBQK2R b KQkq",
                            "O-O Nxe5 Re8 d4 Nc6 f4 Ne4 O-O f6 Nd3 Na5", -38,
                            "Nc6 O-O O-O Re1 Re8 Bg5 Qd6 c4 dxc4 dxc4 Qxd1", 42)
                        .text,
                    "Nc6 was better: it guards the pawn on e5.");
    assert_contains(explain("r2qk1nr/2pp1p1p/bp2p1p1/p3P1N1/1bPn1P2/2N5/PP4PP/R1BQKB1R b KQkq",
                            "Ne7 Qxd4 Nf5 Qf2 Bc5 Qf3 Nd4 Qd1 d6 Be3 dxe5", -242,
                            "Nf5 Be2 Bxc3 bxc3 f6 Nf3 Ngh6 O-O Bb7 Nd4 O-O", 79)
                        .text,
                    "Nf5 was better: it takes the knight to safety.");
    assert_contains(explain("2rq3r/3p1pkp/bp2pNp1/p1p1P1P1/1bP2P1Q/2N5/PPn3BP/R1BK3R b -", "Nxa1 Qh6",
                            score_mated_in(2), "h5 Kxc2 Bxc4 Rd1 b5 f5 exf5 Bd5 Bxd5 Nfxd5 Bxc3", -494)
                        .text,
                    "h5 was better: it blocks the way of the queen on h4 to h6.");
    assert_contains(explain("r2r2k1/2p5/5p2/1b2p1p1/1p2P2p/1P1NR2P/1B3PP1/R5K1 w -",
                            "Nxb4 Rxa1 Bxa1 Rd1 Kh2 Rxa1 Nd5 Kg7 Rf3 Re1 Nxf6", 57,
                            "Rxa8 Rxa8 Nxb4 Kg7 Rc3 c6 Rc1 Kf7 Ra1 Rb8 Bc3", 366)
                        .text,
                    "it gets rid of the rook on a8 first");
    assert_contains(explain("1r3rk1/8/4p1p1/R3Qp1p/2NPq3/2P5/1P3PP1/5RK1 b -",
                            "Qc6 Ra7 Rb7 Na5 Qxg2 Kxg2 Rxa7 Nc6 Rb7 b4 h4", -935,
                            "Qxe5 Rxe5 Rf6 Rfe1 Kf7 Rc5 Kg7 b4 g5 Ne5 Ra8", -647)
                        .text,
                    "it gets the queens off before the attack starts");
    assert_contains(explain("1k1r3r/1p1B1pp1/8/2pp4/Q5Pq/1P6/P1P2P2/R2R2K1 w -", "Qb5 Qh1", score_mated_in(2),
                            "Qf4 Ka8 Qa4 Kb8", 0)
                        .text,
                    "Qf4+ was better: it draws by perpetual check.");
}

TEST(a_guard_is_no_help_against_a_fork_by_a_cheaper_piece)
{
    assert_lacks(explain("4r1k1/R3P2p/3p2p1/3P1p2/4n3/7Q/1rP3K1/8 w -",
                         "Kf3 Ng5 Kg3 Nxh3 Kxh3 Kf7 Kh4 Rxe7 Ra6 Rb4 Kg3", -1048,
                         "Rc7 Rb5 c4 Rb2 Kg1 Rb1 Kg2", 0)
                     .text,
                 "guard");
}

TEST(the_least_evil_is_not_called_safe)
{
    assert_contains(explain("r2qkbnr/ppp2ppp/2b1p3/3N4/3pP3/5N2/PPPP1PPP/R1BQK2R w KQkq",
                            "Nb4 Bxb4 a3 Be7 d3 Bf6 e5 Be7 O-O Bf8 b4", -397,
                            "Qe2 Bxd5 exd5 Qxd5 c4 dxc3 dxc3 Bd6 O-O Ne7 Rd1", -93)
                        .text,
                    "Qe2 was better: it gives up only a pawn");
}

TEST(the_right_move_in_the_wrong_order_is_told_so)
{
    assert_contains(explain("r3k1nr/pppb1ppp/3b1q2/3Nn3/3BP3/5N2/PP2BPPP/R2QK2R b KQkq",
                            "Qg6 Bxe5 O-O-O O-O Nf6 Bxd6 Nxd5 Qxd5 Bc6 Ne5 Bxd5", -456,
                            "Nxf3 Bxf3 Qg6 e5 c6 exd6 cxd5 O-O Nf6 Bxf6 Qxf6", -249)
                        .text,
                    "Qg6 should come only after Nxf3+ Bxf3");
}

TEST(a_capture_that_the_better_move_allows_too_is_answered)
{
    assert_contains(explain("r1bqk1nr/2p2ppp/p3p3/8/Q1nPP3/5N2/P4PPP/R1B2RK1 b kq - 1 12",
                            "Qd7 Qxc4 f6 Ba3 Ne7 d5 Kf7 Rfe1 Re8 Nd4 e5 Nb3 Kg6 Rac1", -236,
                            "Bd7 Qxc4 Bb5 Qc2 Bxf1 Qc6 Kf8 Ba3 Ne7 Rxf1 Rc8 Qc5 Qd6 Qa5", -23)
                        .text,
                    "Bd7 was better: it would answer Qxc4 with Bb5.");
}

TEST(a_threat_that_both_moves_parry_is_no_merit_of_one)
{
    assert_lacks(explain("r1bqk2r/3n1pp1/p3p2p/1p1pP3/5PQ1/2PB2P1/PP1N2P1/R3K2R b KQkq - 1 14",
                         "Rg8 Bh7 h5 Rxh5 Rf8 Qxg7 b4 Nf3 bxc3 bxc3 Qa5 Kf1 Qxc3 Re1", -187,
                         "Kf8 Qe2 Nc5 Bc2 Qb6 Qf2 Bd7 O-O Na4 Bxa4 Qxf2 Rxf2 bxa4", -60)
                     .text,
                 "meets the threat");
}

TEST(nothing_slight_is_told_beside_a_piece_that_was_free)
{
    assert_string_equal(explain("rn2k1nr/ppp2ppp/8/2bpp3/8/2PP1PPb/Pq2P2P/RN1QKB1R w KQkq",
                                "Qa4+ Bd7 Qd1 Ne7 f4 Nbc6 Bg2 exf4 gxf4 Be3 Qb3 Qxa1", -760,
                                "Bxh3 Nc6 Kf1 Qxa1 Qb3 Nge7 Kg2 Nd4 cxd4 Qxd4 Rc1 O-O", -500)
                            .text,
                        "Bxh3 was better: it takes the bishop on h3.");
}

TEST(a_square_that_was_covered_already_is_no_merit_of_the_better_move)
{
    assert_lacks(explain("r2q1rk1/ppp2ppp/2p1b3/4p3/4P3/2NP1N1P/PPP2KP1/R1BQ4 w",
                         "Nxe5 Qd4+ Kg3 Qxe5+ Bf4 Qd4 Kh2 f5", -186, "g4 Qd6 Be3 f6 b3 b6", 211)
                     .text,
                 "keeps the queen out");
}

TEST(a_pawn_may_tear_open_the_king)
{
    assert_contains(explain("1k4rr/p1p3q1/1p6/3P1p2/1P2pNB1/P3P2p/R4PP1/3Q1RK1 b -",
                            "fxg4 g3 Rf8 Kh2 Rh6 a4 Rd6 Qc2 Qh7 Qc4 a6 Rc1", -407,
                            "hxg2 Bh5 Qf6 d6 Qh4 dxc7+ Kc8 Nxg2 Rxg2+ Kxg2 Rg8+ Bg4", 58)
                        .text,
                    "opens up the king on g1");
}

TEST(a_king_on_its_first_rank_comes_across_to_the_centre)
{
    assert_contains(explain("5k2/1p4pp/p7/2p1p3/8/2P3PP/PP3P2/6K1 w -",
                            "f4 Ke7 Kf2 exf4 gxf4 Kf6 Kf3 Kf5 b3 g5 fxg5 Kxg5", -58,
                            "Kf1 Ke7 Ke2 Ke6 Kd3 Kf5 f3 b5 b3 h5 h4 a5", 39)
                        .text,
                    "brings the king towards the centre");
}

TEST(the_guard_of_the_dark_squares_is_traded_off)
{
    assert_contains(explain("r2qk2r/pb1nnpbp/1pppp1p1/8/3PP3/P1NBBN1P/1PPQ1PP1/R3K2R w KQkq",
                            "O-O-O h6 Bf4 Qc7 h4 O-O-O Bh2 Rhf8 g4 Kb8 Bf4 Rh8", 44,
                            "Bh6 Bxh6 Qxh6 Ng8 Qf4 Qe7 e5 d5 b4 a5 O-O axb4", 130)
                        .text,
                    "trades off the bishop on g7, the guard of the dark squares");
}

TEST(a_knight_that_is_caught_in_the_corner_has_won_no_rook)
{
    assert_lacks(explain("r2q2k1/ppp1rppp/2n5/3p4/3PnQ2/2N2B2/PPP2PPP/R3R1K1 b -",
                         "Nb4 Bxe4 dxe4 Rxe4 Nxc2 Rd1 Nb4 d5 Rxe4 Qxe4 a5 a3", -85,
                         "Nxd4 Nxe4 Nxc2 Red1 Nxa1 Qc1 c6 Ng3 Qb6 Qxa1 g6 Nf1", 9)
                     .text,
                 "has won a rook");
}

TEST(a_side_that_is_worse_does_not_attack_the_king)
{
    assert_lacks(explain("rnb1k1nr/pppp3p/5q2/4pp2/4P1p1/2PP2P1/PBPN1PBP/R2Q1RK1 b kq",
                         "fxe4 Nxe4 Qg6 c4 Nc6 f4 gxf3 Qxf3 Nge7 d4 exd4 Qf2", -319,
                         "f4 Qxg4 Nh6 Qh5+ Nf7 gxf4 Qxf4 Nc4 d6 Ne3 Qg5 Qxg5", -186)
                     .text,
                 "against the king");
}

TEST(a_rook_that_is_taken_a_move_later_is_not_missed)
{
    assert_lacks(explain("r2qk1nr/ppp2ppp/2n5/3pP3/1b3PQ1/P2BP3/1PPB2bP/RN2K1NR b KQkq",
                         "Bxd2+ Kxd2 Bxh1 Qxg7 Qh4 Qxh8 O-O-O Qg7 Qxh2+ Ne2 Bf3 Qg1", -14,
                         "Bxh1 axb4 Nh6 Qh3 a6 Ne2 Qc8 Qxc8+ Rxc8 Bc3 Bf3 Nd4", 44)
                     .text,
                 "misses Bxh1");
}

TEST(a_piece_that_the_played_move_frees_as_much_is_no_reason)
{
    assert_lacks(explain("rnbqkbnr/ppp2p1p/6p1/4p2B/4p3/8/PPPP1PPP/RNBQK1NR w KQkq",
                         "Bg4 Bxg4 Qxg4 f5 Qe2 Nc6 Nc3 Qd7 f3 Nd4 Qd1 exf3", -273,
                         "Be2 Nc6 Nc3 Bf5 d3 Nf6 dxe4 Qxd1+ Bxd1 Nxe4 Nxe4 Bxe4", -184)
                     .text,
                 "activates");
}

TEST(what_the_played_move_does_by_another_way_is_no_reason)
{
    assert_lacks(explain("r2q1r2/pp2p3/1k1p4/2pP4/7Q/1PPb4/P2NNP1P/b1B1K2R w K",
                         "Nf4 Rxf4 Qxf4 Qh8 Nc4+ Bxc4 Qxc4 Bxc3+ Kd1 Qh3 Be3 Qf3+ Kc2 Qxh1", -162,
                         "Qg3 Bxe2 Kxe2 Qd7 Nc4+ Kc7 Bh6 Rg8 Qd3 b5 Ne3", -58)
                     .text,
                 "attacks the bishop");
    assert_lacks(explain("8/p5B1/8/1p1pr3/2pPkP2/2Pb2P1/PP3K2/8 w -", "fxe5 Kf5 Bf8 Kg6 Bc5 Bf5 Kg1 Kh5", 143,
                         "dxe5 Kf5 Ke3 Bb1 Bf8 Kg4 a4 bxa4 e6 Bf5", 223)
                     .text,
                 "makes a passed pawn");
    assert_lacks(explain("8/p7/1p6/4k2K/1P6/8/P7/8 b -", "Kd5 Kg6 Kc4 b5 Kxb5 Kg5 Kc4", 441,
                         "Kd4 a4 Kc4 a5 Kxb4 a6", 606)
                     .text,
                 "sends the king");
    assert_lacks(explain("2kr4/1ppR2pp/p2b4/8/P2q4/2NP2PQ/1PP4K/1RB5 b -",
                         "Rxd7 Bd2 Qf2+ Qg2 Bxg3+ Kh1 Qf5 Qxg3 Rd6 Bg5 h6 Ne4 Rg6", -278,
                         "Qf2+ Qg2 Bxg3+ Kh3", -119)
                     .text,
                 "breaks the pin");
}

RUN_TESTS(cmocka_unit_test(what_both_moves_do_is_no_reason_for_the_better_one),
          cmocka_unit_test(the_better_move_says_how_it_meets_the_reply),
          cmocka_unit_test(a_guard_is_no_help_against_a_fork_by_a_cheaper_piece),
          cmocka_unit_test(the_least_evil_is_not_called_safe),
          cmocka_unit_test(the_right_move_in_the_wrong_order_is_told_so),
          cmocka_unit_test(a_capture_that_the_better_move_allows_too_is_answered),
          cmocka_unit_test(a_threat_that_both_moves_parry_is_no_merit_of_one),
          cmocka_unit_test(nothing_slight_is_told_beside_a_piece_that_was_free),
          cmocka_unit_test(a_square_that_was_covered_already_is_no_merit_of_the_better_move),
          cmocka_unit_test(a_pawn_may_tear_open_the_king),
          cmocka_unit_test(a_king_on_its_first_rank_comes_across_to_the_centre),
          cmocka_unit_test(the_guard_of_the_dark_squares_is_traded_off),
          cmocka_unit_test(a_knight_that_is_caught_in_the_corner_has_won_no_rook),
          cmocka_unit_test(a_side_that_is_worse_does_not_attack_the_king),
          cmocka_unit_test(a_rook_that_is_taken_a_move_later_is_not_missed),
          cmocka_unit_test(a_piece_that_the_played_move_frees_as_much_is_no_reason),
          cmocka_unit_test(what_the_played_move_does_by_another_way_is_no_reason))
