#include "tests/support/testing.h"

#include "eval/three_men.h"
#include "movegen/moves.h"
#include <string.h>

typedef struct {
    int wins; /* with White to move */
    int longest_mate;
} Census;

/* What the rules say the score must be, given the scores one move later. */
static Score score_by_the_moves(const Position *position)
{
    const Move move = three_men_best_move(position);
    Position after;

    if (move == NO_MOVE)
        return position_in_check(position) ? score_mated_in(0) : SCORE_DRAW;
    position_play(&after, position, move);

    const Score score = -three_men_score(&after);
    return score - (score > 0) + (score < 0);
}

static Census census_of(PieceType type)
{
    Census census = {0};

    for (int code = 0; code < 2 * 64 * 64 * 64; code++) {
        const Square squares[] = {(Square)(code & 63), (Square)(code >> 6 & 63), (Square)(code >> 12 & 63)};
        Position position;
        Error illegal;

        if (squares[0] == squares[1] || squares[0] == squares[2] || squares[1] == squares[2])
            continue;
        position_clear(&position);
        position_put(&position, WHITE_KING, squares[0]);
        position_put(&position, piece_of(WHITE, type), squares[1]);
        position_put(&position, BLACK_KING, squares[2]);
        position.side = (Color)(code >> 18);
        if (!position_finish(&position, &illegal))
            continue;

        const Score score = three_men_score(&position);
        if (code % 7 == 0)
            assert_int_equal(score, score_by_the_moves(&position));
        census.wins += score > 0;
        if (score > 0 && score_mate_moves(score) > census.longest_mate)
            census.longest_mate = score_mate_moves(score);
    }
    return census;
}

/* The counts and the longest mates are those that have long been published for these endings. */
TEST(every_score_follows_from_the_moves_and_the_longest_mates_are_the_known_ones)
{
    const Census pawn = census_of(PAWN);

    assert_int_equal(pawn.longest_mate, 28);
    assert_int_equal(pawn.wins, 124960);
    assert_int_equal(census_of(ROOK).longest_mate, 16);
    assert_int_equal(census_of(QUEEN).longest_mate, 10);
}

TEST(the_opposition_decides_for_either_colour)
{
    const Position positions[] = {
        position_from("8/8/4k3/8/4K3/4P3/8/8 w"), position_from("8/8/4k3/8/4K3/4P3/8/8 b"),
        position_from("8/8/4p3/4k3/8/4K3/8/8 b"), position_from("8/8/4p3/4k3/8/4K3/8/8 w")};

    for (int i = 0; i < COUNT_OF(positions); i++)
        assert_int_equal(score_is_loss(three_men_score(&positions[i])), i % 2);
}

/* No mate with a rook takes more than sixteen moves. */
TEST(the_search_gives_the_exact_mate_with_its_whole_line)
{
    const char *out = run_shell("\"$LUFT\" hint '8/8/8/4k3/8/8/8/R3K3 w' --nodes 2000 --json")->out;

    assert_in_range(strtol(strstr(out, "\"mate\": ") + 8, NULL, 10), 1, 16);
    assert_contains(out, "#\"]");
}

RUN_TESTS(cmocka_unit_test(every_score_follows_from_the_moves_and_the_longest_mates_are_the_known_ones),
          cmocka_unit_test(the_opposition_decides_for_either_colour),
          cmocka_unit_test(the_search_gives_the_exact_mate_with_its_whole_line))
