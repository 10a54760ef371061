/* A move that loses or misses mate or material. */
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

TEST(a_lost_pawn_ending_is_the_point_and_not_a_missed_pawn)
{
    assert_string_equal(
        explain("8/8/2R4p/P1p3p1/2k5/3r4/2K5/8 w", "Rxc5 Kxc5 Kxd3 Kb5 Ke4 Kxa5", -900, "Rxh6 Rc3 Kb2", -15)
            .text,
        "It trades into a lost pawn ending. Rxh6 was better: it takes the pawn on h6.");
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

TEST(a_forced_trade_into_a_pawn_ending_is_named)
{
    assert_contains(explain("8/p7/1p3p2/1P4p1/1Prk4/6P1/5PKP/3R4 b -",
                            "Kc3 Rc1 Kd3 Rxc4 Kxc4 h4 gxh4 gxh4 Kd5 Kf3 f5", -632,
                            "Ke5 Re1 Kf5 Rb1 Rd4 h3 Rd5 Ra1 Rxb5 Rxa7 Rxb4", 2)
                        .text,
                    "It allows Rc1+ Kd3 Rxc4 Kxc4, which leaves White a won pawn ending.");
    assert_contains(explain("8/p7/1p3p2/1P4p1/1Pr5/2k3P1/5PKP/3R4 w -",
                            "Rd6 Rxb4 Rxf6 Rxb5 f4 g4 f5 Kd4 Rg6 Rb2 Kg1", -41,
                            "Rc1 Kd3 Rxc4 Kxc4 h4 gxh4 gxh4 Kd5 Kf3 f5 Kf4", 632)
                        .text,
                    "It misses Rc1+ Kd3 Rxc4 Kxc4, which leaves White a won pawn ending.");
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

TEST(an_unsound_sacrifice_comes_before_the_attack_that_it_misses)
{
    assert_contains(
        explain("r1bq1rk1/3n1pp1/p2bpn1p/1p6/7Q/2NB1N2/PPP2PPP/R1B2RK1 w -",
                "Ng5 hxg5 Bxg5 Re8 Bh7 Kf8 Rad1 Be5 Be4 Rb8 Ne2 Bxb2 Ng3 Qc7 Qh8 Ke7 Qxg7 Rg8 Qxg8", -72,
                "Ne4 Bb8 Nxf6 Nxf6 Bxh6 gxh6 Qxh6 Ra7 Ng5 Re8 Rad1", 143)
            .text,
        "It gives up a knight for a pawn (hxg5 Bxg5), and gets too little in return.");
}

TEST(a_mate_names_the_piece_that_was_in_its_way)
{
    assert_contains(explain("1r3rk1/1p1q1ppp/3p1n2/8/1P1Q4/P3P3/1B3PPP/2RR2K1 b -", "Ng4 Qxg7",
                            score_mated_in(2), "Rfd8 Qd3 Ne8 Rc4 Qb5 Kf1 Ra8 Rd4 Qxd3 R4xd3 Rdc8", -193)
                        .text,
                    "The knight was shielding g7, and moving it allows mate at once");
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

TEST(an_attack_on_the_king_needs_a_check_or_a_threat_of_mate)
{
    assert_lacks(explain("r4rk1/ppqn1pp1/3b4/1b1n2P1/P6Q/1P6/2PB2PP/RN2R1K1 b - - 0 20",
                         "Ba6 c4 Nb4 Nc3 Ne5 Qh5 Ng6 Rf1 Rfe8 Rae1 Rxe1 Rxe1 Bf8 Ne4", 455,
                         "Bc6 Nc3 Nxc3 Bxc3 Ne5 Re3 Bc5 Bd4 Ng6 Qg4 Bxd4 Qxd4 Rae8 Qxa7", 706)
                     .text,
                 "strong attack");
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

TEST(a_loss_by_force_comes_before_an_attack_that_is_missed)
{
    assert_contains(explain("r3k2r/1p3ppp/p1q1p3/8/5Q2/2N1PP2/PPK2nPP/3R3R w kq",
                            "Rhe1 Nxd1 Rxd1 O-O Qd6 Qxd6 Rxd6 Rad8 Rb6 Rd7 a4 h5", -287,
                            "Rd6 Qc5 Rf1 e5 Qa4+ b5 Qa3 b4 Qa4+ Kf8 Rc6 Qxe3", 273)
                        .text,
                    "Nxd1, which wins the rook on d1 for a knight");
}

TEST(a_loss_is_counted_with_the_piece_that_was_taken_for_it)
{
    assert_contains(explain("r1bq1rk1/ppp2pbp/5np1/2n5/2P2B2/1QN1P2P/PP4P1/2KR1BNR w",
                            "Rxd8 Nxb3+ axb3 Rxd8 Bxc7 Re8 g4 Bd7 Bg2 Bc6 Bxc6 bxc6", -223,
                            "Qc2 Qe7 g4 h6 Nf3 b5 cxb5 Bb7 Bg2 Nfe4 Nd5 Bxd5", -88)
                        .text,
                    "Taking the queen on d8 allows");
}

TEST(a_piece_thrown_at_a_mating_attack_is_not_the_point)
{
    assert_contains(explain("r2qk2r/pp2n1p1/4p1b1/3p2B1/3b2p1/2N4P/PPP4K/R2Q1R2 w kq",
                            "Bxe7 Rxh3+ Kg2 Qc7 Rf8+ Kxe7 Nxd5+ exd5 Re8+ Rxe8 Qe1+ Be4+", -1907,
                            "Qxd4 Qc7+ Qf4 Rxh3+ Kg2 Qxf4 Rxf4 Rh5 Rxg4 Nf5 Re1 Kf7", -296)
                        .text,
                    "a strong attack on the king on h2");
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

TEST(a_promotion_comes_before_what_the_new_queen_takes)
{
    assert_contains(explain("7b/1P6/2npk2p/6p1/1N3p2/8/5PPP/5K2 b",
                            "Nxb4 b8=Q Be5 Qxb4 g4 Qe4 Kf6 Ke2 Kg5 Kd3 h5 Kc4", -415,
                            "Nb8 Ke2 Kd7 Kf3 Kc7 Kg4 Kxb7 Kh5 Nc6 Nd5 Ne5 Kxh6", 278)
                        .text,
                    "the pawn on b7 promotes");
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

TEST(a_trade_that_lets_a_pawn_through_is_no_loss_of_a_piece)
{
    assert_contains(explain("3r2k1/6pp/NR6/5p2/p7/1r3PKP/8/8 w", "Rxb3 axb3 Nc5 b2 Kf4 b1=Q Ne6 Re8 Nc7",
                            -802, "Rc6 Ra8 Nc7 Ra7 Nd5 Rb8 Nc3 a3 Na2 Raa8 Rc5 f4+", -569)
                        .text,
                    "the pawn on a4 promotes");
}

TEST(a_free_rook_comes_before_a_promotion_that_can_wait)
{
    assert_contains(explain("8/8/4R3/4Kp2/8/1b2k1P1/1p6/8 b",
                            "b1=Q Re7 Bc2 Kf6+ Kf3 Kf7 Qb8 Re1 Qxg3 Rc1 Bd3 Kf6", 630,
                            "Bxe6 Kd6 b1=Q Kxe6 Qe4+ Kd6 Qg4 Kc5 f4 Kb6 fxg3 Kb7", 2788)
                        .text,
                    "wins the rook on e6");
}

TEST(checks_that_only_win_back_a_rook_are_no_strong_attack)
{
    assert_contains(explain("6nr/2Bn1ppp/4pk2/8/2rP4/Q3P3/PP4q1/3RK3 w",
                            "Be5 Nxe5 dxe5 Kxe5 Qd6 Kf6 Qd2 Qxd2 Kxd2 Ne7", -600,
                            "Bd8 Kg6 Qd3 f5 Qxc4 Ngf6 Bxf6 Nxf6 a4 Ra8", -200)
                        .text,
                    "Qxc4, which nets a rook");
}

TEST(a_perpetual_check_that_is_missed_is_named)
{
    assert_string_equal(explain("5k2/5p2/6p1/4Q3/8/4P1KP/4qPB1/2q5 w", "Qb8+ Kg7 Qe5+ Kh7 h4 Qcc2", -331,
                                "Qh8+ Ke7 Qe5+ Kf8", 0)
                            .text,
                        "It misses a draw by perpetual check: Qh8+ Ke7 Qe5+ Kf8.");
}

TEST(a_piece_that_is_taken_comes_before_a_pawn_that_is_missed)
{
    const Sentence why = explain("r1bqk2r/pppp1ppp/2n5/2bQP3/2P3n1/4PN2/PP3PPP/RNB1KB1R b KQkq",
                                 "Nb4 Qxc5 Nc2+ Ke2 d6 exd6 cxd6 Qg5 Qxg5 Nxg5 Nxa1", -160,
                                 "Qe7 Qd1 Ncxe5 Nxe5 Nxe5 Be2 d6 Nc3 c6 Qc2", -11);

    assert_contains(why.text, "Qxc5, which takes the bishop on c5");
    assert_lacks(why.text, "misses");
}

TEST(a_perpetual_check_by_the_mover_is_not_something_that_it_allows)
{
    assert_contains(explain("r1bqr3/pp1pkp1p/3R2p1/8/5Q2/2P5/P1P1B1P1/2K4n w",
                            "Qf6+ Kf8 Qh8+ Ke7 Qe5+ Kf8 Qh8+ Ke7", 0, "Bc4 f5 Qe5+ Kf8 Qh8+ Ke7", 900)
                        .text,
                    "It leaves only a draw by perpetual check");
}

TEST(a_level_line_that_repeats_in_the_end_is_no_reason)
{
    const Sentence why = explain("8/p7/1p1b4/2pP1pk1/1P6/P5P1/2P1BK2/8 w - c6",
                                 "c3 cxb4 cxb4 Kg6 Kf3 Kf6 Bd3 Kg5 b5 Kf6 Bb1 Kg5 Bd3", 0,
                                 "dxc6 a5 b5 Kf6 Bd3 Ke6 a4 Bc7 Kf3 Be5", 134);

    assert_lacks(why.text, "repetition");
    assert_contains(why.text, "dxc6");
}

TEST(what_the_opponent_throws_in_for_a_perpetual_check_is_not_won)
{
    assert_contains(explain("r2qkb1r/1p1n1pp1/pn1p2b1/2pPp1N1/4P3/1PN2Q1P/PBP2P2/2KR1BR1 b kq",
                            "Be7 Ne6 fxe6 Rxg6 exd5 exd5 Bf6 a4 Nf8 Rg4 Qe7", -149,
                            "Bh5 Qg3 Bxd1 Nxf7 Kxf7 Qg6+ Kg8 Qe6+ Kh7 Qg6+ Kg8", 0)
                        .text,
                    "It misses a draw by perpetual check");
}

TEST(a_draw_that_is_allowed_does_not_hide_a_piece_that_is_missed)
{
    assert_contains(explain("6k1/Q4p1p/1p4p1/p2p4/3P1PKN/2q5/P7/8 b",
                            "Qxd4 Nf3 Qb2 Kg3 Kg7 Qc7 Qxa2 Qe5+ Kg8 Qe8+ Kg7 Qe5+", 0,
                            "h5+ Kg5 Qg3+ Kf6 Qxh4+ Ke5 Qd8 f5 Kg7 Qb7 h4", 520)
                        .text,
                    "It also misses h5+, which wins the knight on h4");
}

TEST(a_missed_mate_does_not_hide_a_lost_game)
{
    assert_contains(
        explain("1Q6/5pkp/1p4p1/p2p2K1/5P2/5N2/q7/8 w", "Ne5 Qh2 Kg4 Qg2+ Kh4 h5 Qc8 Qh2+ Qh3 Qxf4+ Ng4 a4",
                -2234, "Qe5+ Kg8 Kh6 Kf8 Qd6+ Ke8 Ne5 Qh2+ Kg7 Qh6+ Kxh6 f6 Qd7+ Kf8 Qd8#", SCORE_MATE - 15)
            .text,
        "Black is winning. It also misses mate in 8");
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

TEST(a_rook_left_to_be_taken_comes_before_the_pawn_ending_that_follows)
{
    assert_contains(explain("5b1k/1pp2r2/8/p2PN3/7P/1P6/P1P3P1/1K1R4 b",
                            "Kg7 Nxf7 Kxf7 Rf1+ Kg8 Rxf8+ Kxf8 Kb2 Kf7 Kc3 Kf6", -596,
                            "Rg7 g4 Bd6 Re1 Kg8 c3 Re7 Nf3 Rf7 Nd4", -321)
                        .text,
                    "the rook on f7");
}

TEST(a_third_repetition_in_the_game_is_named)
{
    const Position start = position_from("7k/8/8/8/8/8/1R6/K7 b");
    const Line shuffle = line_from(&start, "Kg8 Rb1 Kh8 Rb2 Kg8 Rb1 Kh8", 0);
    GameRecord game = {0};
    Mistake mistake;

    game_record_reset(&game, &start);
    for (int ply = 0; ply < shuffle.length; ply++)
        assert_true(game_record_play(&game, shuffle.moves[ply]));

    const Line played = line_from(&game.position, "Rb2 Kg8", 0);
    const Line best = line_from(&game.position, "Rb7 Kg8 Kb2", 600);
    mistake_explain(&(Probe){0}, &game, &played, &best, &mistake);
    game_record_free(&game);
    assert_contains(reasons_text(&mistake.reasons, WORDING_FULL, MAX_REASONS).text,
                    "It allows Kg8, which draws by repetition.");
}

TEST(a_pawn_that_is_pushed_too_soon_is_shown_to_be_lost)
{
    assert_contains(explain("8/8/P1Bb4/3P4/2p5/1k6/5K2/8 w", "a7 Bc5+ Ke2 Bxa7 d6 Bb6 Bd5 Bd8 d7 Kb2", -12,
                            "Ke2 Bc5 d6 c3 Be4 Bxd6 a7 c2 Bxc2+ Kxc2 a8=Q Be5", 409)
                        .text,
                    "It pushes the pawn too soon, and loses it to Bc5+ Ke2 Bxa7.");
}

RUN_TESTS(cmocka_unit_test(a_perpetual_check_by_the_mover_is_not_something_that_it_allows),
          cmocka_unit_test(a_level_line_that_repeats_in_the_end_is_no_reason),
          cmocka_unit_test(what_the_opponent_throws_in_for_a_perpetual_check_is_not_won),
          cmocka_unit_test(a_draw_that_is_allowed_does_not_hide_a_piece_that_is_missed),
          cmocka_unit_test(a_missed_mate_does_not_hide_a_lost_game),
          cmocka_unit_test(a_piece_is_not_saved_at_the_price_of_a_queen),
          cmocka_unit_test(the_move_that_gets_a_piece_out_of_a_trap_is_said_to_save_it),
          cmocka_unit_test(a_rook_left_to_be_taken_comes_before_the_pawn_ending_that_follows),
          cmocka_unit_test(a_third_repetition_in_the_game_is_named),
          cmocka_unit_test(a_pawn_that_is_pushed_too_soon_is_shown_to_be_lost),
          cmocka_unit_test(a_mistake_says_what_it_allows), cmocka_unit_test(a_mistake_says_what_it_misses),
          cmocka_unit_test(a_move_that_takes_the_same_piece_has_not_missed_it),
          cmocka_unit_test(a_loss_that_the_best_move_suffers_too_is_not_blamed),
          cmocka_unit_test(a_pawn_taken_en_passant_is_the_same_pawn),
          cmocka_unit_test(a_lost_pawn_ending_is_the_point_and_not_a_missed_pawn),
          cmocka_unit_test(a_loss_that_comes_of_a_threat_names_the_threat),
          cmocka_unit_test(a_sacrifice_is_explained_by_the_tactic_that_follows),
          cmocka_unit_test(a_wrong_try_is_refuted_without_telling_the_answer),
          cmocka_unit_test(a_forced_trade_into_a_pawn_ending_is_named),
          cmocka_unit_test(a_pawn_that_is_lost_in_an_exchange_is_named_by_that_square),
          cmocka_unit_test(a_trade_of_queens_is_no_part_of_the_loss),
          cmocka_unit_test(a_piece_left_to_be_taken_is_named_whatever_the_line_gives_back),
          cmocka_unit_test(a_pawn_that_falls_far_down_a_quiet_line_is_not_said_to_be_won_by_its_first_move),
          cmocka_unit_test(a_piece_that_both_moves_give_up_is_not_blamed),
          cmocka_unit_test(a_piece_that_the_move_takes_is_not_said_to_be_missed),
          cmocka_unit_test(an_unsound_sacrifice_comes_before_the_attack_that_it_misses),
          cmocka_unit_test(a_mate_names_the_piece_that_was_in_its_way),
          cmocka_unit_test(a_piece_that_seems_free_to_take_is_shown_to_be_poisoned),
          cmocka_unit_test(a_pinned_queen_is_the_point_though_the_line_takes_her_late),
          cmocka_unit_test(taking_back_a_queen_is_not_blamed),
          cmocka_unit_test(a_piece_that_is_simply_taken_is_named_before_one_thrown_after_it),
          cmocka_unit_test(a_fork_of_pawns_is_not_why_a_queen_is_lost),
          cmocka_unit_test(a_pinned_piece_that_is_attacked_again_is_the_one_that_is_won),
          cmocka_unit_test(an_attack_on_the_king_needs_a_check_or_a_threat_of_mate),
          cmocka_unit_test(a_trade_that_follows_a_loss_does_not_rename_it),
          cmocka_unit_test(a_trapped_piece_is_the_point_though_the_line_takes_it_late),
          cmocka_unit_test(a_capture_that_loses_more_is_not_blamed),
          cmocka_unit_test(a_piece_that_is_simply_taken_is_named_though_the_winner_gives_one_back),
          cmocka_unit_test(a_loss_by_force_comes_before_an_attack_that_is_missed),
          cmocka_unit_test(a_loss_is_counted_with_the_piece_that_was_taken_for_it),
          cmocka_unit_test(a_piece_thrown_at_a_mating_attack_is_not_the_point),
          cmocka_unit_test(a_piece_that_the_defender_chooses_to_give_is_not_called_the_target),
          cmocka_unit_test(a_pinned_queen_is_not_said_to_be_saved),
          cmocka_unit_test(a_late_piece_explains_a_large_swing),
          cmocka_unit_test(what_the_winning_side_gives_back_is_not_won),
          cmocka_unit_test(a_tactic_after_the_piece_has_fallen_is_left_out),
          cmocka_unit_test(a_promotion_comes_before_what_the_new_queen_takes),
          cmocka_unit_test(a_piece_that_is_taken_back_at_once_neither_pins_nor_threatens),
          cmocka_unit_test(a_trade_that_lets_a_pawn_through_is_no_loss_of_a_piece),
          cmocka_unit_test(a_free_rook_comes_before_a_promotion_that_can_wait),
          cmocka_unit_test(checks_that_only_win_back_a_rook_are_no_strong_attack),
          cmocka_unit_test(a_perpetual_check_that_is_missed_is_named),
          cmocka_unit_test(a_piece_that_is_taken_comes_before_a_pawn_that_is_missed))
