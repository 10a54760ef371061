/* A move that decides the game: by a mate, an attack, a draw, a promotion or a pawn ending. */
#include "tests/support/testing.h"

#include "tests/support/explaining.h"
#include "tests/support/lines.h"

static Sentence explained_after(const char *moves, const char *played, Score played_score, const char *best,
                                Score best_score)
{
    GameRecord game = game_record_from("7k/8/8/8/8/8/1R6/K7 b", moves);
    const Line played_line = line_from(&game.position, played, played_score);
    const Line best_line = line_from(&game.position, best, best_score);
    Mistake mistake;

    mistake_explain(&(Probe){0}, &game, &played_line, &best_line, &mistake);
    game_record_free(&game);
    return reasons_text(&mistake.reasons, WORDING_FULL, MAX_REASONS);
}

TEST(a_lost_pawn_ending_is_the_point_and_not_a_missed_pawn)
{
    assert_string_equal(
        explain("8/8/2R4p/P1p3p1/2k5/3r4/2K5/8 w", "Rxc5 Kxc5 Kxd3 Kb5 Ke4 Kxa5", -900, "Rxh6 Rc3 Kb2", -15)
            .text,
        "It trades into a lost pawn ending. Rxh6 was better: it takes the pawn on h6.");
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

TEST(an_attack_on_the_king_needs_a_check_or_a_threat_of_mate)
{
    assert_lacks(explain("r4rk1/ppqn1pp1/3b4/1b1n2P1/P6Q/1P6/2PB2PP/RN2R1K1 b - - 0 20",
                         "Ba6 c4 Nb4 Nc3 Ne5 Qh5 Ng6 Rf1 Rfe8 Rae1 Rxe1 Rxe1 Bf8 Ne4", 455,
                         "Bc6 Nc3 Nxc3 Bxc3 Ne5 Re3 Bc5 Bd4 Ng6 Qg4 Bxd4 Qxd4 Rae8 Qxa7", 706)
                     .text,
                 "strong attack");
}

TEST(a_loss_by_force_comes_before_an_attack_that_is_missed)
{
    assert_contains(explain("r3k2r/1p3ppp/p1q1p3/8/5Q2/2N1PP2/PPK2nPP/3R3R w kq",
                            "Rhe1 Nxd1 Rxd1 O-O Qd6 Qxd6 Rxd6 Rad8 Rb6 Rd7 a4 h5", -287,
                            "Rd6 Qc5 Rf1 e5 Qa4+ b5 Qa3 b4 Qa4+ Kf8 Rc6 Qxe3", 273)
                        .text,
                    "Nxd1, which wins the rook on d1 for a knight");
}

TEST(a_piece_thrown_at_a_mating_attack_is_not_the_point)
{
    assert_contains(explain("r2qk2r/pp2n1p1/4p1b1/3p2B1/3b2p1/2N4P/PPP4K/R2Q1R2 w kq",
                            "Bxe7 Rxh3+ Kg2 Qc7 Rf8+ Kxe7 Nxd5+ exd5 Re8+ Rxe8 Qe1+ Be4+", -1907,
                            "Qxd4 Qc7+ Qf4 Rxh3+ Kg2 Qxf4 Rxf4 Rh5 Rxg4 Nf5 Re1 Kf7", -296)
                        .text,
                    "a strong attack on the king on h2");
}

TEST(a_promotion_comes_before_what_the_new_queen_takes)
{
    assert_contains(explain("7b/1P6/2npk2p/6p1/1N3p2/8/5PPP/5K2 b",
                            "Nxb4 b8=Q Be5 Qxb4 g4 Qe4 Kf6 Ke2 Kg5 Kd3 h5 Kc4", -415,
                            "Nb8 Ke2 Kd7 Kf3 Kc7 Kg4 Kxb7 Kh5 Nc6 Nd5 Ne5 Kxh6", 278)
                        .text,
                    "the pawn on b7 promotes");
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
    assert_contains(explained_after("Kg8 Rb1 Kh8 Rb2 Kg8 Rb1 Kh8", "Rb2 Kg8", 0, "Rb7 Kg8 Kb2", 600).text,
                    "It allows Kg8, which draws by repetition.");
}

TEST(a_pawn_that_is_pushed_too_soon_is_shown_to_be_lost)
{
    assert_contains(explain("8/8/P1Bb4/3P4/2p5/1k6/5K2/8 w", "a7 Bc5+ Ke2 Bxa7 d6 Bb6 Bd5 Bd8 d7 Kb2", -12,
                            "Ke2 Bc5 d6 c3 Be4 Bxd6 a7 c2 Bxc2+ Kxc2 a8=Q Be5", 409)
                        .text,
                    "It pushes the pawn too soon, and loses it to Bc5+ Ke2 Bxa7.");
}

TEST(a_promotion_that_both_moves_bring_is_not_missed)
{
    assert_lacks(explain("8/5R2/6p1/r5P1/6K1/7P/1p6/1k6 b -",
                         "Ka2 Rf2 Ka1 Kf3 b1=Q Re2 Rxg5 Ke3 Re5+ Kd2 Rxe2+", 633,
                         "Ka1 Rf1+ b1=Q Rxb1+ Kxb1 Kf4 Kc2 Ke4 Kc3 h4 Rf5", 1585)
                     .text,
                 "promotes");
}

TEST(a_check_that_trades_queens_is_no_attack)
{
    assert_lacks(explain("r1bqk2r/p1pn1p1p/8/1pN1P1p1/4P3/4nNB1/PPPQ2PP/R3KB1R b KQkq",
                         "Nc4 Bxc4 bxc4 Na4 Nf8 Qxd8+ Kxd8 Nxg5 Ke8 Nc3 Ne6", -531,
                         "Nxf1 Rxf1 Nxc5 Qc3 Na4 Qb4 c5 Qxb5+ Bd7 Qa6 Qb6", -260)
                     .text,
                 "strong attack");
}

TEST(a_third_repetition_that_would_have_saved_the_game_is_named)
{
    assert_contains(explained_after("Kg8 Rb1 Kh8 Rb2 Kg8 Rb1 Kh8 Rb2", "Kh7 Rb7+ Kg6", -600, "Kg8", 0).text,
                    "It misses Kg8, which draws by repetition.");
}

TEST(losing_the_last_pawn_is_why_the_game_is_drawn)
{
    assert_contains(explain("8/8/8/p4N2/Pk6/5K2/1P6/8 w -",
                            "Nd6 Kxa4 Ke2 Kb3 Kd1 Kxb2 Nc4+ Kb1 Nd2+ Kb2 Nc4+", 0,
                            "Ke2 Kxa4 Kd2 Kb4 Kc1 a4 Nd4 Kc5 Nc2 Kd5 Na3 Ke6 Kb1 Kf7", 466)
                        .text,
                    "which takes the last pawn, and a lone knight cannot force mate");
}

TEST(a_check_that_trades_rooks_is_no_attack)
{
    assert_lacks(explain("3r2k1/pr3ppp/4p3/1PP5/4p2b/Q1P1P1P1/P6P/1qB2RK1 w -",
                         "c4 Be7 Bd2 Qc2 Ba5 Rd1 Qb3 Rxf1+ Kxf1 Qxb3 axb3 Bxc5 Ke2 f6 Bd2 Kf7", -510,
                         "c6 Be7 Qa6 Rc7 Qa5 Rdc8 Ba3 Qd3 Bxe7 Qxe3+ Kg2 Rxe7 Qb4 Rec7", -375)
                     .text,
                 "attack");
}

TEST(a_fork_that_wins_at_once_is_not_told_as_an_attack)
{
    assert_contains(explain("8/p4pk1/1p5p/5rp1/3Q1N2/2P3P1/PP3KP1/8 b -",
                            "f6 Qd7+ Kf8 Qxf5 gxf4 Qxf6+ Ke8 Qxh6 fxg3+ Kxg3 Kd7 Qg7+ Kc6 Qxa7 b5", -2350,
                            "Kg8 Qd8+ Kg7 Qd7 Rf6 Qd4 b5 Ke2 gxf4 gxf4 Kg6 Qxa7 Rxf4 Qa6+ Kg7 Qxb5", -570)
                        .text,
                    "forks the king on g7 and the rook on f5");
}

TEST(a_missed_pawn_does_not_hide_the_passed_pawn_that_it_becomes)
{
    assert_contains(explain("4r1k1/p1p2pp1/1p1P3p/5r2/5N2/2P3P1/PP3KP1/3R4 b -",
                            "g5 dxc7 Rc5 Rd8 Rf8 Nd5 Kg7 b4 Rc4 a4 h5 Ke3 h4 gxh4 gxh4 a5 Rxc7 Rxf8", -198,
                            "cxd6 Kg1 Ra5 a3 Rae5 Kf2 Rf5 Kg1 g6 Kh2 Kg7 Kg1 b5 Kf2", 360)
                        .text,
                    "a passed pawn on c7");
}

TEST(a_missed_mate_does_not_hide_a_queen_given_away)
{
    assert_contains(explain("6BQ/p3r2p/5p1k/1pp1p3/6p1/6P1/PPP2P1P/4R2K w -",
                            "Qg7+ Kxg7 Bd5 f5 Bc6 b4 Bb5 Kf6 Rd1 f4 Rd5 f3 Rxc5 e4 Kg1", 307,
                            "Qxf6+ Kh5 Rxe5+ Rxe5 Bf7#", score_mating_in(5))
                        .text,
                    "wins the queen on g7. It also misses mate in 3");
}

RUN_TESTS(cmocka_unit_test(a_lost_pawn_ending_is_the_point_and_not_a_missed_pawn),
          cmocka_unit_test(a_forced_trade_into_a_pawn_ending_is_named),
          cmocka_unit_test(an_unsound_sacrifice_comes_before_the_attack_that_it_misses),
          cmocka_unit_test(a_mate_names_the_piece_that_was_in_its_way),
          cmocka_unit_test(an_attack_on_the_king_needs_a_check_or_a_threat_of_mate),
          cmocka_unit_test(a_loss_by_force_comes_before_an_attack_that_is_missed),
          cmocka_unit_test(a_piece_thrown_at_a_mating_attack_is_not_the_point),
          cmocka_unit_test(a_promotion_comes_before_what_the_new_queen_takes),
          cmocka_unit_test(a_trade_that_lets_a_pawn_through_is_no_loss_of_a_piece),
          cmocka_unit_test(a_free_rook_comes_before_a_promotion_that_can_wait),
          cmocka_unit_test(checks_that_only_win_back_a_rook_are_no_strong_attack),
          cmocka_unit_test(a_perpetual_check_that_is_missed_is_named),
          cmocka_unit_test(a_perpetual_check_by_the_mover_is_not_something_that_it_allows),
          cmocka_unit_test(a_level_line_that_repeats_in_the_end_is_no_reason),
          cmocka_unit_test(what_the_opponent_throws_in_for_a_perpetual_check_is_not_won),
          cmocka_unit_test(a_draw_that_is_allowed_does_not_hide_a_piece_that_is_missed),
          cmocka_unit_test(a_missed_mate_does_not_hide_a_lost_game),
          cmocka_unit_test(a_rook_left_to_be_taken_comes_before_the_pawn_ending_that_follows),
          cmocka_unit_test(a_third_repetition_in_the_game_is_named),
          cmocka_unit_test(a_pawn_that_is_pushed_too_soon_is_shown_to_be_lost),
          cmocka_unit_test(a_promotion_that_both_moves_bring_is_not_missed),
          cmocka_unit_test(a_check_that_trades_queens_is_no_attack),
          cmocka_unit_test(a_third_repetition_that_would_have_saved_the_game_is_named),
          cmocka_unit_test(losing_the_last_pawn_is_why_the_game_is_drawn),
          cmocka_unit_test(a_check_that_trades_rooks_is_no_attack),
          cmocka_unit_test(a_fork_that_wins_at_once_is_not_told_as_an_attack),
          cmocka_unit_test(a_missed_pawn_does_not_hide_the_passed_pawn_that_it_becomes),
          cmocka_unit_test(a_missed_mate_does_not_hide_a_queen_given_away))
