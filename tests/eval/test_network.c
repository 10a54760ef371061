#include "tests/support/testing.h"

#include <stdlib.h>

#include "eval/evaluate.h"
#include "eval/kernel.h"
#include "eval/wdl.h"

enum { WIDTH = 3 * WIDTH_STEP, THREAT_WIDTH = 2 * WIDTH_STEP };

static Accumulators incremental;
static Accumulators fresh;

static void fill(int16_t *values, size_t count, int largest, Rng *rng)
{
    for (size_t i = 0; i < count; i++)
        values[i] = (int16_t)(rng_below(rng, 2 * largest + 1) - largest);
}

static Network random_network(Rng *rng)
{
    NetworkShape shape = {.width = WIDTH, .threat_width = THREAT_WIDTH, .king_buckets = 5};
    Network network;
    Error error;

    for (int i = 0; i < MAX_KING_BUCKETS; i++)
        shape.bucket_of_king[i] = (uint8_t)rng_below(rng, (int)shape.king_buckets);
    assert_true(network_create(&network, &shape, &error));
    fill(network.feature_weights, (size_t)(shape.king_buckets * FEATURES_A_BUCKET + 1) * WIDTH, 60, rng);
    fill(network.output_weights, (size_t)2 * OUTPUT_BUCKETS * WIDTH, LARGEST_OUTPUT_WEIGHT, rng);
    for (unsigned input = 0; input < THREAT_INPUTS; input++) {
        int16_t weights[THREAT_WIDTH];

        fill(weights, THREAT_WIDTH, 30, rng);
        network_set_threat_row(&network, input, weights);
        assert_int_equal(threat_weight(network_threat_row(&network, input), input % THREAT_WIDTH),
                         weights[input % THREAT_WIDTH]);
    }
    return network;
}

static Score fresh_score(const Network *network, const Position *position)
{
    accumulators_bind(&fresh, network);
    accumulators_start(&fresh, position);
    return evaluate(&fresh, position);
}

static Score built_in_score(const char *fen)
{
    const Position position = position_from(fen);
    Network network;
    Error error;

    assert_true(network_load(&network, NULL, &error));

    const Score score = fresh_score(&network, &position);
    network_free(&network);
    return score;
}

static void assert_kernel_agrees(const Kernel *kernel, int largest, Rng *rng)
{
    static CACHE_ALIGNED int16_t rows[6][2 * WIDTH];
    static CACHE_ALIGNED int16_t expected[WIDTH];
    static CACHE_ALIGNED int16_t actual[WIDTH];
    const RowChanges changes = {2,
                                3,
                                {{rows[1], rows[2]}, {rows[3], rows[4]}},
                                {{rows[2], rows[5]}, {rows[4], rows[1]}, {rows[3], rows[0]}}};

    for (int i = 0; i < COUNT_OF(rows); i++)
        fill(rows[i], (size_t)2 * WIDTH, i == 5 ? LARGEST_OUTPUT_WEIGHT : largest, rng);
    KERNEL_PLAIN.update(expected, rows[0], &changes, WIDTH, THREAT_WIDTH);
    kernel->update(actual, rows[0], &changes, WIDTH, THREAT_WIDTH);
    assert_memory_equal(actual, expected, sizeof actual);
    KERNEL_PLAIN.update(expected, expected, &changes, WIDTH, WIDTH);
    kernel->update(actual, actual, &changes, WIDTH, WIDTH);
    assert_memory_equal(actual, expected, sizeof actual);
    assert_int_equal(kernel->output(rows[0], rows[1], rows[5], WIDTH),
                     KERNEL_PLAIN.output(rows[0], rows[1], rows[5], WIDTH));
}

TEST(every_kernel_that_runs_here_agrees_with_plain_c_even_on_overflow)
{
    Rng rng = rng_seeded(1);

    for (const Kernel *const *kernel = KERNELS; *kernel != NULL; kernel++) {
        print_message("%s: %s\n", (*kernel)->name, (*kernel)->runs_here() ? "checked" : "not on this CPU");
        for (int round = 0; round < 200 && (*kernel)->runs_here(); round++)
            assert_kernel_agrees(*kernel, round % 2 == 0 ? 300 : INT16_MAX, &rng);
    }
}

TEST(lazy_updates_equal_a_fresh_computation_along_random_games)
{
    Rng rng = rng_seeded(2);
    Network network = random_network(&rng);
    Position line[MAX_PLY];

    accumulators_bind(&incremental, &network);
    for (int game = 0; game < 60; game++) {
        int ply = 0;

        position_start(&line[0], rng_below(&rng, CHESS960_STARTS));
        accumulators_start(&incremental, &line[0]);
        for (int step = 0; step < MAX_PLY - 1; step++) {
            const Move move = random_move(&line[ply], &rng);

            if (ply > 0 && (move == NO_MOVE || rng_below(&rng, 8) == 0)) {
                accumulators_pop(&incremental);
                ply--;
            } else {
                accumulators_push(&incremental, &line[ply], move);
                position_play(&line[ply + 1], &line[ply], move);
                ply++;
            }
            if (rng_below(&rng, 3) == 0)
                assert_int_equal(evaluate(&incremental, &line[ply]), fresh_score(&network, &line[ply]));
        }
    }
    network_free(&network);
}

/* The slow way: every row of the position, added to the biases. */
static void sum_rows(const Network *network, const Position *position, Color color, int16_t *layer)
{
    const Perspective view = perspective_of(&network->shape, color, position_king(position, color));
    uint16_t inputs[MAX_THREATS];
    ThreatMap map;

    threat_map_fill(&map, position);

    const int count = threat_map_list(map, position->board, inputs);
    for (size_t unit = 0; unit < WIDTH; unit++) {
        layer[unit] = network->hidden_biases[unit];
        for (Bitboard squares = position_occupied(position); squares;) {
            const Square square = bits_pop(&squares);

            layer[unit] += network_row(network, feature_index(view, position->board[square], square))[unit];
        }
        for (int i = 0; i < count && unit < THREAT_WIDTH; i++)
            layer[unit] += threat_weight(network_threat_row(network, inputs[i] ^ threat_flip(view)), unit);
    }
}

TEST(a_fresh_computation_is_the_sum_of_the_positions_rows)
{
    Rng rng = rng_seeded(4);
    Network network = random_network(&rng);
    Position position = position_from("qqq2rk1/2pp1ppp/2n2n2/4p3/1B2P3/2N2N2/QQQ2PPP/R3K2R w KQ");
    int16_t expected[COLOR_COUNT][WIDTH];

    for (Move move; (move = random_move(&position, &rng)) != NO_MOVE && position.move_number < 60;) {
        position_advance(&position, move);
        fresh_score(&network, &position);
        sum_rows(&network, &position, WHITE, expected[WHITE]);
        sum_rows(&network, &position, BLACK, expected[BLACK]);
        assert_memory_equal(fresh.stacked, expected, sizeof expected);
    }
    network_free(&network);
}

TEST(the_score_is_the_same_with_colours_swapped_or_the_board_mirrored)
{
    const Score score = built_in_score("6k1/1p3pp1/2n4p/8/3P4/5B2/P4PPP/1R4K1 w");

    assert_int_equal(built_in_score("1r4k1/p4ppp/5b2/3p4/8/2N4P/1P3PP1/6K1 b"), score);
    assert_int_equal(built_in_score("1k6/1pp3p1/p4n2/8/4P3/2B5/PPP4P/1K4R1 w"), score);
}

static bool has_threat(const Position *position, unsigned kind, Piece victim, Square square)
{
    uint16_t inputs[MAX_THREATS];
    ThreatMap map;

    threat_map_fill(&map, position);
    for (int i = threat_map_list(map, position->board, inputs) - 1; i >= 0; i--) {
        if (inputs[i] == threat_of(kind, victim, square))
            return true;
    }
    return false;
}

TEST(threats_are_attacks_and_defences_and_the_squares_beside_the_enemy_king)
{
    const Position position = position_from("6k1/3n4/8/8/3p4/8/8/K2R1R2 b");

    assert_true(has_threat(&position, WHITE_ROOK, BLACK_PAWN, D4));
    assert_true(has_threat(&position, WHITE_ROOK, WHITE_ROOK, F1));
    assert_true(has_threat(&position, WHITE_ROOK, BLACK_KING, F7));
    assert_false(has_threat(&position, WHITE_ROOK, BLACK_KNIGHT, D7));
    assert_false(has_threat(&position, WHITE_ROOK, WHITE_KING, A1));
    assert_false(has_threat(&position, BLACK_KNIGHT, NO_PIECE, F8));
}

TEST(the_pawns_mark_passers_blockers_open_files_and_holes)
{
    const Position position = position_from("3r2k1/5ppp/1P6/3n4/3P4/8/5PPP/2R3K1 w");

    assert_true(has_threat(&position, THREAT_PAWN_PATH + WHITE, WHITE_PAWN, B6));
    assert_true(has_threat(&position, THREAT_PAWN_PATH + WHITE, BLACK_KNIGHT, D5));
    assert_false(has_threat(&position, THREAT_PAWN_PATH + WHITE, WHITE_PAWN, F2));
    assert_true(has_threat(&position, THREAT_OPEN_FILE + BLACK, BLACK_ROOK, D8));
    assert_false(has_threat(&position, THREAT_OPEN_FILE + WHITE, BLACK_ROOK, D8));
    assert_true(has_threat(&position, THREAT_HOLE + WHITE, BLACK_KNIGHT, D5));
    assert_true(has_threat(&position, THREAT_HOLE + WHITE, WHITE_PAWN, D4));
    assert_false(has_threat(&position, THREAT_HOLE + WHITE, WHITE_PAWN, G2));
}

TEST(threat_inputs_look_the_same_from_either_side_and_in_a_mirror)
{
    const Position positions[] = {position_from("6k1/1p3pp1/2n4p/8/3P4/5B2/P4PPP/1R4K1 w"),
                                  position_from("1r4k1/p4ppp/5b2/3p4/8/2N4P/1P3PP1/6K1 b"),
                                  position_from("1k6/1pp3p1/p4n2/8/4P3/2B5/PPP4P/1K4R1 w")};
    Rng rng = rng_seeded(3);
    Network network = random_network(&rng);

    assert_int_equal(fresh_score(&network, &positions[1]), fresh_score(&network, &positions[0]));
    assert_int_equal(fresh_score(&network, &positions[2]), fresh_score(&network, &positions[0]));
    network_free(&network);
}

TEST(a_clean_pawn_is_worth_about_a_hundred)
{
    const Score level = built_in_score("r4rk1/pp2bppp/2n1pn2/8/8/2N1PN2/PP2BPPP/R4RK1 w");

    assert_in_range(built_in_score("r4rk1/1p2bppp/2n1pn2/8/8/2N1PN2/PP2BPPP/R4RK1 w") - level, 50, 200);
}

TEST(a_bare_king_is_driven_to_a_corner_of_the_bishops_colour)
{
    assert_true(built_in_score("k7/8/2K5/8/8/8/8/1N3B2 w") > built_in_score("7k/8/5K2/8/8/8/8/1N3B2 w"));
    assert_int_equal(built_in_score("k7/8/2K5/8/8/8/8/1N3N2 w"), SCORE_DRAW);
}

TEST(chances_add_up_and_grow_with_the_score)
{
    const Position position = position_from("r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w");
    int last_win = 0;

    for (Score score = -2000; score <= 2000; score += 7) {
        const Wdl wdl = wdl_of(&position, score);

        assert_true(wdl.win >= last_win && wdl.draw >= 0);
        assert_int_equal(wdl.loss, wdl_of(&position, -score).win);
        assert_int_equal(wdl.win + wdl.draw + wdl.loss, 1000);
        last_win = wdl.win;
    }
    assert_int_equal(last_win, 1000);
    assert_int_equal(wdl_of(&position, 500).win, 990);
}

/* The sample has one unit, which gets 16 for each of the mover's pawns, and has the output weight 64. */
TEST(a_version_1_network_still_loads)
{
    const Position position = position_from("4k3/p7/8/8/8/8/PPPPPPPP/4K3 w");
    Network network;
    Error error;

    assert_true(network_load(&network, "tests/eval/version-1.nnue", &error));
    assert_int_equal(fresh_score(&network, &position), 128 * 128 * CENTIPAWNS_A_LOGIT / (255 * 255));
    network_free(&network);
}

TEST(networks_of_versions_2_and_3_still_load)
{
    const Position position = position_from("4k3/p7/8/8/8/8/PPPPPPPP/4K3 w");
    Network network;
    Error error;

    for (int version = 2; version <= 3; version++) {
        run_shell("gzip -dc tests/eval/version-%d.nnue.gz > %s", version, scratch_path("old.nnue").text);
        assert_true(network_load(&network, scratch_path("old.nnue").text, &error));
        assert_int_equal(network.shape.threat_width, 128);
        assert_int_equal(fresh_score(&network, &position), 128 * 128 * CENTIPAWNS_A_LOGIT / (255 * 255));
        network_free(&network);
    }
}

static void assert_refused(const Bytes *bytes, size_t size, const char *cause)
{
    Network network;
    Error error;

    assert_false(network_parse(&network, bytes->data, size, &error));
    assert_contains(error.cause, cause);
}

TEST(a_wrong_network_is_refused_with_its_cause)
{
    Bytes bytes;
    Error error;

    assert_true(file_read_all("tests/eval/version-1.nnue", SIZE_MAX, &bytes, &error));
    assert_refused(&bytes, 0, "not a Luft network");
    assert_refused(&bytes, 20, "truncated");
    assert_refused(&bytes, bytes.size - 1, "truncated");
    assert_refused(&bytes, bytes.size + 1, "too long");
    bytes.data[5000] ^= 1;
    assert_refused(&bytes, bytes.size, "checksum");
    bytes.data[24] = 1;
    assert_refused(&bytes, bytes.size, "width");
    bytes.data[8] = 4;
    assert_refused(&bytes, bytes.size, "version 4");
    free(bytes.data);
}

RUN_TESTS(cmocka_unit_test(every_kernel_that_runs_here_agrees_with_plain_c_even_on_overflow),
          cmocka_unit_test(lazy_updates_equal_a_fresh_computation_along_random_games),
          cmocka_unit_test(a_fresh_computation_is_the_sum_of_the_positions_rows),
          cmocka_unit_test(the_score_is_the_same_with_colours_swapped_or_the_board_mirrored),
          cmocka_unit_test(threats_are_attacks_and_defences_and_the_squares_beside_the_enemy_king),
          cmocka_unit_test(the_pawns_mark_passers_blockers_open_files_and_holes),
          cmocka_unit_test(threat_inputs_look_the_same_from_either_side_and_in_a_mirror),
          cmocka_unit_test(a_clean_pawn_is_worth_about_a_hundred),
          cmocka_unit_test(a_bare_king_is_driven_to_a_corner_of_the_bishops_colour),
          cmocka_unit_test(chances_add_up_and_grow_with_the_score),
          cmocka_unit_test(a_version_1_network_still_loads),
          cmocka_unit_test(networks_of_versions_2_and_3_still_load),
          cmocka_unit_test(a_wrong_network_is_refused_with_its_cause))
