#include "tests/support/testing.h"

#include "movegen/see.h"

static void assert_exchange(const char *fen, const char *text, int value)
{
    const Position position = position_from(fen);
    const Move move = move_in(&position, text);

    assert_true(see_at_least(&position, move, value));
    assert_false(see_at_least(&position, move, value + 1));
}

TEST(a_capture_wins_its_victim_and_loses_the_taker_if_it_is_defended)
{
    assert_exchange("4k3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5", SEE_VALUES[PAWN]);
    assert_exchange("4k3/8/2p5/3p4/8/8/3R4/4K3 w", "Rxd5", SEE_VALUES[PAWN] - SEE_VALUES[ROOK]);
}

TEST(a_piece_behind_the_taker_joins_in)
{
    assert_exchange("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", SEE_VALUES[PAWN]);
    assert_exchange("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", SEE_VALUES[PAWN] - SEE_VALUES[ROOK]);
}

TEST(a_king_recaptures_only_when_it_is_safe)
{
    assert_exchange("4k3/3p4/8/8/8/8/3R4/4K3 w", "Rxd7", SEE_VALUES[PAWN] - SEE_VALUES[ROOK]);
    assert_exchange("4k3/3p4/8/8/8/8/3R4/3RK3 w", "Rxd7", SEE_VALUES[PAWN]);
}

TEST(en_passant_and_promotion_are_counted)
{
    assert_exchange("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", SEE_VALUES[PAWN]);
    assert_exchange("4k3/P7/8/8/8/8/8/4K3 w", "a8=Q", SEE_VALUES[QUEEN] - SEE_VALUES[PAWN]);
    assert_exchange("1r2k3/P7/8/8/8/8/8/4K3 w", "a8=Q", -SEE_VALUES[PAWN]);
}

RUN_TESTS(cmocka_unit_test(a_capture_wins_its_victim_and_loses_the_taker_if_it_is_defended),
          cmocka_unit_test(a_piece_behind_the_taker_joins_in),
          cmocka_unit_test(a_king_recaptures_only_when_it_is_safe),
          cmocka_unit_test(en_passant_and_promotion_are_counted))
