#include "tests/support/testing.h"

#include "notation/fen.h"
#include "perft/influence.h"
#include "perft/two_plies.h"

static int count_by_playing_every_move(const Position *position)
{
    MoveList moves;
    MoveList replies;
    Position child;
    int total = 0;

    moves_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        position_play(&child, position, moves.moves[i]);
        moves_legal(&child, &replies);
        total += replies.count;
    }
    return total;
}

static void assert_shortcut_is_exact(const Position *position)
{
    const int expected = count_by_playing_every_move(position);
    const int counted = perft_two_plies(position);

    if (counted != expected)
        fail_msg("%s: counted %d instead of %d", fen_of(position).text, counted, expected);
}

static void walk_at_random(Position position, int plies, Rng *rng)
{
    for (Move move; plies > 0 && (move = random_move(&position, rng)) != NO_MOVE; plies--) {
        assert_shortcut_is_exact(&position);
        position_advance(&position, move);
    }
}

static void put_at_random(Position *position, Piece piece, Bitboard allowed, Rng *rng)
{
    Square square;

    do
        square = (Square)rng_below(rng, SQUARE_COUNT);
    while (!bits_contain(allowed & ~position_occupied(position), square));
    position_put(position, piece, square);
}

/* Games seldom keep castling rights on an open board, so half of these armies are given them. */
static void scatter_army(Position *position, Color color, Rng *rng)
{
    const Bitboard pawn_squares = ~(rank_bits(RANK_1) | rank_bits(RANK_8));

    if (rng_below(rng, 2) == 0) {
        put_at_random(position, piece_of(color, KING), back_rank_bits(color), rng);
        put_at_random(position, piece_of(color, ROOK), back_rank_bits(color), rng);
    } else {
        put_at_random(position, piece_of(color, KING), ALL_SQUARES, rng);
    }
    for (int pawns = rng_below(rng, 7); pawns > 0; pawns--)
        put_at_random(position, piece_of(color, PAWN), pawn_squares, rng);
    for (int pieces = rng_below(rng, 6); pieces > 0; pieces--)
        put_at_random(position, piece_of(color, (PieceType)(KNIGHT + rng_below(rng, 4))), ALL_SQUARES, rng);
}

static Position scattered_position(Rng *rng)
{
    Position position;
    Error error;

    do {
        position_clear(&position);
        scatter_army(&position, WHITE, rng);
        scatter_army(&position, BLACK, rng);
        position.side = (Color)rng_below(rng, COLOR_COUNT);
        position.castling_rooks = position.by_type[ROOK];
    } while (!position_finish(&position, &error));
    return position;
}

TEST(the_shortcut_agrees_with_plain_counting_in_random_games)
{
    Rng rng = rng_seeded(1);

    for (int game = 0; game < 200; game++) {
        Position start;

        position_start(&start, game % 4 == 0 ? STANDARD_START : rng_below(&rng, CHESS960_STARTS));
        walk_at_random(start, 200, &rng);
    }
}

TEST(the_shortcut_agrees_with_plain_counting_among_scattered_pieces)
{
    Rng rng = rng_seeded(2);

    for (int i = 0; i < 50000; i++)
        walk_at_random(scattered_position(&rng), 3, &rng);
}

/* Black's pieces are all shut in but for the knights, so only its pawns can be hindered. */
TEST(at_the_start_pawns_knights_and_the_king_are_idle_in_their_own_half)
{
    const Bitboard own_half = rank_bits(RANK_1) | rank_bits(RANK_2) | rank_bits(RANK_3) | rank_bits(RANK_4);
    Position start;

    position_start(&start, STANDARD_START);
    const Influence influence = influence_on_replies(&start);
    assert_int_equal(influence.by_type[PAWN], ~own_half);
    assert_int_equal(influence.by_type[KNIGHT], ~own_half);
    assert_int_equal(influence.by_type[KING], ~own_half);
}

RUN_TESTS(cmocka_unit_test(the_shortcut_agrees_with_plain_counting_in_random_games),
          cmocka_unit_test(the_shortcut_agrees_with_plain_counting_among_scattered_pieces),
          cmocka_unit_test(at_the_start_pawns_knights_and_the_king_are_idle_in_their_own_half))
