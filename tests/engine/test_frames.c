#include "tests/support/testing.h"

#include "engine/mating.h"
#include "movegen/moves.h"
#include "notation/coordinates.h"

static Frame frames[12];

/* The frame at the end of a line of reversible moves. */
static const Frame *line_from(const char *fen, const char *moves)
{
    Frame *frame = frames;

    *frame = (Frame){.position = position_from(fen)};
    for (Move move; (move = coordinates_parse(&frame->position, word_next(&moves))) != NO_MOVE; frame++) {
        position_play(&frame[1].position, &frame->position, move);
        frame[1].ply = frame[1].reversible_plies = frame->ply + 1;
    }
    assert_string_equal(moves, "");
    threats_find(&frame->threats, &frame->position);
    return frame;
}

TEST(a_repetition_is_seen_one_move_ahead_but_only_if_that_move_exists)
{
    const char *fen = "7k/8/8/8/8/8/8/R1N4K b";

    assert_true(frame_can_repeat(line_from(fen, "h8g8 a1a2 g8g7 a2a1")));
    /* The rook is back, but the king is two steps away. */
    assert_false(frame_can_repeat(line_from(fen, "h8g8 a1a2 g8f8 a2a3 f8e8 a3a1")));
    /* The rook has gone round to b1, or to d1, from where the knight blocks its way back. */
    assert_true(frame_can_repeat(line_from(fen, "h8g8 h1h2 g8g7 a1a2 g7f7 a2b2 f7f8 b2b1 f8g8")));
    assert_false(frame_can_repeat(line_from(fen, "h8g8 h1h2 g8g7 a1a2 g7f7 a2d2 f7f8 d2d1 f8g8")));
    /* The root has stood only once, as far as the search knows. */
    assert_false(frame_can_repeat(line_from(fen, "h8g8 a1a2 g8h8")));
}

TEST(a_quiet_mate_in_one_is_found_and_a_mere_check_is_not)
{
    assert_int_equal(quiet_mate_in_one(line_from("6k1/5ppp/8/8/8/8/8/R3K3 w", "")),
                     move_of(A1, A8, MOVE_NORMAL));
    assert_int_equal(quiet_mate_in_one(line_from("6rk/6pp/8/6N1/8/8/8/4K3 w", "")),
                     move_of(G5, F7, MOVE_NORMAL));
    assert_int_equal(quiet_mate_in_one(line_from("1n1rkr2/8/4K3/8/7Q/8/8/8 w", "")),
                     move_of(H4, E7, MOVE_NORMAL));
    /* Luft for the king; a piece to interpose; a pinned rook. */
    assert_int_equal(quiet_mate_in_one(line_from("6k1/5pp1/7p/8/8/8/8/R3K3 w", "")), NO_MOVE);
    assert_int_equal(quiet_mate_in_one(line_from("6k1/4bppp/8/8/8/8/8/R3K3 w", "")), NO_MOVE);
    assert_int_equal(quiet_mate_in_one(line_from("6k1/5ppp/8/8/8/8/8/K1R4r w", "")), NO_MOVE);
}

RUN_TESTS(cmocka_unit_test(a_repetition_is_seen_one_move_ahead_but_only_if_that_move_exists),
          cmocka_unit_test(a_quiet_mate_in_one_is_found_and_a_mere_check_is_not))
