/* A mistake that loses nothing outright. */
#include "tests/support/testing.h"

#include "tests/support/explaining.h"

TEST(a_quiet_mistake_is_told_by_what_its_line_leaves)
{
    assert_contains(explain("r2q1rk1/1ppb1ppp/p1np1n2/4p3/B3P3/2NP1N2/PPPQ1PPP/R4RK1 w -",
                            "Rfe1 Nd4 Bxd7 Nxf3 gxf3 Qxd7 d4 Qh3 Re3 Nh5 Ne2", -108,
                            "Bxc6 Bxc6 Rfe1 Re8 Rad1 h6 a3 Qe7 d4 Rad8 d5", -13)
                        .text,
                    "After Nd4 Bxd7 Nxf3+ gxf3 Qxd7, White has a weakened king on g1, and has doubled pawns "
                    "on the f-file.");
    assert_contains(
        explain("rnbq1rk1/pp2ppbp/3p1np1/8/3NP3/2NBB3/PPP2PPP/R2QK2R w KQ",
                "O-O Ng4 Qd2 Nxe3 Qxe3 Qb6 Ndb5 Qxe3 fxe3 Nc6 Nd5", -90,
                "h3 a6 O-O b6 Qd2 Bb7 a4 Nbd7 Rfe1 e6 Rad1", -3)
            .text,
        "After Ng4 Qd2 Nxe3 Qxe3, Black has the bishop pair. h3 was better: it keeps the knight out of g4.");
    assert_contains(explain("r6k/4P1p1/p1R2p1p/8/8/7P/PP3PP1/6K1 b -",
                            "Kg8 Rxa6 Re8 Re6 Kf7 Re3 f5 a4 Rxe7 Rxe7 Kxe7", -612,
                            "Re8 Rxa6 Rxe7 Kf1 Rc7 Rb6 Rc1 Ke2 Ra1 a3 Kh7", -380)
                        .text,
                    "White no longer has a passed pawn on e7");
}

TEST(a_weakness_that_the_opponent_chooses_is_no_merit_of_the_better_move)
{
    assert_lacks(explain("r2q1rk1/pp1nbppp/3p4/2pP4/6Q1/8/PPP3PP/R1B1K1NR w KQ",
                         "Bd2 Bh4 g3 Re8 Ne2 Ne5 Qe4 Bf6 O-O b5 Nc3", -263,
                         "Nf3 f5 Qf4 b5 O-O Nb6 Qg3 Qd7 Bg5 Rae8 Bxe7", -173)
                     .text,
                 "weakened");
}

TEST(material_is_not_counted_between_the_blows_of_a_combination)
{
    assert_lacks(explain("3kr3/1r2bRp1/p1p4p/3p4/8/6B1/PPP2PPP/4R1K1 w -",
                         "Rxg7 Rxb2 Rgxe7 Rxe7 Bh4 Rb7 Kf1 Ke8 Bxe7 Rxe7 Rxe7", 247,
                         "Be5 g6 Rg7 g5 Rh7 Rb4 Rxh6 Rc4 c3 Ra4 a3", 321)
                     .text,
                 "won a rook");
    assert_lacks(explain("r1bq1rk1/pp1p1pp1/3b3p/2p1P3/2B3n1/2N1Q3/PPP2PPP/R1B2RK1 w -",
                         "Qf3 Nxe5 Qe4 Nxc4 Qxc4 Re8 Be3 Bf8 Rfd1 a6 Bf4", -85,
                         "Qg3 Bxe5 Qxg4 d5 Qh5 Bxc3 Bxd5 Bf6 c3 Qc7 Rd1", 44)
                     .text,
                 "won a knight");
}

TEST(the_point_of_a_reply_may_come_after_an_exchange)
{
    assert_contains(explain("r2q1r2/pbp1bpkp/2p2npN/3P4/8/2N3Q1/PPP2PPP/R1B2RK1 b -",
                            "cxd5 Nf5 Kh8 Nxe7 Qxe7 Bg5 Kg7 Qh4 Rfc8 Bh6 Kg8", -166,
                            "Qd7 dxc6 Bxc6 Rd1 Qe6 Be3 Nh5 Qxc7 Rfc8 Qa5 Bd8", -65)
                        .text,
                    "Nf5+ Kh8 Nxe7 Qxe7 and then Bg5, which pins the knight on f6 to the queen on e7");
}

TEST(lost_time_is_named)
{
    assert_contains(explain("r1b5/ppp1q1k1/2n1pr2/5p2/3P1Q2/P3PN2/1P3PPP/2R2RK1 b -",
                            "Kf7 h4 Kg8 Qg3 Kh8 Rc5 Rf7 Ng5 Rg7 b4 Qd6", -12,
                            "Kg8 Rc5 Rg6 h3 Qd6 Qh4 Bd7 Ng5 Rg7 Rfc1 Rf8", 71)
                        .text,
                    "It loses time: after h4 Kg8, the king has taken two moves to reach g8.");
    assert_contains(explain("3rk1nr/pp1qbppp/8/8/5B2/4QP1P/PPBN3P/R3K2R b KQk - 0 19",
                            "Qxh3 O-O-O Nf6 Nc4 Nd5 Qe4 Qe6 Be5 f6 Bg3 Qxe4", -513,
                            "Nf6 O-O-O O-O Ne4 Nd5 Qb3 Nxf4 Rxd7 Rxd7 Kb1 Rfd8", -387)
                        .text,
                    "It spends time on taking a pawn while the king is still in the centre.");
    assert_contains(explain("r1bq1rk1/1p2p1bp/3p2p1/1N3p2/PpPPn3/1P3N2/2Q1BPPP/1R3RK1 b -",
                            "e5 Rbd1 Bd7 c5 Bxb5 Bxb5 Rc8 dxe5 Rxc5 Qd3 d5", -26,
                            "Bd7 c5 Kh8 Rbd1 dxc5 dxc5 Qc8 Rfe1 Qxc5 Qxc5 Nxc5", 52)
                        .text,
                    "It starts a fight in the centre while behind in development.");
}

TEST(a_trade_that_helps_the_opponent_is_named)
{
    assert_contains(explain("r1r4k/p2q1ppp/5b2/2p1pP2/3p2Q1/2P5/PP1B1PPP/R4RK1 b -",
                            "dxc3 Bxc3 Qc7 Qc4 h6 Rfe1 Rd8 Rad1 Kh7 h4 Rac8", -61,
                            "g6 cxd4 cxd4 Rac1 Kg7 b3 Qxf5 Qxf5 gxf5 Rxc8 Rxc8", 175)
                        .text,
                    "It trades the central pawn on d4 for a side pawn.");
    assert_contains(explain("2r2rk1/1p4pp/p3pp2/Pb1p4/1b1P1P1P/4P3/1P1N1NPK/2RR4 w -",
                            "Rxc8 Rxc8 Nb3 Ba4 Rc1 Rxc1 Nxc1 Bxa5 Kg3 Bd2 Ncd3", -280,
                            "Nb1 Bxa5 g4 e5 f5 exd4 exd4 Rfe8 Kg2 Bb4 Nc3", -207)
                        .text,
                    "It helps Black activate the rook on f8, with Rxc8.");
}

TEST(an_attack_that_wins_nothing_for_good_is_still_the_point)
{
    assert_contains(explain("r2q1r2/pbp1bpkp/6p1/3p4/6Q1/2N5/PPP2PPP/R1B2RK1 b -",
                            "Bc8 Qd4 Bf6 Qxd5 Bf5 Qf3 Bxc2 Nd5 Bd4 Bf4 c6", -58,
                            "c5 Bd2 d4 Rad1 h5 Qf4 Bd6 Qh6 Kg8 Nb5 Be5", 90)
                        .text,
                    "Qd4+, which attacks the king on g7 and the pawn on d5 at once");
    assert_contains(explain("8/8/8/4k2K/5R2/5P1P/6r1/8 w -", "Rg4 Rf2 Rg3 Kf6 h4 Ra2 Rg6 Kf7 Rc6 Ra1 Rb6", 69,
                            "Rf8 Rh2 Kg5 Ke6 h4 Rg2 Kh6 Ke7 Rf4 Rg3 h5", 237)
                        .text,
                    "Rf2, which ties the rook to the defence of the pawn on f3");
}

TEST(the_kings_are_the_point_of_a_quiet_ending)
{
    assert_contains(explain("8/8/5p1p/p1kPp1p1/PbP1B1P1/5P1P/2K5/8 w -", "Kb3 Kd4 Bg6 Bd6 Bf5 Bb4", 0,
                            "Kd3 Ba3 Bg6 e4 Kxe4 Kxc4 Bf7 Kc5 Kf5 Kd6 Kxf6", 174)
                        .text,
                    "It allows Kd4, which takes the king into White's half");
    assert_contains(explain("8/8/8/4k2K/8/5PRP/5r2/8 b -", "Kf4 Rg8 Ke5 Rf8 Ke6 h4 Rh2 Rf4 Rg2 Kh6 Ke5", -193,
                            "Kf6 h4 Ra2 Rg6 Kf7 Rc6 Ra1 Rb6 Kg7 Rb4 Ra5", -69)
                        .text,
                    "It takes the king away from the path of the passed pawn");
}

TEST(keeping_a_king_from_its_place_is_named)
{
    assert_contains(explain("r1bq1rk1/ppppbppp/8/5P2/2B1n3/2P2N2/PP4PP/RNBQK2R b KQ - 2 9",
                            "d6 O-O Bxf5 Be3 Bg6 Nbd2 Nf6 Nh4 d5 Nxg6 hxg6 Bb3 c6 Re1", -190,
                            "Bc5 Qd5 Qe7 Qe5 Re8 Qxe7 Rxe7 Be2 Nf2 Bg5 Nxh1 Bxe7 Bxe7 Nbd2", -47)
                        .text,
                    "Bc5 was better: it stops White from castling");
    assert_contains(explain("8/8/3R4/3KP1k1/6r1/8/8/8 b - - 2 54",
                            "Kf5 Rf6 Kg5 Rf8 Rb4 e6 Rb5 Kd6 Rb6 Kd7 Rb7 Kc6 Ra7 Kd6", -402,
                            "Ra4 Ke6 Ra5 Rc6 Kf4 Rc4 Kg5 Rc1 Ra6 Kd5 Ra5 Kd6 Ra6 Rc6", -30)
                        .text,
                    "Rf6+, which drives the king away from the passed pawn on e5");
}

TEST(a_pawn_may_take_the_square_that_the_other_wants)
{
    assert_contains(explain("8/pp4k1/2p4p/6p1/2Pb4/3N2P1/P7/7K w - - 1 35",
                            "Kg2 g4 a4 Kf6 a5 a6 Nf4 Kf5 Nd3 Ke4 Nf4 Bc5 Ne6 Be7", -547,
                            "g4 h5 gxh5 Kh6 Kg2 Kxh5 Kf3 Kh4 Ke4 Bb6 c5 Bc7 Kf3 g4", -405)
                        .text,
                    "g4 was better: it takes g4 first");
}

TEST(a_pawn_that_is_offered_later_is_not_blamed_on_the_move)
{
    assert_lacks(explain("1k1r3r/1pp1b3/p1np1p2/5Bpp/4P3/P2PB3/1PP1NPR1/2K3R1 b - - 3 21",
                         "g4 Rh1 d5 exd5 Ne5 Rgh2 Rxd5 Rxh5 Rxh5 Rxh5 Rd8 Rh1 Bd6 Ng3", -544,
                         "d5 exd5 Rxd5 Be4 Rdd8 f4 h4 fxg5 fxg5 Bxg5 Bxg5 Rxg5 h3 Rh1", -418)
                     .text,
                 "won a pawn");
    assert_lacks(explain("rnbqkb1r/pp1ppppp/1np5/4P3/8/1BN5/PPPP1PPP/R1BQK1NR b KQkq - 3 5",
                         "g6 Qf3 d5 exd6 Bf5 g4 Be6 Bxe6 fxe6 Ne4 N8d7 dxe7 Qxe7 d3", -106,
                         "d5 Qf3 a5 a4 g6 d4 h5 h3 Bf5 Nge2 e6 Ng3 N8d7 O-O", -41)
                     .text,
                 "to safety");
}

TEST(an_old_weakness_is_no_merit_of_the_better_move)
{
    assert_lacks(explain("5rk1/5pp1/7p/R7/Q7/P5P1/5PK1/2q5 b - - 2 33",
                         "Rc8 Ra8 h5 Qe4 Rxa8 Qxa8 Kh7 Qf3 h4 Qd3 g6 gxh4 Kg8 Qd8", -81,
                         "Qc7 Ra7 Qc5 Qd7 h5 a4 h4 gxh4 Qc4 a5 Qe4 Kg3 Qe5 Kg2", 0)
                     .text,
                 "exposed");
}

TEST(an_outcome_does_not_hide_the_piece_that_it_costs)
{
    assert_lacks(explain("rn1qk2r/pppb1n2/3bp1Q1/3p2p1/3PP3/1PP4P/P5P1/RNB1KB1R b KQkq - 0 13",
                         "g4 h4 Bg3 Kd1 Nc6 e5 Ne7 Qxg4 Rg8 Bg5 Bxh4 Qxh4 Rxg5 Bd3", 180,
                         "Nc6 e5 Rh6 Qc2 Ncxe5 dxe5 Bxe5 Kd1 c5 Bd3 Qe7 Be3 Bg3 Rf1", 313)
                     .text,
                 "the stronger pawn centre.");
}

TEST(a_king_that_steps_forward_out_of_check_is_in_danger)
{
    assert_contains(explain("rnbq1b1r/pppp1kpp/8/4N3/4n3/8/PPPP1PPP/RNBQK2R b KQ", "Kf6 Qh5 Qe7 Ng4 Ke6",
                            -116, "Kg8 Qe2 Qe7", 252)
                        .text,
                    "It brings the king forward");
}

TEST(a_diagonal_that_both_moves_open_is_no_merit_of_one)
{
    assert_lacks(explain("rn1qkb1r/1p2npp1/p1p4p/3pP3/8/2N2B2/PPPB1PPP/R2Q1RK1 b kq", "Ng6 e6 fxe6 Bh5 Kf7",
                         -60, "g6 Re1 Bg7 Na4 O-O", 20)
                     .text,
                 "opens a diagonal");
}

TEST(a_trade_of_queens_that_eases_the_defence_is_named)
{
    assert_contains(explain("r2qkb1r/pp2pppp/5n2/5b2/2pQ1B2/2N1P3/PP3PPP/R3KB1R w KQkq",
                            "Bxc4 Qxd4 exd4 Rc8 Bb3 e6 Ke2 Bb4 Rhc1 Rd8 Be3 O-O", 15,
                            "Qxc4 a6 Qb3 b5 Be2 Be6 Qb4 Bd7 Be5 e6 Qf4 Be7", 77)
                        .text,
                    "It lets the queens come off (Qxd4 exd4)");
}

TEST(two_pieces_for_a_rook_are_named)
{
    assert_contains(explain("1r2r1k1/2p1bppb/p2p1n1p/1q1Pp3/2N1P2B/1P1Q1N1P/P3RPP1/2R3K1 b",
                            "Bxe4 Rxe4 Nxe4 Qxe4 Bf8 Ne3 Qa5 Qc2 Rb4 Bg3 g6 Qc6", -190,
                            "g5 Bg3 c6 dxc6 Qxc6 Rce1 Rbd8 Nfd2 Bf8 Qb1 Qb7 Qb2", 42)
                        .text,
                    "two minor pieces for a rook");
}

TEST(pawns_that_need_not_be_spoilt_are_no_reason)
{
    assert_lacks(explain("r1bq1rk1/pp1p1ppp/2n2n2/4p3/1b2P3/2N1QN2/PPPB1PPP/R3KB1R w KQ",
                         "a3 Bxc3 bxc3 d5 exd5 Nxd5 Qc5 Nf6 Bg5 Bf5 Bb5 Ne4", -98,
                         "Nd5 Bxd2+ Nxd2 d6 Nxf6+ Qxf6 c3 Ne7 Bc4 Rd8 O-O Ng6", 13)
                     .text,
                 "doubled");
}

TEST(a_pawn_that_is_won_back_at_once_is_no_reason)
{
    assert_lacks(explain("rnbqkb1r/ppp2ppp/3p1n2/4p3/3PP3/2N2N2/PPP2PPP/R1BQKB1R b KQkq",
                         "Bg4 dxe5 Bxf3 Qxf3 dxe5 Bd2 Nc6 O-O-O Bd6 Bg5 Nd4 Bxf6", -100,
                         "Nbd7 Be3 Be7 h3 c6 a4 O-O g4 Qb6 Qc1 Qd8 Qd2", -32)
                     .text,
                 "takes the pawn");
    assert_lacks(explain("rn1qkb1r/ppp2ppp/3p1n2/4p3/3PP1b1/2N2N2/PPP2PPP/R1BQKB1R w KQkq",
                         "Be2 Nc6 d5 Bxf3 Bxf3 Nd4 Be2 g6 a4 c6 Bd3 Bg7", 43,
                         "dxe5 Bxf3 Qxf3 dxe5 Bd2 Nc6 O-O-O Bd6 Bg5 Nd4 Bxf6 gxf6", 100)
                     .text,
                 "takes the pawn");
}

TEST(for_want_of_a_reason_both_lines_are_shown)
{
    assert_string_equal(
        explain("rnb1k2r/pppp1ppp/5n2/8/1b5q/1BN5/PB2NPPP/R2Q1RK1 w kq",
                "h3 c6 g3 Qh5 Ne4 Nxe4 Qd4 d5 Qxb4 Na6", -91, "Ng3 d6 Nce4 Nxe4 Qd4 Nc6 Bxf7+ Kxf7 Qxg7+ Ke8",
                64)
            .text,
        "After c6 g3 Qh5 Ne4 Nxe4 Black is better. Ng3 was better: after Ng3 d6 Nce4 Nxe4 White is better.");
}

TEST(a_move_that_leaves_a_piece_to_be_taken_is_not_called_slow)
{
    assert_lacks(explain("r1bqkb1r/ppp2ppp/2n5/3np1N1/2B5/8/PPPP1PPP/RNBQK2R w KQkq",
                         "Qf3 Qxg5 Bxd5 Nd4 Qxf7+ Kd8 O-O Nxc2 Be4 Nxa1 d4 Qe7", -46,
                         "d4 exd4 O-O Be6 Re1 Qd6 Nxe6 fxe6 Bg5 Be7 Bxe7 Ncxe7", 65)
                     .text,
                 "spends a move");
}

TEST(an_attack_is_named_before_the_trade_that_it_forces)
{
    assert_contains(explain("r1bqkb1r/pp2pppp/2n2n2/8/2BP4/2N2N2/PP3PPP/R1BQK2R b KQkq",
                            "Bg4 d5 Bxf3 Qxf3 Nd4 Qd3 e5 dxe6 Nxe6 Bb5+ Nd7", -158,
                            "e6 O-O Bd6 Re1 O-O Bg5 Be7 a3 Nd5 Bc1", -44)
                        .text,
                    "It allows d5, which attacks the knight on c6.");
}

TEST(a_pawn_that_falls_is_named_though_another_goes_for_it)
{
    assert_contains(explain("2R5/p4k2/3b4/5N2/4p3/P4pPK/5r1P/8 b", "Rd2 Rc4 Bxa3 Rxe4 f2 Kg2 Bc5 Ne3", 81,
                            "Ke6 Kg4 Rxh2 Re8+ Kd7 Rxe4 f2 Ne3 Bc5", 301)
                        .text,
                    "It allows Rc4, which goes after the pawn on e4 (Rc4 Bxa3 Rxe4).");
}

TEST(a_trade_of_bishops_may_give_up_the_pair)
{
    assert_contains(explain("r2q1rk1/2p2ppp/p1p2n2/3p1bN1/Nb1Pp3/1P2P3/P1PB1PPP/1R1QK2R b K",
                            "Bxd2+ Kxd2 h6 Nh3 Bxh3 gxh3 Nh7 Kc3 Ng5 Kb2 Qd6", 97,
                            "Bd6 f4 h6 Nh3 Bg4 Qc1 Bxh3 gxh3 Qd7 Ba5 Nh5", 192)
                        .text,
                    "It gives up the bishop pair.");
}

TEST(a_rook_on_the_seventh_shuts_the_king_in)
{
    assert_contains(explain("8/7k/5rp1/4rp1p/3R4/1R2PPP1/6KP/8 w -",
                            "f4 Re7 Kh3 Rff7 Kh4 Kh6 Rb8 Rxe3 Rh8+ Kg7 Rdd8", 51,
                            "Rd7+ Kg8 Rb8+ Rf8 Rb6 Rf7 Rxg6+ Kh7 Rdd6 Rxe3 f4", 262)
                        .text,
                    "takes the seventh rank, and shuts the king in");
}

TEST(a_piece_that_a_check_wins_back_is_no_sacrifice)
{
    assert_contains(explain("r2qk1nr/1pp2ppp/p1p1b3/2b1p3/4P3/5N2/PPPP1PPP/RNBQR1K1 w kq",
                            "Nxe5 Bxf2+ Kxf2 Qd4+ Kf1 Qxe5 h3 g5 d3 g4 hxg4", -46,
                            "c3 Bg4 d3 Ne7 Nbd2 Ng6 h3 Bxf3 Nxf3 Qd7 b4", 27)
                        .text,
                    "After Bxf2+ Kxf2 Qd4+ Kf1 Qxe5, White has an exposed king");
}

TEST(both_rooks_that_a_knight_attacks_are_named)
{
    assert_contains(explain("3rr1k1/pp3pbp/1np3p1/3nP3/5P2/1PN3P1/PB4BP/3R1RK1 w -",
                            "Ne4 Ne3 Rxd8 Rxd8 Re1 Nxg2 Kxg2 Bf8 Kf3 Be7 g4", 39,
                            "Nxd5 Nxd5 Bxd5 cxd5 Rd2 Bf8 Rfd1 Rc8 Rxd5 Bb4 Rc1", 127)
                        .text,
                    "attacks the rook on d1 and the rook on f1");
}

TEST(a_check_may_force_a_piece_into_a_pin)
{
    assert_contains(explain("3r2k1/pp3pbp/1np3p1/4P3/4NP2/1P2n1P1/PB4BP/5RK1 w -",
                            "Rf2 Rd1+ Bf1 Nbd5 Rf3 Bf8 Bc3 b5 a4 Nxf1 Rxf1", -74,
                            "Re1 Nxg2 Kxg2 Bf8 Kf3 Be7 g4 Rd3+ Re3 Rd1 Nf6+", 39)
                        .text,
                    "forces the bishop into a pin on f1");
}

TEST(taking_back_with_a_knight_brings_it_to_the_centre)
{
    assert_contains(explain("r2nk2r/pp4p1/2pp1pn1/2b1P3/2B1P2p/2PP3P/PP2NP2/R1B2RK1 b kq",
                            "fxe5 a4 a6 Kh1 Rf8 d4 exd4 cxd4 Bb4 a5 d5", -104,
                            "Nxe5 a4 Nxc4 dxc4 a5 Rb1 Kf7 b4 Bb6 Rd1 Re8", 47)
                        .text,
                    "brings the knight to the centre, on e5");
}

TEST(a_pawn_fork_is_the_point_though_the_line_takes_late)
{
    assert_contains(explain("rn3rk1/p3n1p1/7p/2bpqpQ1/3N4/1BP1B1N1/P4PPP/R4K2 w -",
                            "Qh4 f4 Nf3 Qxc3 Rc1 Qd3+ Ne2 fxe3 Rxc5 Nbc6 Rc3", -192,
                            "Qh5 Bxd4 Bxd4 Qd6 c4 dxc4 Bxc4+ Kh7 Rd1 Qb4 Bd3", -40)
                        .text,
                    "attacks the bishop on e3 and the knight on g3 at once");
}

TEST(an_early_move_of_the_f_pawn_lets_a_bishop_hinder_castling)
{
    assert_contains(explain("rnbqkb1r/ppp2ppp/5n2/4p3/4P3/3P4/PP3PPP/RNBQKBNR w KQkq",
                            "f3 Bc5 Qc2 Qe7 Ne2 Nc6 Nbc3 a5 a3 Be6 Bg5", -130,
                            "Nf3 Bg4 Be2 Nc6 Nbd2 Bc5 h3 Bh5 Nb3 Bxf3 Bxf3", -23)
                        .text,
                    "takes the diagonal to g1");
}

TEST(a_pawn_that_is_taken_is_not_told_by_what_it_isolates)
{
    assert_lacks(explain("1r1qr1k1/3b1pb1/p1p1p2p/P1QpP1p1/1P6/2N2NP1/2P3PP/R4RK1 b -",
                         "f5 Na4 g4 Ne1 Bxe5 c3 Qe7 Nd3 Bg7 Rae1 e5", 74,
                         "Qe7 h3 Rxb4 Qa7 c5 Qxa6 d4 Ne4 Bb5 Qd6 Bxf1", 177)
                     .text,
                 "isolated");
}

TEST(a_rook_may_catch_the_king_in_the_centre)
{
    assert_contains(
        explain("r2qk2r/pppbbppp/2np1n2/8/8/2NB1N2/PPP2PPP/R1BQ1RK1 b kq", "a6 Re1 h6 Qe2 Be6", -90,
                "O-O h3 h6 a3 Re8", 0)
            .text,
        "It allows Re1, which takes the open e-file while the king on e8 is still in the centre.");
}

TEST(the_bishop_pair_does_not_explain_a_lost_game)
{
    assert_lacks(explain("r2qk2r/p1p3pp/1pn5/1B1bPp2/1b1P4/5N2/P2B1PPP/R2QK2R b KQkq",
                         "Bxf3 Qxf3 Bxd2+ Ke2 Kf8 Qxc6 a6 Bc4 Bc3 Rac1 Bxd4 Rhd1 Rb8 Kf1 b5 Bb3", -325,
                         "Bxd2+ Qxd2 O-O Rd1 Ne7 h4 h6 h5 c6 Be2 f4 Rh4 b5 Rxf4 Rxf4 Qxf4 Bxa2", -21)
                     .text,
                 "bishop pair");
}

TEST(activity_is_not_said_to_pay_for_a_rook)
{
    assert_lacks(explain("3r1b1r/p1p1kPpp/2n5/4p1N1/2P3n1/8/PPP2P2/RNB2RK1 w -",
                         "Nd2 h6 Nge4 Nd4 c3 Ne2+ Kh1 Nf6 Re1 Nf4 Nc5 Kxf7 Nf3 Ng6 Nb7 Rb8", -67,
                         "Nc3 Nb4 f3 Nxc2 fxg4 Nxa1 Nd5+ Kd7 Nf3 e4 Ne5+ Ke6 Bf4", 33)
                     .text,
                 "active");
}

TEST(castling_into_a_pawn_storm_is_named)
{
    assert_contains(explain("r1bqk2r/1p2ppb1/p1np1np1/2p4p/4P3/N1PPBN1P/PP1Q1PP1/R3KB1R w KQkq",
                            "O-O-O b5 Nc2 Rb8 Kb1 b4", -104, "Be2 O-O O-O e5 Nc2 b6", 24)
                        .text,
                    "It castles on the wing where Black can advance the pawns, starting with b5.");
}

RUN_TESTS(cmocka_unit_test(a_quiet_mistake_is_told_by_what_its_line_leaves),
          cmocka_unit_test(a_weakness_that_the_opponent_chooses_is_no_merit_of_the_better_move),
          cmocka_unit_test(material_is_not_counted_between_the_blows_of_a_combination),
          cmocka_unit_test(the_point_of_a_reply_may_come_after_an_exchange),
          cmocka_unit_test(lost_time_is_named), cmocka_unit_test(a_trade_that_helps_the_opponent_is_named),
          cmocka_unit_test(an_attack_that_wins_nothing_for_good_is_still_the_point),
          cmocka_unit_test(the_kings_are_the_point_of_a_quiet_ending),
          cmocka_unit_test(keeping_a_king_from_its_place_is_named),
          cmocka_unit_test(a_pawn_may_take_the_square_that_the_other_wants),
          cmocka_unit_test(a_pawn_that_is_offered_later_is_not_blamed_on_the_move),
          cmocka_unit_test(an_old_weakness_is_no_merit_of_the_better_move),
          cmocka_unit_test(an_outcome_does_not_hide_the_piece_that_it_costs),
          cmocka_unit_test(a_king_that_steps_forward_out_of_check_is_in_danger),
          cmocka_unit_test(a_diagonal_that_both_moves_open_is_no_merit_of_one),
          cmocka_unit_test(a_trade_of_queens_that_eases_the_defence_is_named),
          cmocka_unit_test(two_pieces_for_a_rook_are_named),
          cmocka_unit_test(pawns_that_need_not_be_spoilt_are_no_reason),
          cmocka_unit_test(a_pawn_that_is_won_back_at_once_is_no_reason),
          cmocka_unit_test(for_want_of_a_reason_both_lines_are_shown),
          cmocka_unit_test(a_move_that_leaves_a_piece_to_be_taken_is_not_called_slow),
          cmocka_unit_test(an_attack_is_named_before_the_trade_that_it_forces),
          cmocka_unit_test(a_pawn_that_falls_is_named_though_another_goes_for_it),
          cmocka_unit_test(a_trade_of_bishops_may_give_up_the_pair),
          cmocka_unit_test(a_rook_on_the_seventh_shuts_the_king_in),
          cmocka_unit_test(a_piece_that_a_check_wins_back_is_no_sacrifice),
          cmocka_unit_test(both_rooks_that_a_knight_attacks_are_named),
          cmocka_unit_test(a_check_may_force_a_piece_into_a_pin),
          cmocka_unit_test(taking_back_with_a_knight_brings_it_to_the_centre),
          cmocka_unit_test(a_pawn_fork_is_the_point_though_the_line_takes_late),
          cmocka_unit_test(an_early_move_of_the_f_pawn_lets_a_bishop_hinder_castling),
          cmocka_unit_test(a_pawn_that_is_taken_is_not_told_by_what_it_isolates),
          cmocka_unit_test(a_rook_may_catch_the_king_in_the_centre),
          cmocka_unit_test(the_bishop_pair_does_not_explain_a_lost_game),
          cmocka_unit_test(activity_is_not_said_to_pay_for_a_rook),
          cmocka_unit_test(castling_into_a_pawn_storm_is_named))
