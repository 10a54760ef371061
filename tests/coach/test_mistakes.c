/* A move that loses or misses material. */
#include "tests/support/testing.h"

#include "tests/support/explaining.h"
#include "tests/support/lines.h"

static const char FORKABLE[] = "r3k3/5ppp/8/3N4/8/8/5PPP/4K3";

TEST(a_mistake_says_what_it_allows)
{
    assert_string_equal(
        explain("r3k3/5ppp/8/3N4/8/8/5PPP/4K3 b", "h6 Nc7 Kd7 Nxa8 Kc6", -300, "Kd7 Ke2", 200).text,
        "It allows Nc7+, which wins the rook on a8: the knight on c7 forks the king on e8 and "
        "the rook on a8. Kd7 was better: it keeps the knight out of c7.");
    assert_contains(explain("6k1/8/8/3p4/8/8/4Q3/4K3 w", "Qe4 dxe4 Ke2", 0, "Qe5", 900).text,
                    "The queen is not safe on e4: it allows dxe4, which wins the queen on e4.");
    assert_contains(explain("7k/8/8/6Q1/8/8/8/K7 w", "Qg6", 0, "Kb2", 900).text, "stalemate");
}

TEST(a_mistake_says_what_it_misses)
{
    assert_contains(explain(FORKABLE, "h3 Kd7", -200, "Nc7 Kd7 Nxa8 Kc6", 300).text,
                    "It misses Nc7+, which wins the rook on a8: the knight on c7 forks");
    assert_string_equal(explain("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ke2 h6", 300, "Ra8", score_mating_in(1)).text,
                        "It misses a back-rank mate at once, by Ra8#.");
}

TEST(a_move_that_takes_the_same_piece_has_not_missed_it)
{
    const Sentence why = explain("6k1/5ppp/1p6/3n4/2P5/7P/5PP1/3R2K1 w", "Rxd5 Kf8 Rd7 Ke8 Kf1 Kxd7 Ke2 Kd6",
                                 -200, "cxd5 Kf8 d6 Ke8", 700);

    assert_lacks(why.text, "misses");
    assert_contains(why.text, "cxd5");
}

TEST(a_loss_that_the_best_move_suffers_too_is_not_blamed)
{
    const Sentence why = explain("4k3/8/8/8/8/8/2n4P/R3K3 w", "Kf1 Nxa1 h3", -300, "Kd2 Nxa1 Kc3", -100);

    assert_lacks(why.text, "wins");
}

TEST(a_pawn_taken_en_passant_is_the_same_pawn)
{
    assert_lacks(explain("2kr3r/pp2n3/q3p2p/3pPpp1/b2P2P1/P1P1N3/1B1Q1P1P/1RR3K1 w - f6", "gxf5 exf5 c4 Kb8",
                         -28, "exf6 Ng6 c4 Nf4", 108)
                     .text,
                 "takes the pawn");
}

TEST(a_loss_that_comes_of_a_threat_names_the_threat)
{
    assert_contains(explain("r1b1k1nr/pppp1ppp/2n5/2bNp3/2B1P1Q1/8/PPPP1qPP/R1BK2NR b kq",
                            "Bb6 Nh3 d6 Nxf2 Bxg4 Nxg4 Nf6", -450, "Kf8 Nh3 h5", -60)
                        .text,
                    "It allows Nh3, which attacks the queen on f2; saving her costs the bishop on c8");
}

TEST(a_sacrifice_is_explained_by_the_tactic_that_follows)
{
    assert_contains(explain("r1b1Q3/ppp2R2/1b1p4/1qkNp3/3nP3/3P3N/PPP3PP/R2K4 w",
                            "b4 Qxb4 Nxb4 Bg4 Kd2 Rxe8 Nd5", 280, "Qxb5 Kxb5", 490)
                        .text,
                    "after Qxb4 Nxb4 Bg4+, by moving to g4 the bishop uncovers an attack by the rook on a8 "
                    "on the queen on e8");
}

TEST(a_wrong_try_is_refuted_without_telling_the_answer)
{
    const Position position = position_from("1r4k1/p4ppp/8/8/8/8/5PPP/R5K1 w");
    const Line tried = line_from(&position, "Rxa7 Rb1", score_mated_in(2));

    assert_string_equal(mistake_refute(&position, &tried).text,
                        "The rook was guarding b1, and moving it allows a back-rank mate at once, by Rb1#.");
}

TEST(a_pawn_that_is_lost_in_an_exchange_is_named_by_that_square)
{
    assert_contains(explain("r1b1k2r/ppp1qppp/2n1pn2/3p4/4P3/P2P1N2/1PP2PPP/RN1QKB1R w KQkq",
                            "g3 dxe4 dxe4 Nxe4 Bg2 e5 Nfd2 Nf6 Bxc6 bxc6 Nc3", -103,
                            "e5 Nd7 d4 O-O Be2 f6 exf6 Nxf6 O-O e5 dxe5", 15)
                        .text,
                    "wins the pawn on e4 (dxe4 dxe4 Nxe4)");
}

TEST(a_trade_of_queens_is_no_part_of_the_loss)
{
    assert_contains(explain("r1b1k3/ppp4N/2n2r2/4qp2/5Q2/P1R1P3/1P3PPP/5RK1 b -",
                            "Qxf4 Nxf6 Kf7 exf4 Kxf6 Rd1 Be6 b4 Rc8 h4 Ne7", -75,
                            "Rg6 Re1 Qxf4 exf4 Re6 Rd1 Re7 Rh3 Be6 Ng5 Bg8", 111)
                        .text,
                    "which wins the rook on f6 for a knight");
}

TEST(a_piece_left_to_be_taken_is_named_whatever_the_line_gives_back)
{
    assert_contains(explain("2r3k1/1p3p1p/p2b2p1/7q/3pPP2/1P1B4/P1P2R1P/3R3K w -",
                            "f5 Qxd1 Kg2 Qg4 Kf1 Qh4 Bc4 Rxc4 bxc4 gxf5 Rxf5", -920,
                            "Rdf1 Rc3 e5 Bc7 Rf3 Qh4 Rg3 Qd8 Kg1 Kg7 a4", -385)
                        .text,
                    "the rook on d1");
}

TEST(a_pawn_that_falls_far_down_a_quiet_line_is_not_said_to_be_won_by_its_first_move)
{
    assert_lacks(explain("5rk1/1Qp2pp1/3p1n1p/3P4/qp6/5N2/PPP2PPP/4R1K1 w -",
                         "c3 bxc3 bxc3 Qc4 Qc6 Qxa2 Qxc7 Qxd5 c4 Qd3 c5", -12,
                         "Qxc7 Qxa2 b3 Qa8 Qxd6 Nxd5 h3 Rc8 Qd7 Rd8 Qg4", 96)
                     .text,
                 "which wins");
    assert_lacks(explain("r2q1r2/pbp1bpkp/2p2npN/3p4/4P3/2N3Q1/PPP2PPP/R1B2RK1 w -",
                         "exd5 Qd7 dxc6 Bxc6 Rd1 Qe6 Be3 Nh5 Qxc7 Rfc8 Qa5", 65,
                         "Nf5 Kg8 Bg5 h6 Nxe7 Qxe7 Bxh6 Rfe8 f3 Nh5 Qg5", 171)
                     .text,
                 "which wins");
}

TEST(a_piece_that_both_moves_give_up_is_not_blamed)
{
    assert_lacks(explain("r5k1/ppp1R2p/5np1/3p1bN1/3P4/8/PPn2PPP/R1B3K1 w -",
                         "Rxc7 Nxa1 Nf7 Rc8 Nh6 Kf8 Rf7 Ke8 Bg5 Ne4 Re7", 0,
                         "Nf7 Nxa1 Nh6 Kh8 Bg5 Ng4 Nxf5 gxf5 h3 Rg8 Bf4", 57)
                     .text,
                 "wins the rook");
}

TEST(a_piece_that_the_move_takes_is_not_said_to_be_missed)
{
    assert_lacks(explain("r3kbnr/1ppqppp1/p1N4p/3p3b/Q2P4/1NP5/PP2PPPP/R1B1KB1R b KQkq",
                         "bxc6 Nc5 Qd6 Bf4 e5 Bxe5 Qg6 Nd3 Ne7 Nf4 Qf5", -395,
                         "e6 Nba5 Ne7 Nxb7 Nxc6 e3 Ra7 Na5 Nxa5 Qxa5 Be7", -91)
                     .text,
                 "misses");
    assert_contains(explain("r1bqk2r/1p1p1ppp/p2Q1n2/1n6/1P6/P1N1P3/5PPP/R1B1KB1R w KQkq",
                            "Nxb5 axb5 Bxb5 Qe7 Qd4 O-O Bb2 d6 O-O Bd7 Bd3", 240,
                            "Bxb5 Qe7 Qxe7 Kxe7 Bd3 d6 Bb2 Be6 O-O Rhc8 Ne2", 514)
                        .text,
                    "It lets Black take back, with axb5.");
}

TEST(a_piece_that_seems_free_to_take_is_shown_to_be_poisoned)
{
    Error error;
    const Probe probe = {engine_create(1, 1, &error), 10000};
    const Position position = position_from("r1bq1rk1/pp1p1pp1/3b1n1p/2p5/2B1P3/2N1Q3/PPP2PPP/R1B2RK1 b");
    const Line played = line_from(&position, "a6 f4 Bc7", -144);
    const Line best = line_from(&position, "Bxh2 Kh1 Be5 Qf3 d6", 87);
    Mistake mistake;

    mistake_explain(&probe, &(GameRecord){.position = position}, &played, &best, &mistake);
    engine_destroy(probe.engine);
    assert_contains(reasons_text(&mistake.reasons, WORDING_FULL, MAX_REASONS).text,
                    "Answering Bxh2+ with Kxh2 runs into Ng4+, which wins the queen on e3");
}

TEST(a_pinned_queen_is_the_point_though_the_line_takes_her_late)
{
    assert_contains(explain("2kr4/pp2np1p/2pq1B2/3p4/5PQ1/4P3/2P2P1P/1R2K2R b K - 2 19",
                            "Kb8 Be5 Nc8 Qh5 Rd7 Qxh7 Re7 Bxd6 Nxd6", -992,
                            "Rd7 Be5 Qe6 Qxe6 fxe6 Rg1 b6 Rg7 Ng6 Rxd7 Kxd7 Ke2 c5 Bc3", -529)
                        .text,
                    "the bishop on e5 pins the queen on d6");
}

TEST(taking_back_a_queen_is_not_blamed)
{
    assert_lacks(explain("4rrk1/pp1b1ppp/2p3q1/3p2B1/2PN3P/5Nb1/PPB1RnP1/R2Q2K1 w - - 3 22",
                         "Bxg6 Nxd1 Rxe8 Bxe8 Rxd1 fxg6 cxd5 cxd5 Ne2 Bb8 Nc3 Bd7 Be3 h6", 284,
                         "Rxf2 Qh5 Qd2 Bxf2 Qxf2 dxc4 Ne2 Qg4 Ng3 c5 Nf1 Bc6 Ne3 Qh5", 402)
                     .text,
                 "takes the queen");
}

TEST(a_piece_that_is_simply_taken_is_named_before_one_thrown_after_it)
{
    assert_contains(explain("r2q1rk1/pp1nn3/6pB/3pp3/8/5N1P/Pb2NPP1/1R1Q1RK1 b - - 0 18",
                            "Rf6 Rxb2 Rxf3 gxf3 Nc5 Bg5 d4 Ng3 b6 Re2 Qd7 Bxe7 Qxe7 f4", -486,
                            "Rxf3 gxf3 Ba3 Bg5 Nb6 Qd3 Qd6 Bxe7 Qxe7 Qxg6 Qg7 Qxg7 Kxg7 f4", -236)
                        .text,
                    "the bishop on b2");
}

TEST(a_fork_of_pawns_is_not_why_a_queen_is_lost)
{
    assert_lacks(explain("r5k1/p4ppp/1p4q1/2pP1b2/2P5/1Q2R3/PP3PPP/6K1 w - - 1 21",
                         "Qb5 Bd7 Kf1 Qb1 Ke2 Bxb5 cxb5 Qxb2 Kd1 Qxa2 Re7 Qxd5 Kc2", -1221,
                         "h4 Qd6 Qc3 h6 h5 a5 Rg3 f6 Re3 Bd7 Qe1 Kf8 Qe2 Re8", -298)
                     .text,
                 "forks");
}

TEST(a_pinned_piece_that_is_attacked_again_is_the_one_that_is_won)
{
    assert_contains(explain("r1bk3r/ppp2pbp/2n2np1/4p1B1/2P4P/2N2P2/PP2P1P1/R3KBNR w KQ - 2 9",
                            "O-O-O Ke8 Nb5 Rb8 Nxc7 Kf8 e4 Nh5 Ne2 f5 Be3 fxe4 fxe4 Bg4", 169,
                            "Nd5 Be6 Bxf6 Bxf6 Nxf6 Bxc4 e4 Be6 Rd1 Nd4 Ne2 Bxa2 Nxd4 Ke7", 337)
                        .text,
                    "wins the knight on f6");
    assert_contains(explain("r1bk3r/ppp2pbp/2n2np1/4p1B1/2P4P/2N2P2/PP2P1P1/R3KBNR w KQ - 2 9",
                            "O-O-O Ke8 Nb5 Rb8 Nxc7 Kf8 e4 Nh5 Ne2 f5 Be3 fxe4 fxe4 Bg4", 169,
                            "Nd5 Be6 Bxf6 Bxf6 Nxf6 Bxc4 e4 Be6 Rd1 Nd4 Ne2 Bxa2 Nxd4 Ke7", 337)
                        .text,
                    "and now the knight on d5 attacks it too");
}

TEST(a_trade_that_follows_a_loss_does_not_rename_it)
{
    assert_contains(explain("r2qkbnr/ppp2pp1/3pb2p/3Np3/2B1P3/5Q2/PPPP1PPP/R1B2RK1 w kq - 1 8",
                            "Nxc7 Qxc7 Bxe6 fxe6 Qh3 Qd7 f4 Nf6 d4 exf4 Rxf4 Be7 e5 dxe5", -286,
                            "Qb3 Qc8 f4 c6 f5 Bxd5 exd5 c5 a4 Nf6 Bb5 Ke7", 88)
                        .text,
                    "wins the knight on c7");
}

TEST(a_trapped_piece_is_the_point_though_the_line_takes_it_late)
{
    assert_contains(explain("r5r1/pppb1k1p/3p1p2/2b1p3/P3P3/2PP1N2/1P2BPPP/R4R1K b - - 0 18",
                            "Rg7 b4 Bb6 a5 Rgg8 h3 Be6 Nh4 Ke7 axb6 axb6 f4 b5", -449,
                            "a5 d4 exd4 Bc4 Be6 Bxe6 Kxe6 Nxd4 Bxd4 cxd4 d5 Rac1 c6 Rfe1", -121)
                        .text,
                    "a5, which traps the bishop on b6");
}

TEST(a_capture_that_loses_more_is_not_blamed)
{
    assert_lacks(explain("r3qrk1/2p2ppn/pp2b2p/4R3/P1BP4/2B4P/1P3PP1/R2Q2K1 w - - 1 21",
                         "Bb4 Bxc4 Rxe8 Rfxe8 Rc1 b5 b3 Be6 Rxc7 Nf6 Bd6 Nd5 Rc5 Rad8", 201,
                         "d5 Rd8 Qf3 Bxd5 Bxd5 Qd7 Bb3 c5 Rae1 b5 Rxc5 Ng5 Qg3 b4", 533)
                     .text,
                 "takes the bishop");
}

TEST(a_piece_that_is_simply_taken_is_named_though_the_winner_gives_one_back)
{
    assert_contains(explain("r2qkb1r/1b1p1pp1/pp2pn1p/2p5/2PnPP2/N2P2PN/PP5P/R1BQKB1R w KQkq",
                            "Nb5 axb5 cxb5 Nxe4 dxe4 Bxe4 Nf2 Bf3 Qd3 Bxh1 Nxh1 g6", -428,
                            "Bg2 d6 Nf2 g6 Nc2 Nxc2+ Qxc2 Bg7 Be3 O-O O-O b5", -11)
                        .text,
                    "axb5, which takes the knight on b5");
}

TEST(a_loss_is_counted_with_the_piece_that_was_taken_for_it)
{
    assert_contains(explain("r1bq1rk1/ppp2pbp/5np1/2n5/2P2B2/1QN1P2P/PP4P1/2KR1BNR w",
                            "Rxd8 Nxb3+ axb3 Rxd8 Bxc7 Re8 g4 Bd7 Bg2 Bc6 Bxc6 bxc6", -223,
                            "Qc2 Qe7 g4 h6 Nf3 b5 cxb5 Bb7 Bg2 Nfe4 Nd5 Bxd5", -88)
                        .text,
                    "Taking the queen on d8 allows");
}

TEST(a_piece_that_the_defender_chooses_to_give_is_not_called_the_target)
{
    assert_contains(explain("r1b4r/1pp5/p1pqk1pp/8/1bnPP1Q1/2N1B2P/PPP2PP1/R4RK1 b",
                            "Kf6 Qe2 Bxc3 Qxc4 Qb4 Qxc3 Qxc3 bxc3 Be6 f3 Bc4 Rfb1", -305,
                            "Ke7 Qe2 Nxe3 Qxe3 Ke8 f4 Bd7 e5 Qe6 Ne4 Be7 Rae1", 70)
                        .text,
                    "which nets a bishop");
}

TEST(a_pinned_queen_is_not_said_to_be_saved)
{
    assert_contains(explain("r4rk1/p3Qp2/6pp/8/P1pp1n2/R6q/1PP2P2/4K1R1 b",
                            "Ng2+ Kd2 Qf5 Rxg2 Qf4+ Kd1 c3 bxc3 Qf3+ Qe2 Qxg2 cxd4", 594,
                            "Rae8 Rxh3 Rxe7+ Kd1 Nxh3 Rf1 Nf4 b4 Kg7 b5 Re5 Rh1", 956)
                        .text,
                    "Rae8, which pins the queen on e7");
}

TEST(a_late_piece_explains_a_large_swing)
{
    assert_contains(explain("r1b1k1nr/pp1n1ppp/2p1p3/4q3/3N3P/P1B3P1/5PB1/R2QK2R w KQkq",
                            "Qe2 Qxe2+ Nxe2 f6 O-O Ne7 Rfe1 Nc5 a4 a5 Bd4 Nb3", -220,
                            "Ne2 Qc7 Bxg7 f6 Nf4 Qa5+ Kf1 Qf5 Bxh8 e5 Nh5 Qg6", 303)
                        .text,
                    "Bxh8, which nets a rook and a pawn");
}

TEST(what_the_winning_side_gives_back_is_not_won)
{
    assert_lacks(explain("r1b4r/pppp1kpp/5n2/3Q4/8/4B3/PbP3PP/RN3RK1 b",
                         "Kg6 Qd3+ Kf7 Qb3+ d5 Qxb2 b6 Bd4 Ba6 Nc3 c6 Bxf6", -602,
                         "Ke7 Rxf6 gxf6 Bd4 Bxa1 Bxa1 Rf8 Qe4+ Kd8 Nc3 c6 Qxh7", -410)
                     .text,
                 "misses");
    assert_lacks(explain("1Q6/5kp1/p3pb1p/1pp5/8/6P1/Pr3P1P/5RK1 w",
                         "Rd1 Bd4 Qb7+ Kf6 Qxa6 h5 Rxd4 cxd4 Qa3 Rc2 Qd3 Rxa2", 386,
                         "Qc7+ Kg8 Qxc5 Rxa2 Qc8+ Kh7 Rd1 Re2 Qxa6 Re5 f4 Re3", 486)
                     .text,
                 "won back");
}

TEST(a_tactic_after_the_piece_has_fallen_is_left_out)
{
    assert_lacks(explain("r4rk1/2qn1ppp/pp6/2p3b1/2QN4/2N5/PPP2PPP/1K1R3R b",
                         "b5 Ne6 Qc6 Qe4 Qxe6 Qxe6 fxe6 Ne4 Ra7 Nxg5 Rxf2 g3", 24,
                         "Ne5 Ne6 fxe6 Qxe6+ Nf7 Rhe1 Qxh2 Nd5 Qh6 Qe4 Nd6 Qd3", 218)
                     .text,
                 "uncovers");
}

TEST(a_piece_that_is_taken_back_at_once_neither_pins_nor_threatens)
{
    assert_lacks(explain("r1bqkb1r/ppp3pp/2n5/3Bp3/8/5Q2/PPPP1PPP/RNB1K2R b KQ",
                         "Qe7 Bxc6+ bxc6 Qxc6+ Qd7 Qxa8 Bc5 Qe4 Rf8 f3 Qe7 d3", -442,
                         "Qf6 Bxc6+ bxc6 Qh5+ Qf7 Qxf7+ Kxf7 d3 a5 Nd2 a4 Nc4", -160)
                     .text,
                 "pins");
    assert_lacks(explain("7k/7p/3p2p1/4p1Qb/1P1pPqP1/pBpP4/P7/6K1 w",
                         "Qd8+ Kg7 gxh5 Kh6 hxg6 c2 Bxc2 Qc1+ Bd1 Qxd1+ Kf2 Qd2+", -144,
                         "Qxf4 exf4 gxh5 Kg7 b5 c2 Bxc2 Kh6 b6 Kxh5 b7", 512)
                     .text,
                 "threatens");
}

TEST(a_piece_that_is_taken_comes_before_a_pawn_that_is_missed)
{
    const Sentence why = explain("r1bqk2r/pppp1ppp/2n5/2bQP3/2P3n1/4PN2/PP3PPP/RNB1KB1R b KQkq",
                                 "Nb4 Qxc5 Nc2+ Ke2 d6 exd6 cxd6 Qg5 Qxg5 Nxg5 Nxa1", -160,
                                 "Qe7 Qd1 Ncxe5 Nxe5 Nxe5 Be2 d6 Nc3 c6 Qc2", -11);

    assert_contains(why.text, "Qxc5, which takes the bishop on c5");
    assert_lacks(why.text, "misses");
}

TEST(a_piece_is_not_saved_at_the_price_of_a_queen)
{
    assert_lacks(explain("3N4/p3Q2p/5ppk/8/5nP1/8/qPP2K2/8 w", "Nf7+ Kg7 Ne5+ Kg8 Qxf6 g5 Qd8+ Kg7 Qe7+ Kg8",
                         298, "Qxf6 a5 Nf7+ Qxf7 Qxf7 g5 Qf8+ Kg6 Qf5+ Kh6", 798)
                     .text,
                 "saving");
}

TEST(the_move_that_gets_a_piece_out_of_a_trap_is_said_to_save_it)
{
    assert_contains(explain("r2qk2r/ppp1bpp1/3p1n1p/n3p2b/P3P3/2NPBN1P/BPP2PP1/R2Q1RK1 b kq",
                            "c6 b4 d5 bxa5 d4 Bc1 dxc3 g4 Bg6 Nxe5 Qxa5 Bf4 Nh7 Qf3 Ng5 Qg3", -219,
                            "Nc6 Nd5 Nxd5 Bxd5 Nb4 Bc4 O-O g4 Bg6 c3 d5 Bb3", -67)
                        .text,
                    "Nc6 was better: it takes the knight to safety");
}

TEST(a_bishop_for_a_bishop_is_the_trade_and_the_knight_is_the_gain)
{
    assert_contains(explain("r2q1rk1/ppp1bppp/3p4/3n2B1/2BQP1b1/8/PPP2PPP/R4RK1 w -",
                            "Bxe7 Nxe7 f4 Be6 Be2 f6 Qb4 a5 Qxb7", -369,
                            "exd5 Bxg5 Qxg4 g6 g3 h5 Qf3 Kg7 h4 Bf6 c3", -27)
                        .text,
                    "wins the knight on d5");
}

TEST(a_piece_left_to_be_taken_is_named_though_the_best_move_sells_it)
{
    assert_contains(explain("2kr3r/4np2/p1nB1b1p/2Np1qp1/8/2PP4/PP3PPP/R2QRBK1 w -",
                            "Qb3 Rxd6 d4 Kc7 Qb7+ Kd8 Bxa6 Rd7 Nxd7 Qxd7 Qxd7+", 243,
                            "g4 Qxf2+ Kxf2 Rxd6 d4 h5 gxh5 Nxd4 cxd4 Nc6 Bxa6+", 541)
                        .text,
                    "Rxd6, which takes the bishop on d6");
}

TEST(a_second_piece_that_the_loser_could_have_moved_is_not_won)
{
    assert_contains(explain("1kr5/p1p3BR/1p1p4/8/4Q3/8/q5PP/6K1 w -",
                            "Qc6 Qb1+ Kf2 Qxh7 h3 Qxg7 g4 a5 Kg3 Qe5+ Kg2", -503,
                            "h4 a5 Rh8 Rxh8 Bxh8 Qd2 Kh2 c5 Bf6 Kc7 h5", 251)
                        .text,
                    "wins the rook on h7: the queen");
}

TEST(a_lesser_piece_is_not_named_when_a_rook_falls_last)
{
    assert_contains(explain("r1b2r1k/pppp2pp/2n2q2/3Q2N1/6P1/5N2/PP2PbPP/R2K1B1R b -",
                            "Nb4 Qe4 Qd6+ Kc1 g6 a3 Nd5 e3 Bxe3+ Kb1 Bxg5 Nxg5 Nf6 Qc2", 149,
                            "Qxb2 Nf7+ Rxf7 Qxf7 Qxa1+ Kd2 Qb2+ Kd1 Qb1+ Kd2 Qb4+ Kd1 Qe7 Qxe7 Nxe7", 434)
                        .text,
                    "Qxa1+ Kd2, which nets a knight and a pawn");
}

TEST(a_recapture_alone_is_not_called_a_gain)
{
    assert_contains(explain("5b1r/pNpk1Pp1/2n5/4p1B1/2Pr4/4nP2/PP6/3R1RK1 w -",
                            "Rxd4+ exd4 Rc1 Kc8 b4 Kxb7 c5 Ne5 Bxe3 dxe3 f4 Nxf7 Re1 Nd8 Rxe3", -493,
                            "Bxe3 Rxd1 Rxd1+ Kc8 Nc5 Nd8 Rd7 a6 Rd5 Bxc5 Rxd8+ Rxd8 Bxc5", 76)
                        .text,
                    "Kxb7, which nets");
}

TEST(a_pawn_that_is_taken_back_late_is_not_the_one_won)
{
    assert_contains(explain("3r1r1k/p2nQp1p/4pn1p/3p3q/1ppPP3/2P2P2/PP2N1P1/R1B2RK1 b -",
                            "Ng8 Qxb4 dxe4 Ng3 Qh4 Nxe4 Ngf6 Qd6 Nxe4 fxe4 Qxe4 Bxh6 Rg8 Qh2 Rg4", -48,
                            "dxe4 Ng3 Qg6 Nxe4 Rfe8 Qd6 bxc3 Nxc3 e5 Be3 Nb6 Qc5 e4 fxe4 Nxe4 Nxe4 Rxe4", 78)
                        .text,
                    "It allows Qxb4, which wins the pawn on b4.");
}

RUN_TESTS(cmocka_unit_test(a_mistake_says_what_it_allows), cmocka_unit_test(a_mistake_says_what_it_misses),
          cmocka_unit_test(a_move_that_takes_the_same_piece_has_not_missed_it),
          cmocka_unit_test(a_loss_that_the_best_move_suffers_too_is_not_blamed),
          cmocka_unit_test(a_pawn_taken_en_passant_is_the_same_pawn),
          cmocka_unit_test(a_loss_that_comes_of_a_threat_names_the_threat),
          cmocka_unit_test(a_sacrifice_is_explained_by_the_tactic_that_follows),
          cmocka_unit_test(a_wrong_try_is_refuted_without_telling_the_answer),
          cmocka_unit_test(a_pawn_that_is_lost_in_an_exchange_is_named_by_that_square),
          cmocka_unit_test(a_trade_of_queens_is_no_part_of_the_loss),
          cmocka_unit_test(a_piece_left_to_be_taken_is_named_whatever_the_line_gives_back),
          cmocka_unit_test(a_pawn_that_falls_far_down_a_quiet_line_is_not_said_to_be_won_by_its_first_move),
          cmocka_unit_test(a_piece_that_both_moves_give_up_is_not_blamed),
          cmocka_unit_test(a_piece_that_the_move_takes_is_not_said_to_be_missed),
          cmocka_unit_test(a_piece_that_seems_free_to_take_is_shown_to_be_poisoned),
          cmocka_unit_test(a_pinned_queen_is_the_point_though_the_line_takes_her_late),
          cmocka_unit_test(taking_back_a_queen_is_not_blamed),
          cmocka_unit_test(a_piece_that_is_simply_taken_is_named_before_one_thrown_after_it),
          cmocka_unit_test(a_fork_of_pawns_is_not_why_a_queen_is_lost),
          cmocka_unit_test(a_pinned_piece_that_is_attacked_again_is_the_one_that_is_won),
          cmocka_unit_test(a_trade_that_follows_a_loss_does_not_rename_it),
          cmocka_unit_test(a_trapped_piece_is_the_point_though_the_line_takes_it_late),
          cmocka_unit_test(a_capture_that_loses_more_is_not_blamed),
          cmocka_unit_test(a_piece_that_is_simply_taken_is_named_though_the_winner_gives_one_back),
          cmocka_unit_test(a_loss_is_counted_with_the_piece_that_was_taken_for_it),
          cmocka_unit_test(a_piece_that_the_defender_chooses_to_give_is_not_called_the_target),
          cmocka_unit_test(a_pinned_queen_is_not_said_to_be_saved),
          cmocka_unit_test(a_late_piece_explains_a_large_swing),
          cmocka_unit_test(what_the_winning_side_gives_back_is_not_won),
          cmocka_unit_test(a_tactic_after_the_piece_has_fallen_is_left_out),
          cmocka_unit_test(a_piece_that_is_taken_back_at_once_neither_pins_nor_threatens),
          cmocka_unit_test(a_piece_that_is_taken_comes_before_a_pawn_that_is_missed),
          cmocka_unit_test(a_piece_is_not_saved_at_the_price_of_a_queen),
          cmocka_unit_test(the_move_that_gets_a_piece_out_of_a_trap_is_said_to_save_it),
          cmocka_unit_test(a_bishop_for_a_bishop_is_the_trade_and_the_knight_is_the_gain),
          cmocka_unit_test(a_piece_left_to_be_taken_is_named_though_the_best_move_sells_it),
          cmocka_unit_test(a_second_piece_that_the_loser_could_have_moved_is_not_won),
          cmocka_unit_test(a_lesser_piece_is_not_named_when_a_rook_falls_last),
          cmocka_unit_test(a_recapture_alone_is_not_called_a_gain),
          cmocka_unit_test(a_pawn_that_is_taken_back_late_is_not_the_one_won))
