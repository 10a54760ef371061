#include "tests/support/testing.h"

#include <string.h>

#include "notation/san.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"
#define CASTLING "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
#define PROMOTING "3r3k/4P3/8/8/8/8/8/4K3 w"
#define PAWN_OR_BISHOP "4k3/8/8/8/8/2n5/1P1B4/6K1 w"

/* `tokens` are spellings of one move, with spaces between them. */
static void assert_all_mean(const char *fen, const char *tokens, const char *coordinates)
{
    const Position position = position_from(fen);

    for (Word token = word_next(&tokens); token.length > 0; token = word_next(&tokens)) {
        Move move;
        Error error;

        if (san_read(&position, token, &move, &error) != SAN_READ)
            fail_msg("%s", error.cause);
        assert_string_equal(coordinates_of(move, DIALECT_CHESS960).text, coordinates);
    }
}

static void assert_refused(const char *fen, const char *token, SanVerdict verdict, const char *cause)
{
    const Position position = position_from(fen);
    Move move;
    Error error;

    assert_int_equal(san_read(&position, (Word){token, (int)strlen(token)}, &move, &error), verdict);
    assert_contains(error.cause, cause);
    assert_contains(error.cause, token);
}

static void assert_written(const char *fen, const char *coordinates, const char *san)
{
    const Position position = position_from(fen);

    assert_string_equal(san_of(&position, move_in(&position, coordinates)).text, san);
}

TEST(a_move_may_be_spelled_in_many_ways)
{
    assert_all_mean(
        START, "Nf3 nf3 NF3 Ngf3 N1f3 Ng1f3 Ng1-f3 Ng1–f3 g1f3 G1F3 g1-f3 ♘f3 ♞f3 Nxf3 Nf3+ Nf3!?", "g1f3");
    assert_all_mean(START, "e4 E4 e2e4 e2-e4 Pe4 ♙e4", "e2e4");
    assert_all_mean(CASTLING, "O-O 0-0 o-o O–O OO O-O+ e1g1 e1h1", "e1h1");
    assert_all_mean(CASTLING, "O-O-O 0-0-0 0–0–0 O−O−O e1c1 e1a1", "e1a1");
    assert_all_mean(PROMOTING, "e8=Q e8Q e8=q e8(Q) e8/Q e7e8q e8=♕", "e7e8q");
    assert_all_mean(PROMOTING, "exd8=B ed8B e7d8b e7xd8=B", "e7d8b");
    assert_all_mean("4k3/8/8/3Pp3/8/8/8/4K3 w - e6", "dxe6 de6 dxe6e.p. dxe6ep d5e6 d:e6 d×e6", "d5e6");
}

TEST(exact_san_wins_over_a_small_piece_letter)
{
    assert_all_mean(PAWN_OR_BISHOP, "bxc3", "b2c3");
    assert_all_mean(PAWN_OR_BISHOP, "Bxc3 Bc3", "d2c3");
    assert_all_mean(PAWN_OR_BISHOP, "be3", "d2e3");
    assert_refused(PAWN_OR_BISHOP, "bc3", SAN_AMBIGUOUS, "bxc3 or Bxc3");
}

TEST(a_small_b_before_the_b_file_is_the_bishop)
{
    assert_all_mean("7k/8/8/8/B7/8/1P6/4K3 w", "bb3", "a4b3");
    assert_refused(START, "bb3", SAN_ILLEGAL, "not a legal move");
}

TEST(an_ambiguous_move_lists_its_candidates)
{
    assert_refused("4k3/8/8/8/8/5N2/8/1N2K3 w", "Nd2", SAN_AMBIGUOUS, "Nbd2 or Nfd2");
}

TEST(a_pinned_piece_does_not_make_a_move_ambiguous)
{
    assert_all_mean("4k3/8/8/b7/8/2N5/8/4K1N1 w", "Ne2", "g1e2");
    assert_written("4k3/8/8/b7/8/2N5/8/4K1N1 w", "g1e2", "Ne2");
}

TEST(a_promotion_must_name_its_piece)
{
    assert_refused(PROMOTING, "e8", SAN_NEEDS_PROMOTION, "e8=Q");
    assert_refused(PROMOTING, "e8=K", SAN_ILLEGAL, "not a legal move");
}

TEST(piece_letters_of_other_languages_are_never_guessed)
{
    static const char *const TOKENS[] = {"Sf3", "Cf3", "Pf3", "Кf3", "Dd4", "Fc4", "Ta3"};

    for (int i = 0; i < COUNT_OF(TOKENS); i++)
        assert_refused(START, TOKENS[i], SAN_UNREADABLE, "another language");
    assert_refused(PROMOTING, "e8=D", SAN_UNREADABLE, "another language");
    assert_refused(CASTLING, "Re2", SAN_ILLEGAL, "another language");
}

TEST(san_says_no_more_of_the_origin_than_it_must)
{
    const char *const queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w";

    assert_written(queens, "e4e1", "Qee1");
    assert_written(queens, "h1e1", "Q1e1");
    assert_written(queens, "h4e1", "Qh4e1");
    assert_written(PROMOTING, "e7d8q", "exd8=Q+");
    assert_written("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", "Ra8#");
    assert_written(CASTLING, "e1c1", "O-O-O");
}

TEST(every_legal_move_is_read_back_from_san_and_from_coordinates)
{
    Rng rng = rng_seeded(2);

    for (int start = 0; start < CHESS960_STARTS; start += 48) {
        Position position;
        MoveList legal;

        position_start(&position, start);
        for (int ply = 0; ply < 150 && moves_count(&position) > 0; ply++) {
            moves_legal(&position, &legal);
            for (int i = 0; i < legal.count; i++) {
                const Move move = legal.moves[i];

                assert_int_equal(move_in(&position, san_of(&position, move).text), move);
                assert_int_equal(move_in(&position, coordinates_of(move, DIALECT_STANDARD).text), move);
                assert_int_equal(move_in(&position, coordinates_of(move, DIALECT_CHESS960).text), move);
            }
            position_advance(&position, random_move(&position, &rng));
        }
    }
}
RUN_TESTS(cmocka_unit_test(a_move_may_be_spelled_in_many_ways),
          cmocka_unit_test(exact_san_wins_over_a_small_piece_letter),
          cmocka_unit_test(a_small_b_before_the_b_file_is_the_bishop),
          cmocka_unit_test(an_ambiguous_move_lists_its_candidates),
          cmocka_unit_test(a_pinned_piece_does_not_make_a_move_ambiguous),
          cmocka_unit_test(a_promotion_must_name_its_piece),
          cmocka_unit_test(piece_letters_of_other_languages_are_never_guessed),
          cmocka_unit_test(san_says_no_more_of_the_origin_than_it_must),
          cmocka_unit_test(every_legal_move_is_read_back_from_san_and_from_coordinates))
