#include "tests/support/testing.h"

#include "notation/san.h"

static bool allows(const char *fen, const char *coordinates)
{
    const Position position = position_from(fen);

    return coordinates_parse(&position, word_next(&coordinates)) != NO_MOVE;
}

static int count_in(const char *fen)
{
    const Position position = position_from(fen);

    return moves_count(&position);
}

TEST(slider_tables_agree_with_walking_the_rays)
{
    Rng rng = rng_seeded(1);

    for (int i = 0; i < 100000; i++) {
        const Square square = (Square)rng_below(&rng, SQUARE_COUNT);
        const Bitboard some = rng_next(&rng);
        const Bitboard occupied = some & rng_next(&rng);

        assert_int_equal(rook_attacks(square, occupied), attacks_by_walking(ROOK, square, occupied));
        assert_int_equal(bishop_attacks(square, occupied), attacks_by_walking(BISHOP, square, occupied));
    }
}

TEST(en_passant_is_illegal_when_it_uncovers_a_rook)
{
    assert_false(allows("8/8/8/K1pP3r/8/8/8/7k w - c6", "d5c6"));
    assert_true(allows("8/8/8/K1pP2pr/8/8/8/7k w - c6", "d5c6"));
}

TEST(en_passant_may_take_the_checking_pawn)
{
    assert_true(allows("8/8/8/2k5/3Pp3/8/8/4K3 b - d3", "e4d3"));
}

TEST(the_king_may_not_castle_out_of_through_or_into_check)
{
    assert_false(allows("k3r3/8/8/8/8/8/8/4K2R w K", "e1g1"));
    assert_false(allows("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1"));
    assert_false(allows("k5r1/8/8/8/8/8/8/4K2R w K", "e1g1"));
    assert_true(allows("1r5k/8/8/8/8/8/8/R3K3 w Q", "e1c1"));
}

TEST(a_chess960_rook_that_shields_the_king_cannot_castle)
{
    assert_false(allows("7k/8/8/8/8/8/8/qRK5 w B", "c1b1"));
    assert_true(allows("7k/8/8/8/8/8/8/nRK5 w B", "c1b1"));
}

TEST(a_chess960_king_step_and_castling_are_different_moves)
{
    const Position position = position_from("4k3/8/8/8/8/8/8/5K1R w H");

    assert_int_equal(moves_count(&position), 14);
    assert_int_equal(move_kind(move_in(&position, "f1g1")), MOVE_NORMAL);
    assert_int_equal(move_kind(move_in(&position, "f1h1")), MOVE_CASTLING);
}

TEST(the_position_with_the_most_known_moves_has_218)
{
    assert_int_equal(count_in("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"), 218);
}

static void assert_generators_agree(const Position *position)
{
    MoveList legal;
    MoveList staged;
    MoveList unchecked;

    moves_legal(position, &legal);
    moves_ignoring_check(position, &unchecked);
    const int noisy = moves_noisy(position, staged.moves);
    staged.count = noisy + moves_quiet(position, staged.moves + noisy);
    assert_int_equal(moves_count(position), legal.count);
    assert_int_equal(staged.count, legal.count);
    for (int i = 0; i < legal.count; i++) {
        assert_true(move_list_contains(&staged, legal.moves[i]));
        assert_true(move_list_contains(&unchecked, legal.moves[i]));
        assert_int_equal(position_is_noisy(position, staged.moves[i]), i < noisy);
    }
    for (Bitboard own = position->by_color[position->side]; own;) {
        const Square from = bits_pop(&own);

        for (Square to = A1; to <= H8; to++)
            assert_int_equal(move_is_legal(position, move_of(from, to, MOVE_NORMAL)),
                             move_list_contains(&legal, move_of(from, to, MOVE_NORMAL)));
    }
}

static void assert_round_trips(const Position *position, Move move)
{
    Position again;
    Error error;

    /* Reading the FEN works out the keys, checkers and pins from nothing. */
    assert_true(fen_parse(fen_of(position).text, DIALECT_CHESS960, &again, &error));
    assert_memory_equal(&again, position, sizeof again);
    assert_int_equal(move_in(position, san_of(position, move).text), move);
    assert_int_equal(move_in(position, coordinates_of(move, DIALECT_CHESS960).text), move);
    assert_int_equal(move_in(position, coordinates_of(move, DIALECT_STANDARD).text), move);
}

TEST(random_games_keep_generators_keys_and_notation_consistent)
{
    Rng rng = rng_seeded(2);

    for (int game = 0; game < 200; game++) {
        Position position;
        Move move;

        position_start(&position, game % 4 == 0 ? STANDARD_START : rng_below(&rng, CHESS960_STARTS));
        for (int ply = 0; ply < 160 && (move = random_move(&position, &rng)) != NO_MOVE; ply++) {
            assert_generators_agree(&position);
            assert_round_trips(&position, move);
            position_advance(&position, move);
        }
    }
}

TEST(chess960_starts_follow_the_standard_numbering)
{
    Position position;

    position_start(&position, 0);
    assert_string_equal(fen_of(&position).text, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    position_start(&position, STANDARD_START);
    assert_string_equal(fen_of(&position).text, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    position_start(&position, 959);
    assert_string_equal(fen_of(&position).text, "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1");
}

RUN_TESTS(cmocka_unit_test(slider_tables_agree_with_walking_the_rays),
          cmocka_unit_test(en_passant_is_illegal_when_it_uncovers_a_rook),
          cmocka_unit_test(en_passant_may_take_the_checking_pawn),
          cmocka_unit_test(the_king_may_not_castle_out_of_through_or_into_check),
          cmocka_unit_test(a_chess960_rook_that_shields_the_king_cannot_castle),
          cmocka_unit_test(a_chess960_king_step_and_castling_are_different_moves),
          cmocka_unit_test(the_position_with_the_most_known_moves_has_218),
          cmocka_unit_test(random_games_keep_generators_keys_and_notation_consistent),
          cmocka_unit_test(chess960_starts_follow_the_standard_numbering))
