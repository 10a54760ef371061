#include "tests/games/bidding/support.h"

#include "games/bidding/full_width.h"
#include "games/bidding/self_play.h"

static double value_of(const Position *position)
{
    int64_t nodes = 0;

    return bidding_evaluate(position, BIDDING_WEIGHTS, &nodes);
}

static Prospects searched(const BiddingGame *game, int64_t nodes)
{
    BiddingTree *tree = bidding_tree_create(nodes);

    assert_non_null(tree);

    const Prospects prospects =
        bidding_search(tree, game, &(BiddingSearch){.weights = BIDDING_WEIGHTS, .nodes = nodes});
    bidding_tree_destroy(tree);
    return prospects;
}

static Position with_colours_swapped(const Position *position)
{
    Position swapped;

    position_clear(&swapped);
    for (Bitboard squares = position_occupied(position); squares;) {
        const Square square = bits_pop(&squares);
        const Piece piece = position->board[square];

        position_put(&swapped, piece_of(opponent_of(piece_color(piece)), piece_type(piece)),
                     square_relative(BLACK, square));
    }
    swapped.side = opponent_of(position->side);
    position_refresh(&swapped);
    return swapped;
}

TEST(the_evaluation_favours_neither_colour)
{
    Rng rng = rng_seeded(1);

    for (int i = 0; i < 300; i++) {
        const BiddingGame game = random_auction(NULL, i / 3, &rng);
        const Position black = with_colours_swapped(&game.position);
        const Position white = with_colours_swapped(&black);

        assert_float_equal(value_of(&white) + value_of(&black), 1, 1e-6);
    }
}

TEST(a_check_is_worth_at_least_half_a_win_and_a_mate_all_of_it)
{
    const BiddingGame check = game_after("rnbqkbnr/ppppp1pp/8/7B/8/8/8/4K3 -", "");
    const BiddingGame mate = game_after("R5k1/5ppp/8/8/8/8/8/4K3 -", "");

    assert_true(value_of(&check.position) > 0.5);
    assert_float_equal(value_of(&mate.position), 1, 0);
}

TEST(the_fitted_weights_fill_every_group_and_prefer_an_extra_queen)
{
    const BiddingGame game = game_after("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR -", "");
    const int count = tuning_weight_count(&BIDDING_TUNABLE);

    assert_true(value_of(&game.position) > 0.5);
    assert_int_not_equal(BIDDING_WEIGHTS[count - 1], 0);
    assert_int_equal(BIDDING_WEIGHTS[count], 0);
}

/* The definition, with no cut-offs. */
static double plain_value(const BiddingGame *game, int plies);

static double plain_value_after(const BiddingGame *game, Color mover, int plies)
{
    double best = 0;
    MoveList moves;

    bidding_moves(&game->position, mover, &moves);
    for (int i = 0; i < moves.count; i++) {
        BiddingGame next = *game;

        bidding_award(&next, mover);
        bidding_play(&next, moves.moves[i]);
        best = fmax(best, value_for(mover, plain_value(&next, plies - 1)));
    }
    return value_for(mover, best);
}

static double plain_value(const BiddingGame *game, int plies)
{
    if (game->phase == PHASE_OVER)
        return game->status == BIDDING_KING_CAPTURED ? value_for(game->mover, 1) : 0.5;
    if (plies == 0)
        return value_of(&game->position);
    if (game->phase != PHASE_AUCTION)
        return plain_value_after(game, game->mover, plies);
    return (plain_value_after(game, WHITE, plies) + plain_value_after(game, BLACK, plies)) / 2;
}

TEST(both_searches_keep_to_the_definition_of_the_value)
{
    Rng rng = rng_seeded(2);

    for (int i = 0; i < 12; i++) {
        const BiddingGame game = random_auction(NULL, 5 * i, &rng);
        const Prospects shallow = searched(&game, 1);
        const Prospects wide =
            bidding_search_full_width(&game, &(BiddingSearch){.weights = BIDDING_WEIGHTS}, 2);

        for (Color mover = WHITE; mover < (Color)COLOR_COUNT; mover++) {
            assert_float_equal(shallow.value_after[mover], plain_value_after(&game, mover, 1), 1e-6);
            assert_float_equal(wide.value_after[mover], plain_value_after(&game, mover, 2), 1e-6);
        }
    }
}

TEST(the_search_finds_a_mate_for_each_side)
{
    const BiddingGame game = game_after("1r4k1/5ppp/8/8/8/8/5PPP/R5K1 -", "");
    const BiddingGame open = game_after("6k1/1r3ppp/8/8/8/8/R4PPP/6K1 -", "");
    const Prospects prospects = searched(&open, 2000);

    assert_int_equal(prospects.best[WHITE], move_of(A2, A8, MOVE_NORMAL));
    assert_int_equal(prospects.best[BLACK], move_of(B7, B1, MOVE_NORMAL));
    assert_true(searched(&game, 2000).value_after[WHITE] < 1);
}

TEST(the_search_sees_a_third_repetition_as_a_draw)
{
    const BiddingGame game = game_after("1n2k3/8/8/8/8/8/8/QR2K3 -", "0 1 Nc6 0 1 Nb8 0 1 Na6 0 1");
    const Prospects prospects = searched(&game, 2000);

    assert_int_equal(prospects.best[BLACK], move_of(A6, B8, MOVE_NORMAL));
    assert_float_equal(prospects.value_after[BLACK], 0.5, 0);
}

TEST(the_search_keeps_to_its_nodes_even_where_the_tree_cannot_grow)
{
    const BiddingGame start = game_after(NULL, "");
    const BiddingGame nearly_drawn = game_after("4k3/8/8/8/8/8/8/1N2K3 - - - 98 90", "");

    assert_in_range(searched(&start, 5000).nodes, 5000, 5400);
    assert_in_range(searched(&nearly_drawn, 5000).nodes, 1, 5400);
}

TEST(self_play_gives_samples_whose_fit_beats_the_guesses)
{
    Weight weights[MAX_WEIGHTS];
    TuningSamples samples = {0};
    Rng rng = rng_seeded(3);
    Error error;

    for (int game = 0; game < 80; game++)
        assert_true(BIDDING_TUNABLE.play_game(BIDDING_WEIGHTS, 1, &rng, &samples, &error));
    tuning_guess(&BIDDING_TUNABLE, weights);

    const double guessed = tuning_held_out_loss(&BIDDING_TUNABLE, &samples, weights);
    assert_true(tuning_fit(&BIDDING_TUNABLE, &samples, weights, &error));
    assert_true(tuning_held_out_loss(&BIDDING_TUNABLE, &samples, weights) < guessed);
    tuning_samples_free(&samples);
}
RUN_TESTS(cmocka_unit_test(the_evaluation_favours_neither_colour),
          cmocka_unit_test(a_check_is_worth_at_least_half_a_win_and_a_mate_all_of_it),
          cmocka_unit_test(the_fitted_weights_fill_every_group_and_prefer_an_extra_queen),
          cmocka_unit_test(both_searches_keep_to_the_definition_of_the_value),
          cmocka_unit_test(the_search_finds_a_mate_for_each_side),
          cmocka_unit_test(the_search_sees_a_third_repetition_as_a_draw),
          cmocka_unit_test(the_search_keeps_to_its_nodes_even_where_the_tree_cannot_grow),
          cmocka_unit_test(self_play_gives_samples_whose_fit_beats_the_guesses))
