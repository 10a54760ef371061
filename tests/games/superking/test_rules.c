#include "tests/games/superking/support.h"

#include "games/superking/bots.h"
#include "games/superking/exposure.h"
#include "games/superking/raid.h"

static int count_in(const char *fen, const char *moves)
{
    const SuperRecord record = record_from(fen, moves);

    return (int)super_perft(&record.position, 1);
}

static Status status_in(const char *fen, const char *moves)
{
    const SuperRecord record = record_from(fen, moves);

    return super_status(&record);
}

static bool check_in(const char *fen)
{
    const SuperRecord record = record_from(fen, "");

    return super_in_check(&record.position);
}

static bool allows(const char *fen, const char *moves, const char *text)
{
    const SuperRecord record = record_from(fen, moves);
    SuperTurn turn;
    Refusal refusal;

    return super_read_turn(&record, text, &turn, &refusal) == SAN_READ;
}

static void assert_fen(const char *fen, const char *moves, const char *expected)
{
    const SuperRecord record = record_from(fen, moves);

    assert_string_equal(fen_of(&record.position.board).text, expected);
}

TEST(perft_from_the_start_counts_single_moves)
{
    static const uint64_t counts[] = {1, 10, 99, 1976, 19904, 204810};
    const SuperRecord start = record_from(NULL, "");

    assert_fen(NULL, "", "rnbqkbnr/pppppppp/8/8/8/8/2PPPP2/4K3 w kq - 0 1");
    for (int depth = 0; depth < COUNT_OF(counts); depth++)
        assert_int_equal(super_perft(&start.position, depth), counts[depth]);
}

TEST(the_white_king_can_give_mate)
{
    assert_int_equal(status_in("rnbqkb1r/ppppn2p/5K2/5PP1/8/8/2PP4/8 b kq -", ""), STATUS_CHECKMATE);
}

TEST(black_with_no_safe_move_and_no_check_is_stalemated)
{
    assert_int_equal(status_in("8/5P2/8/p2K4/k3P3/8/2PP4/8 b - -", ""), STATUS_STALEMATE);
}

TEST(white_escapes_in_two_moves_what_would_be_mate_in_chess)
{
    const char *fen = "rbbknn1r/1p2pp1p/2p3qK/p2p2p1/2PPP3/8/5P2/8 w - -";

    assert_true(check_in(fen));
    assert_int_equal(status_in(fen, ""), STATUS_ONGOING);
    assert_int_equal(count_in(fen, ""), 4);
}

TEST(black_may_not_castle_across_a_square_that_white_reaches_in_two)
{
    const char *fen = "r3k2r/8/4P3/8/8/8/8/4K3 b kq -";

    assert_false(check_in(fen));
    assert_int_equal(count_in(fen, ""), 20);
    assert_false(allows(fen, "", "O-O"));
    assert_false(allows(fen, "", "O-O-O"));
    assert_true(allows("r3k2r/8/8/4P3/8/8/8/4K3 b kq -", "", "O-O"));
}

TEST(castling_may_not_clear_the_corner_for_a_promotion)
{
    assert_false(allows("r3k3/P7/8/8/8/8/8/4K3 b q -", "", "O-O-O"));
    assert_true(allows("r3k3/8/P7/8/8/8/8/4K3 b q -", "", "Kd8"));
}

TEST(white_never_castles)
{
    assert_false(allows("k7/pp6/8/8/8/8/7P/4K2R w K -", "", "O-O"));
}

TEST(a_promotion_gives_check_as_a_queen_or_as_a_knight)
{
    assert_true(check_in("7k/P7/8/8/8/8/8/K7 b"));
    assert_true(check_in("8/P1k5/8/8/8/8/8/K7 b"));
    assert_true(check_in("8/4P3/8/4k3/8/8/8/K7 b"));
    assert_false(check_in("8/P7/3k4/8/8/8/8/K7 b"));
}

TEST(a_piece_that_steps_aside_gives_check_from_behind_it)
{
    assert_true(check_in("7k/7p/8/8/8/2P5/8/B3K3 b"));
    assert_false(check_in("7k/7p/8/8/2p5/2P5/8/B3K3 b"));
}

TEST(a_double_step_is_illegal_if_en_passant_would_lead_to_the_king)
{
    assert_false(allows("8/2kp4/8/4P3/8/8/8/4K3 b", "", "d5"));
    assert_true(allows("1k6/3p4/8/4P3/8/8/8/4K3 b", "", "d5"));
}

TEST(the_first_move_may_take_a_guarded_piece_but_the_second_may_not)
{
    const char *fen = "k7/8/8/4p3/3n4/3K4/8/8 w";

    assert_true(allows(fen, "", "Kxd4,Kd3"));
    assert_false(allows(fen, "", "Ke3,Kxd4"));
}

TEST(white_may_go_out_and_back_and_move_a_new_queen)
{
    assert_true(allows(NULL, "", "Kd1,Ke1"));
    assert_true(allows("8/P7/8/8/8/7k/8/K7 w", "", "a8=Q,Qa2"));
}

TEST(white_takes_en_passant_only_with_its_first_move)
{
    assert_true(allows(NULL, "e4,e5 d5", "exd6,c3"));
    assert_false(allows(NULL, "e4,e5 d5", "c3,exd6"));
}

TEST(white_may_take_en_passant_into_a_check_that_it_then_leaves)
{
    assert_true(allows("7k/2p5/8/K2P3r/8/8/8/8 b", "c5", "dxc6,Ka4"));
    assert_true(allows("7k/8/8/K1pP3r/8/8/8/8 w - c6", "", "dxc6,Ka4"));
}

TEST(black_takes_en_passant_only_after_a_second_move)
{
    const char *fen = "k7/8/8/8/3p4/8/4P3/7K w";

    assert_true(allows(fen, "Kg1,e4", "dxe3"));
    assert_false(allows(fen, "e4,Kg1", "dxe3"));
}

TEST(the_third_time_between_turns_is_a_draw)
{
    assert_int_equal(status_in(NULL, "Kd1,Ke1 Nf6 Kd1,Ke1 Ng8 Kf1,Ke1 Nf6 Kf1,Ke1"), STATUS_ONGOING);
    assert_int_equal(status_in(NULL, "Kd1,Ke1 Nf6 Kd1,Ke1 Ng8 Kf1,Ke1 Nf6 Kf1,Ke1 Ng8"), STATUS_REPETITION);
}

TEST(a_position_in_the_middle_of_a_turn_is_no_repetition)
{
    assert_int_equal(
        status_in(NULL, "Kd1,Kc1 Nf6 Kd1,Ke1 Ng8 Kd1,Kc1 Nh6 Kb1,Kc1 Ng8 Kd1,Ke1 Nc6 Kf1,Ke1 Nb8 Kd1"),
        STATUS_ONGOING);
}

TEST(the_fifty_turn_count_goes_up_once_a_turn_and_either_move_resets_it)
{
    assert_fen("k7/8/8/8/8/8/4P3/4K3 w - - 7 9", "Kd1,Kc1 Kb8", "1k6/8/8/8/8/8/4P3/2K5 w - - 9 10");
    assert_fen("k7/8/8/8/8/8/4P3/4K3 w - - 7 9", "e3,Kd1", "k7/8/8/8/8/4P3/8/3K4 b - - 0 9");
    assert_fen("k7/8/8/8/8/8/4P3/4K3 w - - 7 9", "Kd1,e3", "k7/8/8/8/8/4P3/8/3K4 b - - 0 9");
}

TEST(fifty_turns_each_draw_unless_the_last_one_mates)
{
    const char *fen = "k7/8/8/3K4/8/8/8/8 w - - 99 80";

    assert_int_equal(status_in(fen, "Kd4"), STATUS_ONGOING);
    assert_int_equal(status_in(fen, "Kd4,Kd3"), STATUS_FIFTY_MOVES);
    assert_int_equal(status_in(fen, "Kd6,Kc6"), STATUS_CHECKMATE);
}

TEST(bare_kings_are_no_draw)
{
    assert_int_equal(status_in("k7/8/8/8/8/8/8/7K w", ""), STATUS_ONGOING);
}

TEST(a_position_in_which_the_king_could_be_taken_is_refused)
{
    SuperPosition position;
    Error error;

    assert_false(super_position_parse("k7/8/K7/8/8/8/8/8 w", &position, &error));
    assert_contains(error.cause, "Black is in check");
    assert_false(super_position_parse("k7/8/8/8/8/8/8/r3K3 b", &position, &error));
    assert_contains(error.cause, "White is in check");
    assert_false(super_position_parse("k7/8/8/8/8/8/8/8 w", &position, &error));
    assert_contains(error.cause, "White has no king");
}

/* Calls `visit` between the turns of random games. White starts with extra pieces in two of three. */
static void walk_random_games(int games, void (*visit)(const SuperPosition *position))
{
    static const char *const starts[] = {NULL, "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R1B1K1N1 w kq",
                                         "rnbqkbnr/pppppppp/8/8/1P1P1P2/8/3PP3/3QKB2 b kq"};
    Rng rng = rng_seeded(1);

    for (int game = 0; game < games; game++) {
        SuperRecord record = record_from(starts[game % COUNT_OF(starts)], "");

        while (super_status(&record) == STATUS_ONGOING) {
            visit(&record.position);
            super_record_play_turn(&record, super_random_turn(&record.position, &rng));
        }
    }
}

static void compare_exposure_with_trying_every_move(const SuperPosition *position)
{
    const Position *board = &position->board;
    MoveList list;

    assert_int_equal(king_is_exposed(board), raid_in(board).text[0] != '\0');
    if (board->side == WHITE)
        return;
    moves_legal(board, &list);
    for (int i = 0; i < list.count; i++)
        assert_int_equal(move_exposes_king(board, list.moves[i]),
                         raid_after(board, list.moves[i]).text[0] != '\0');
}

TEST(the_quick_test_for_check_agrees_with_trying_every_white_move)
{
    walk_random_games(240, compare_exposure_with_trying_every_move);
}

static Key key_after(const SuperPosition *position, SuperTurn turn)
{
    SuperPosition after;

    super_play_turn(&after, position, turn);

    /* The key must also be the one that the same position gets when it is read. */
    const SuperRecord read = record_from(fen_of(&after.board).text, "");
    assert_int_equal(super_key(&after), super_key(&read.position));
    return super_key(&after);
}

static void compare_distinct_turns_with_all(const SuperPosition *position)
{
    static SuperTurn turns[MAX_TURNS];
    static Key kept[MAX_TURNS];
    const int kept_count = super_turns(position, TURNS_DISTINCT, turns);

    for (int i = 0; i < kept_count; i++)
        kept[i] = key_after(position, turns[i]);

    const int count = super_turns(position, TURNS_ALL, turns);
    assert_int_equal(count, super_perft(position, 1 + super_has_two_moves(position)));
    for (int i = 0; i < count; i++) {
        const Key key = key_after(position, turns[i]);
        int match = 0;

        while (match < kept_count && kept[match] != key)
            match++;
        assert_true(match < kept_count);
    }
}

TEST(dropping_twin_turns_loses_no_position)
{
    const SuperRecord en_passant = record_from("k7/8/8/8/1p1p1p2/8/2P1P1P1/7K w", "");

    compare_distinct_turns_with_all(&en_passant.position);
    walk_random_games(12, compare_distinct_turns_with_all);
}
RUN_TESTS(cmocka_unit_test(perft_from_the_start_counts_single_moves),
          cmocka_unit_test(the_white_king_can_give_mate),
          cmocka_unit_test(black_with_no_safe_move_and_no_check_is_stalemated),
          cmocka_unit_test(white_escapes_in_two_moves_what_would_be_mate_in_chess),
          cmocka_unit_test(black_may_not_castle_across_a_square_that_white_reaches_in_two),
          cmocka_unit_test(castling_may_not_clear_the_corner_for_a_promotion),
          cmocka_unit_test(white_never_castles),
          cmocka_unit_test(a_promotion_gives_check_as_a_queen_or_as_a_knight),
          cmocka_unit_test(a_piece_that_steps_aside_gives_check_from_behind_it),
          cmocka_unit_test(a_double_step_is_illegal_if_en_passant_would_lead_to_the_king),
          cmocka_unit_test(the_first_move_may_take_a_guarded_piece_but_the_second_may_not),
          cmocka_unit_test(white_may_go_out_and_back_and_move_a_new_queen),
          cmocka_unit_test(white_takes_en_passant_only_with_its_first_move),
          cmocka_unit_test(white_may_take_en_passant_into_a_check_that_it_then_leaves),
          cmocka_unit_test(black_takes_en_passant_only_after_a_second_move),
          cmocka_unit_test(the_third_time_between_turns_is_a_draw),
          cmocka_unit_test(a_position_in_the_middle_of_a_turn_is_no_repetition),
          cmocka_unit_test(the_fifty_turn_count_goes_up_once_a_turn_and_either_move_resets_it),
          cmocka_unit_test(fifty_turns_each_draw_unless_the_last_one_mates),
          cmocka_unit_test(bare_kings_are_no_draw),
          cmocka_unit_test(a_position_in_which_the_king_could_be_taken_is_refused),
          cmocka_unit_test(the_quick_test_for_check_agrees_with_trying_every_white_move),
          cmocka_unit_test(dropping_twin_turns_loses_no_position))
