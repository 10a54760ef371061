#include "tests/support/testing.h"

#include "notation/fen.h"

static Status status_after(const char *fen, const char *moves)
{
    GameRecord record = game_record_from(fen, moves);
    const Status status = game_record_status(&record);

    game_record_free(&record);
    return status;
}

static void assert_refused(const char *fen, const char *cause)
{
    Position position;
    Error error;

    assert_false(fen_parse(fen, DIALECT_STANDARD, &position, &error));
    assert_contains(error.cause, cause);
}

TEST(no_legal_move_is_mate_in_check_and_stalemate_out_of_it)
{
    assert_int_equal(status_after(NULL, "f3 e5 g4 Qh4"), STATUS_CHECKMATE);
    assert_int_equal(status_after("7k/5Q2/8/8/8/8/8/K7 b", ""), STATUS_STALEMATE);
}

TEST(the_third_occurrence_draws_and_the_second_does_not)
{
    assert_int_equal(status_after(NULL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), STATUS_ONGOING);
    assert_int_equal(status_after(NULL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), STATUS_REPETITION);
}

TEST(a_lost_castling_right_makes_another_position)
{
    assert_int_equal(status_after("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8"),
                     STATUS_ONGOING);
}

TEST(an_en_passant_capture_counts_for_repetition_only_when_it_is_legal)
{
    const char *moves = "c5 Ka4 Kg1 Ka5 Kh1 Ka4 Kg1 Ka5 Kh1";

    assert_int_equal(status_after("8/2p5/8/K2P3r/8/8/8/7k b", moves), STATUS_REPETITION);
    assert_int_equal(status_after("8/2p5/7r/K2P4/8/8/8/7k b", moves), STATUS_ONGOING);
}

TEST(mate_on_the_hundredth_ply_beats_the_fifty_move_rule)
{
    assert_int_equal(status_after("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra8"), STATUS_CHECKMATE);
    assert_int_equal(status_after("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra7"), STATUS_FIFTY_MOVES);
}

TEST(material_is_insufficient_only_when_no_mate_can_be_set_up)
{
    assert_int_equal(status_after("4k3/8/8/8/8/8/8/4KN2 w", ""), STATUS_INSUFFICIENT_MATERIAL);
    assert_int_equal(status_after("2b1k3/8/8/8/8/8/8/4KB2 w", ""), STATUS_INSUFFICIENT_MATERIAL);
    assert_int_equal(status_after("1b2k3/8/8/8/8/8/8/4KB2 w", ""), STATUS_ONGOING);
    assert_int_equal(status_after("1n2k3/8/8/8/8/8/8/4KN2 w", ""), STATUS_ONGOING);
    assert_int_equal(status_after("4k3/8/8/8/8/8/8/4KNN1 w", ""), STATUS_ONGOING);
}

TEST(an_impossible_position_is_refused_with_its_cause)
{
    assert_refused("8/8/8/8/8/8/8/4K3 w", "Black has no king");
    assert_refused("4k3/8/8/8/8/8/8/3KK3 w", "White has 2 kings");
    assert_refused("4k2P/8/8/8/8/8/8/4K3 w", "h8");
    assert_refused("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "9 pawns");
    assert_refused("k7/8/8/8/8/1NNNNNNN/1NNNNNNN/2NNK3 w", "17 pieces");
    assert_refused("8/8/8/8/8/8/4k3/4K3 w", "next to each other");
    assert_refused("4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check");
    assert_refused("k3r3/8/8/b7/8/5n2/8/4K3 w", "3 pieces");
}

RUN_TESTS(cmocka_unit_test(no_legal_move_is_mate_in_check_and_stalemate_out_of_it),
          cmocka_unit_test(the_third_occurrence_draws_and_the_second_does_not),
          cmocka_unit_test(a_lost_castling_right_makes_another_position),
          cmocka_unit_test(an_en_passant_capture_counts_for_repetition_only_when_it_is_legal),
          cmocka_unit_test(mate_on_the_hundredth_ply_beats_the_fifty_move_rule),
          cmocka_unit_test(material_is_insufficient_only_when_no_mate_can_be_set_up),
          cmocka_unit_test(an_impossible_position_is_refused_with_its_cause))
