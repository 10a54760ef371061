/* Material that changes hands in a line, and yet is not what the mistake cost. */
#include "tests/support/testing.h"

#include "tests/support/explaining.h"

TEST(a_sacrifice_that_nothing_forces_is_not_a_loss)
{
    assert_lacks(explain("r4rk1/ppq1bp1p/2p4n/2Pp1np1/3Pp3/1P2P1PB/1B1N1P1P/RQ3RK1 w -",
                         "Ra2 Ng7 Nxe4 dxe4 Qxe4 f5 Qc2 a6 Bg2 Bf6 d5 cxd5 Bxd5+ Kh8 Bg2 Bxb2 Qxb2", -151,
                         "Nxe4 dxe4 Qxe4 Qd7 Qb1 Bf6 Rd1 Rfe8 b4 a6 Bg2 Rad8 d5 Bxb2 Qxb2", -51)
                     .text,
                 "won");
}

TEST(nor_is_it_a_win_that_was_missed)
{
    assert_lacks(explain("8/pbk1n2p/4B1p1/1P1P1p2/2P2r2/8/4R2P/3K4 w -",
                         "Rc2 Rd4+ Ke2 a6 bxa6 Bxa6 Kf2 Kd6 c5+ Ke5 c6 Nxd5 Bxd5 Rxd5 Ra2", -343,
                         "Rd2 Bxd5 cxd5 Kd6 Ke2 Rb4 Ra2 Nxd5 Bxd5 Kxd5 Rxa7 Rb2+ Ke3 Rxh2", -205)
                     .text,
                 "wins");
}

TEST(a_rook_that_the_same_move_takes_either_way_is_not_blamed)
{
    assert_lacks(explain("rn2k1r1/2Nbb2p/3p3p/2p5/ppP5/1P3P2/P3N1PP/R4RK1 b -",
                         "Kd8 Nxa8 Bc6 Nb6 Nd7 Nxd7 Kxd7 Rad1 Bf6 Kf2 Ra8 Rd2 Kc7 Re1 Bg5", -174,
                         "Kf7 Nxa8 Bd8 Rad1 Bc6 Rxd6 Re8 Ng3 Bxa8 Rxh6 Nc6 Rd1 Nd4 Rxh7+ Kg8", -32)
                     .text,
                 "wins the rook");
}

TEST(a_piece_taken_for_nothing_is_told_without_later_trades)
{
    assert_contains(explain("3k2r1/7p/1N1pb2p/2p5/PpPn4/3NbP2/P5PP/R4R1K b -",
                            "Bxc4 Nxc4 Nc2 Rac1 Bxc1 Rxc1 Nd4 Nxd6 Kc7 Ne4 Kb6 Nexc5 Rd8 Re1 h5", -512,
                            "Nc2 Rab1 Re8 Nd5 Bd2 Rbd1 Bxd5 Rxd2 Bxc4 Rc1 Bxd3 Rxd3 Kc7 a5", -111)
                        .text,
                    "allows Nxc4, which takes the bishop on c4.");
}

TEST(rooks_thrown_in_the_way_of_a_mate_are_not_what_was_missed)
{
    assert_contains(explain("2Q5/1Q5p/6pk/7P/4pr2/8/3PKP2/7r w -",
                            "d4 Rh2 Qxh7+ Kxh7 Qc7+ Kg8 Qxf4 Rxh5 Qf6 Rh1 Qxg6+ Kf8 Qf5+ Kg7 Qxe4", 523,
                            "hxg6 Rxf2+ Kxf2 Rh2+ Ke3 Re2+ Kxe2 Kg5 Qxe4 Kh6 Qh3+ Kg7 Qxh7+ Kf6 Qhe7#",
                            score_mating_in(15))
                        .text,
                    "It misses mate in 8");
}

TEST(they_do_not_hide_a_rook_that_is_simply_taken)
{
    assert_contains(explain("2Q5/1Q5p/6pk/7P/3Ppr2/8/4KP2/7r b -",
                            "e3 Qxh1 Rxf2+ Kxe3 gxh5 Kxf2 h4 Qxh4+ Kg7", -2774,
                            "Rh2 Qxh7+ Kxh7 Qc7+ Kg8 Qxf4 Rxh5 Qf6 Rh1 Qxg6+ Kf8 Qf5+ Kg7 Qxe4", -523)
                        .text,
                    "Qxh1, which wins the rook on h1");
}

TEST(a_gambit_pawn_is_not_won)
{
    assert_lacks(explain("rnbqkbnr/pppp1ppp/8/4p3/3PP3/8/PPP2PPP/RNBQKBNR b KQkq",
                         "Qh4 Nf3 Qxe4+ Be2 Qf5 Nxe5 d6 Ng4 Be7 Nc3 Nf6 h3 O-O O-O Nc6", -98,
                         "exd4 Nf3 Bb4+ Nbd2 c5 Bd3 d6 O-O Nc6 Nb3 Nf6 a3 Ba5 Nxa5 Qxa5", 3)
                     .text,
                 "pawn");
}

TEST(a_piece_given_for_a_pawn_that_has_just_moved_is_a_choice_too)
{
    assert_lacks(explain("r2qkbnr/pp2p1pp/5p2/2pP4/2BnPP2/2Q5/PP4PP/RNB1K2R b KQkq",
                         "f5 e5 e6 d6 Bxd6 exd6 Nf6 Qd3 Qxd6 Be3 O-O-O Bxd4 Ng4 O-O cxd4", -182,
                         "b5 Bf1 e5 Be3 a6 a4 Bd6 axb5 axb5 Rxa8 Qxa8 Bxd4 cxd4 Bxb5+ Ke7", -75)
                     .text,
                 "won");
}

TEST(a_pawn_that_falls_with_a_threat_of_mate_is_not_the_point)
{
    assert_contains(explain("2r3k1/1b1p4/p3pB1p/1p3pp1/8/4RPPN/q5BP/3Q2K1 b -",
                            "g4 Qxd7 Qxg2+ Kxg2 Bxf3+ Rxf3 Rc2+ Nf2 gxf3+ Kh3", -768,
                            "Kf7 Bc3 Qd5 Rd3 Rxc3 Rxd5 Bxd5 f4 g4 Bxd5 Ke8 Bb3 gxh3", -285)
                        .text,
                    "threatens Qg7#");
}

RUN_TESTS(cmocka_unit_test(a_sacrifice_that_nothing_forces_is_not_a_loss),
          cmocka_unit_test(nor_is_it_a_win_that_was_missed),
          cmocka_unit_test(a_rook_that_the_same_move_takes_either_way_is_not_blamed),
          cmocka_unit_test(a_piece_taken_for_nothing_is_told_without_later_trades),
          cmocka_unit_test(rooks_thrown_in_the_way_of_a_mate_are_not_what_was_missed),
          cmocka_unit_test(they_do_not_hide_a_rook_that_is_simply_taken),
          cmocka_unit_test(a_gambit_pawn_is_not_won),
          cmocka_unit_test(a_piece_given_for_a_pawn_that_has_just_moved_is_a_choice_too),
          cmocka_unit_test(a_pawn_that_falls_with_a_threat_of_mate_is_not_the_point))
