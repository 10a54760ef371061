#include "tests/support/testing.h"

#include <string.h>

#include "coach/giveaway.h"
#include "coach/reasons.h"
#include "tests/support/lines.h"

static const char START[] = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

/* Every reason, as "kind: text" on a line of its own. The text lasts until the next call. */
static const char *explain(const char *fen, const char *moves, Score score)
{
    static Sentence all;
    const Position position = position_from(fen);
    const Line line = line_from(&position, moves, score);
    Reasons reasons;

    reasons_find(&(Probe){0}, &position, &line, &reasons);
    all = (Sentence){""};
    for (int i = 0; i < reasons.count; i++)
        sentence_add(&all, "%s: %s\n", reason_kind_name(reasons.items[i].kind), reasons.items[i].why.text);
    return all.text;
}

TEST(mate_names_the_king_and_the_last_move)
{
    assert_contains(explain("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", score_mating_in(1)),
                    "mate: The rook on a8 attacks the king on g8");
    assert_contains(
        explain("r6k/6pp/7N/3Q4/8/8/8/4K3 w", "Qg8 Rxg8 Nf7", score_mating_in(3)),
        "mate: The queen is given up on g8 to force mate in 2 against the king on h8, ending with Nf7#.");
}

TEST(a_mate_that_the_line_does_not_show_is_only_a_bound)
{
    assert_contains(explain("r6k/6pp/7N/3Q4/8/8/8/4K3 w", "Qg8", score_mating_in(5)),
                    "mate in at most 3 against the king on h8.");
}

TEST(a_fork_names_its_targets_and_what_it_wins)
{
    assert_string_equal(explain("r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7 Kd7 Nxa8 Kc6", 300),
                        "fork: The knight on c7 forks the king on e8 and the rook on a8.\n"
                        "wins-material: That wins the rook on a8.\n");
}

TEST(a_fork_that_wins_nothing_is_not_a_reason)
{
    assert_lacks(explain("r2qk3/8/8/3N4/8/8/8/4K3 w", "Nc7 Qxc7", -900), "fork");
    assert_lacks(explain("n3k3/7p/8/8/8/8/7P/1B2K3 w", "Be4 Nb6 Kd2", 0), "fork");
}

TEST(a_pin_wins_the_piece_in_front)
{
    const char *text = explain("4k3/3p4/4q3/8/8/8/5K2/R7 w", "Re1 Qxe1 Kxe1 Ke7", 0);

    assert_contains(text, "pin: The rook on e1 pins the queen on e6 to the king on e8.");
    assert_contains(text, "wins the queen on e6 for a rook.");
}

TEST(a_pinned_piece_can_be_attacked_again_and_defends_nothing)
{
    assert_contains(explain("4k3/8/3p4/4n3/8/8/5P2/4R1K1 w", "f4 Kd7 fxe5 dxe5 Rxe5 Kd6", 600),
                    "and now the pawn on f4 attacks it too");
    assert_contains(explain("6k1/6p1/7n/8/8/8/3B4/K5R1 w", "Bxh6 Kh7 Bd2", 900),
                    "pins the pawn on g7 to the king on g8, so it cannot take the bishop on h6");
}

TEST(a_skewer_wins_the_piece_behind)
{
    assert_contains(explain("4q3/8/8/4k3/8/8/8/R5K1 w", "Re1 Kd5 Rxe8 Kd4", 600),
                    "skewer: The rook on e1 skewers the king on e5 to the queen on e8");
}

TEST(a_discovered_attack_names_the_piece_that_is_uncovered)
{
    assert_contains(explain("3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 w", "Bh7 Kxh7 Rxd8 Kg6", 600),
                    "discovered-attack: By moving to h7 the bishop uncovers an attack by the rook on d1 on "
                    "the queen on d8.");
}

TEST(a_tactic_later_in_the_line_is_named_as_the_point)
{
    assert_contains(explain("6k1/8/3q4/6N1/8/7R/P7/6K1 w", "Rh8 Kxh8 Nf7 Kg7 Nxd6 Kf6", 600),
                    "wins the queen on d6 for a rook. After Rh8+ Kxh8 Nf7+, the knight on f7 forks");
}

TEST(a_guard_is_drawn_away_or_removed)
{
    assert_contains(explain("3qk3/5p2/8/8/2B5/8/7P/3QK3 w", "Bxf7 Kxf7 Qxd8 Kg7", 900),
                    "It draws the king on e8 away from guarding the queen on d8.");
    assert_contains(
        explain("6k1/6p1/5n2/3b2B1/8/8/7P/3RK3 w", "Bxf6 gxf6 Rxd5 Kf7", 600),
        "It removes the knight on f6, which guards the bishop on d5. That wins the bishop on d5.");
}

TEST(a_piece_is_trapped_only_with_no_safe_square)
{
    assert_contains(explain("6k1/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Kf7 Kxa2 Ke6", 600),
                    "attacks the bishop on a2, which has no safe square");
    assert_lacks(explain("6k1/8/8/8/8/8/b1P5/2K5 w", "Kb2 Kf7 Kxa2 Ke6", 600), "no safe square");
}

TEST(material_counts_only_once_the_recapture_is_in)
{
    const char fen[] = "4k3/8/2p5/3n4/8/4N3/7P/4K3 w";

    assert_lacks(explain(fen, "Nxd5", 0), "wins-material");
    assert_contains(explain(fen, "Nxd5 cxd5 Kd2", 0),
                    "improves: It trades the knight on e3 for the knight on d5.");
}

TEST(material_that_is_given_back_or_leads_to_mate_is_not_won)
{
    assert_lacks(explain("4k3/8/8/3p4/4P3/8/r6P/4K3 w", "exd5 Kd7 Kf1 Rxh2 Kg1", -500), "wins-material");
    assert_lacks(explain("1r4k1/p4ppp/8/8/8/8/5PPP/R5K1 w", "Rxa7 Rb1", score_mated_in(2)), "wins-material");
}

TEST(a_recapture_levels_the_material)
{
    assert_contains(explain("4k3/1p6/2B5/8/8/8/P7/4K3 b", "bxc6 Kd2", 0),
                    "undefended bishop on c6. That levels the material.");
}

TEST(promotion_is_a_reason_now_or_soon)
{
    assert_contains(explain("8/4P3/8/8/8/8/k7/4K3 w", "e8=Q Kb3", 900),
                    "promotion: The pawn on e7 becomes a queen on e8.");
    assert_contains(explain("8/8/4P3/8/8/8/k7/4K3 w", "e7 Kb3 e8=Q Kc3", 900),
                    "promotion: The pawn on e6 goes on to become a queen on e8.");
}

TEST(a_piece_escapes_only_to_a_safe_square)
{
    assert_contains(explain("4k3/8/1p6/2p5/3N4/8/7P/4K3 w", "Nf3 Kd7", 200),
                    "escapes-attack: The knight on d4 was attacked by the pawn on c5");
    assert_lacks(explain("4k3/3p4/8/2p5/3N4/8/7P/4K3 w", "Ne6", -200), "escapes-attack");
}

TEST(a_threat_of_mate_or_capture_is_stopped)
{
    assert_contains(explain("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq", "g6 Qf3", 30),
                    "stops-threat: It stops the queen on h5 from mating with Qxf7#.");
    assert_contains(
        explain("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq", "Nc6 Bb5", -30),
        "stops-threat: It meets the threat of the knight on f3 to win the pawn on e5.\ndevelops:");
}

TEST(a_check_that_only_delays_a_threat_does_not_stop_it)
{
    assert_lacks(explain("6k1/8/8/2p5/3N4/8/8/R3K3 w", "Ra8 Kf7 Nf3", 800), "stops-threat");
}

TEST(the_only_move_is_called_so)
{
    assert_contains(explain("7k/8/8/8/8/8/6P1/r6K w", "Kh2", -500),
                    "only-move: The king on h1 has the only legal move.");
    assert_contains(explain("6k1/R7/6K1/8/8/8/8/8 b", "Kf8", -600), "only-move: Every other move");
}

TEST(quiet_moves_are_explained_by_principle)
{
    assert_contains(explain(START, "Nf3 d5", 30), "develops: It develops the knight");
    assert_contains(explain(START, "e4 e5", 30), "opens a diagonal for the bishop on f1");
    assert_contains(explain("4k3/8/8/8/8/8/5PPP/4K2R w K", "O-O", 800),
                    "king-safety: It gets the king out of the centre");
    assert_contains(explain("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w", "h3", 0),
                    "king-safety: It gives the king a way off the back rank");
    assert_contains(explain("6k1/p4ppp/8/8/8/8/P4PPP/R5K1 w", "Rd1", 600), "Rd8#");
    assert_contains(explain("r5k1/pq3pp1/7p/8/8/7P/P1Q2PP1/R5K1 w", "Rd1", 0),
                    "improves: It puts the rook on the open d-file.");
}

static Reasons with_source(const char *fen, const char *moves, Score score, MoveSource source)
{
    const Position position = position_from(fen);
    const Line line = line_from(&position, moves, score);
    Reasons reasons;

    reasons_find(&(Probe){0}, &position, &line, &reasons);
    reasons_add_source(&position, &line, source, &reasons);
    return reasons;
}

TEST(a_lookup_is_the_first_reason_but_for_mate)
{
    const char rook_ending[] = "6k1/8/6K1/8/8/8/8/R7 w";
    const Reasons book = with_source(START, "Nf3", 20, SOURCE_BOOK);
    const Reasons mate = with_source(rook_ending, "Ra8", score_mating_in(1), SOURCE_TABLEBASE);

    assert_true(book.count == 2 && book.items[0].kind == REASON_BOOK &&
                book.items[1].kind == REASON_DEVELOPS);
    assert_true(mate.count == 2 && mate.items[0].kind == REASON_MATE &&
                mate.items[1].kind == REASON_TABLEBASE);
    assert_contains(with_source(rook_ending, "Rf1", SCORE_TABLEBASE_WIN, SOURCE_TABLEBASE).items[0].why.text,
                    "the rook on a1 going to f1 keeps the win");
    assert_contains(
        with_source("4k3/8/8/8/8/8/4P3/4K3 b", "Ke7", SCORE_DRAW, SOURCE_TABLEBASE).items[0].why.text,
        "holds the draw");
}

TEST(any_line_gets_a_reason_and_an_empty_one_none)
{
    Rng rng = rng_seeded(3);
    Position position = position_from(START);
    Reasons reasons;

    for (int i = 0; i < 2000; i++) {
        Line line = {.score = rng_below(&rng, 1200) - 600};
        Position end = position;

        for (const int length = 1 + rng_below(&rng, 30); line.length < length && moves_count(&end) > 0;) {
            line.moves[line.length] = random_move(&end, &rng);
            position_advance(&end, line.moves[line.length++]);
        }
        reasons_find(&(Probe){0}, &position, &line, &reasons);
        assert_int_equal(reasons.count > 0, line.length > 0);
        for (int k = 0; k < reasons.count; k++)
            assert_lacks(reasons.items[k].why.text, "the .");
        position = end;
        if (line.length == 0 || position.move_number > 100)
            position_start(&position, rng_below(&rng, CHESS960_STARTS));
    }
}

static const char *warning_for(const char *fen, const char *move)
{
    static Sentence warning;
    const Position position = position_from(fen);

    return giveaway_find(&position, move_in(&position, move), &warning) ? warning.text : "";
}

TEST(hanging_a_piece_or_mate_is_a_giveaway)
{
    assert_string_equal(warning_for("6k1/8/8/3p4/8/8/4Q3/4K3 w", "Qe4"),
                        "The pawn on d5 could take your queen on e4.");
    assert_contains(warning_for("4k3/8/8/2p5/3N4/8/7P/4K3 w", "h3"), "your knight on d4");
    assert_contains(warning_for("1r4k1/p4ppp/8/8/8/8/5PPP/R5K1 w", "Rxa7"), "checkmate you with Rb1#");
}

TEST(a_trade_or_a_loss_that_no_move_avoids_is_no_giveaway)
{
    assert_string_equal(warning_for("4k3/8/2p5/3n4/8/4N3/7P/4K3 w", "Nxd5"), "");
    assert_string_equal(warning_for("4k3/8/8/8/8/8/2n4P/R3K3 w", "Kf2"), "");
    assert_string_equal(warning_for("4k3/4p3/8/8/2N5/8/8/K3R3 w", "Nd6"), "");
}

RUN_TESTS(cmocka_unit_test(mate_names_the_king_and_the_last_move),
          cmocka_unit_test(a_mate_that_the_line_does_not_show_is_only_a_bound),
          cmocka_unit_test(a_fork_names_its_targets_and_what_it_wins),
          cmocka_unit_test(a_fork_that_wins_nothing_is_not_a_reason),
          cmocka_unit_test(a_pin_wins_the_piece_in_front),
          cmocka_unit_test(a_pinned_piece_can_be_attacked_again_and_defends_nothing),
          cmocka_unit_test(a_skewer_wins_the_piece_behind),
          cmocka_unit_test(a_discovered_attack_names_the_piece_that_is_uncovered),
          cmocka_unit_test(a_tactic_later_in_the_line_is_named_as_the_point),
          cmocka_unit_test(a_guard_is_drawn_away_or_removed),
          cmocka_unit_test(a_piece_is_trapped_only_with_no_safe_square),
          cmocka_unit_test(material_counts_only_once_the_recapture_is_in),
          cmocka_unit_test(material_that_is_given_back_or_leads_to_mate_is_not_won),
          cmocka_unit_test(a_recapture_levels_the_material),
          cmocka_unit_test(promotion_is_a_reason_now_or_soon),
          cmocka_unit_test(a_piece_escapes_only_to_a_safe_square),
          cmocka_unit_test(a_threat_of_mate_or_capture_is_stopped),
          cmocka_unit_test(a_check_that_only_delays_a_threat_does_not_stop_it),
          cmocka_unit_test(the_only_move_is_called_so),
          cmocka_unit_test(quiet_moves_are_explained_by_principle),
          cmocka_unit_test(a_lookup_is_the_first_reason_but_for_mate),
          cmocka_unit_test(any_line_gets_a_reason_and_an_empty_one_none),
          cmocka_unit_test(hanging_a_piece_or_mate_is_a_giveaway),
          cmocka_unit_test(a_trade_or_a_loss_that_no_move_avoids_is_no_giveaway))
