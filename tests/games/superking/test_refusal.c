#include "tests/games/superking/support.h"

static void assert_refused(const char *fen, const char *moves, const char *text, const char *code,
                           const char *words)
{
    const SuperRecord record = record_from(fen, moves);
    SuperTurn turn;
    Refusal refusal;

    assert_int_not_equal(super_read_turn(&record, text, &turn, &refusal), SAN_READ);
    assert_contains(refusal.why.text, words);
    assert_string_equal(refusal_code(refusal.kind), code);
}

static void assert_reads(const char *fen, const char *text, const char *coordinates, const char *san)
{
    const SuperRecord record = record_from(fen, "");
    SuperTurn turn;
    Refusal refusal;

    assert_int_equal(super_read_turn(&record, text, &turn, &refusal), SAN_READ);
    assert_string_equal(super_turn_coordinates(turn).text, coordinates);
    assert_string_equal(super_turn_san(&record.position, turn).text, san);
}

static void assert_text_fails(const char *moves, const char *words)
{
    SuperRecord record = record_from(NULL, "");
    Error error;

    assert_false(super_play_text(&record, moves, &error));
    assert_contains(error.cause, words);
}

TEST(a_turn_is_read_with_a_comma_or_spaces)
{
    static const char *const forms[] = {"e2e4,d2d4",     "e4,d4",    "e4 d4",
                                        " e4 , d2-d4! ", "1. e4,d4", "1.e4, d4"};

    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_reads(NULL, forms[i], "e2e4,d2d4", "e4,d4");
}

TEST(two_squares_are_one_move_if_a_piece_stands_on_the_first)
{
    assert_reads(NULL, "e2 e4", "e2e4", "e4");
    assert_reads(NULL, "e3 e4", "e2e3,e3e4", "e3,e4");
}

TEST(only_the_end_of_a_turn_is_marked_with_check_or_mate)
{
    assert_reads("k7/8/8/3K4/8/8/8/8 w", "Kc6,Kb6", "d5c6,c6b6", "Kc6,Kb6#");
    assert_reads("8/3k4/8/8/8/3K4/8/8 w", "Kd4,Kd5", "d3d4,d4d5", "Kd4,Kd5+");
}

TEST(a_game_may_have_comments_and_a_result)
{
    const SuperRecord record = record_from(NULL, "1. e4,d4 {both at once} 1... d5?! 2. e5 f4 *");

    assert_string_equal(fen_of(&record.position.board).text,
                        "rnbqkbnr/ppp1pppp/8/3pP3/3P1P2/8/2P5/4K3 b kq - 0 2");
}

TEST(an_error_in_a_game_names_the_turn_and_the_move)
{
    assert_text_fails("1. e4,d4 d5 2. e5,e7", "turn 2, White's second move 'e7'");
    assert_text_fails("1. e4 2. d4", "only one of its two moves");
    assert_text_fails("e4,d4 (c4) d5", "Black's move '('");
    assert_text_fails("e4,d4 {d5", "never closed");
}

TEST(too_many_moves_are_refused)
{
    assert_refused(NULL, "", "e4,d4,c4", "unreadable", "two moves");
    assert_refused(NULL, "e4", "d4,c4", "unreadable", "one move left");
    assert_refused(NULL, "e4,d4", "d5,e5", "unreadable", "Black makes one move");
}

TEST(black_is_shown_how_the_king_would_be_taken)
{
    assert_refused("3k4/8/8/3P4/8/8/8/4K3 b", "", "Ke7", "into-check",
                   "pawn on d5 could go to d6 and then take the king on e7");
    assert_refused("r6k/8/7K/8/8/8/8/8 b", "", "Ra1", "game-over", "checkmated");
    assert_refused("r7/4k3/8/3K4/8/8/8/8 b", "", "Ra1", "still-in-check", "king on d5");
    assert_refused("k1n5/6P1/8/8/8/8/8/4K3 b", "", "Nb6", "pinned",
                   "go to g8, become a queen, and then take");
    assert_refused("8/2kp4/8/4P3/8/8/8/4K3 b", "", "d5", "pinned", "take en passant on d6");
    assert_refused("7k/6np/8/8/8/2P5/8/B3K3 b", "", "Nf5", "pinned", "then the bishop on a1 could take");
}

TEST(each_fault_of_castling_has_its_own_reason)
{
    assert_refused("4k2r/8/3P4/8/8/8/8/4K3 b k", "", "O-O", "castling-in-check", "pawn on d6");
    assert_refused("4k2r/8/4P3/8/8/8/8/4K3 b k", "", "O-O", "castling-through-check", "cross f8");
    assert_refused("4k2r/8/7P/8/8/8/8/4K3 b k", "", "O-O", "into-check", "king on g8");
    assert_refused(NULL, "e4,d4", "O-O", "castling-blocked", "f8");
    assert_refused(NULL, "", "O-O", "castling-rights", "Only Black");
}

TEST(a_first_move_needs_a_safe_second)
{
    assert_refused("k7/8/8/8/8/r7/r7/7K w", "", "Kg2,Kg3", "into-check", "rook on a3");
    assert_refused("k7/8/8/7P/8/r7/r7/r6K w", "", "h6", "game-over", "checkmated");
    assert_refused("rbbknn1r/1p2pp1p/2p3qK/p2p2p1/2PPP3/8/5P2/8 w", "", "f4", "still-in-check",
                   "no second move");
    assert_refused("k7/8/8/r7/r7/r7/7K/8 w", "", "Kh3,Kh4", "into-check", "second move must end safely");
}

TEST(a_lapsed_en_passant_says_which_rule_applies)
{
    const char *fen = "k7/8/8/8/3p4/8/4P3/7K w";

    assert_refused(NULL, "e4,e5 d5 c3", "exd6", "en-passant-expired", "only with the first move");
    assert_refused(fen, "e4,Kg1", "dxe3", "en-passant-expired", "White's first move, not its second");
    assert_refused(fen, "Kg1,e4 Kb8 Kh1,Kg1", "dxe3", "en-passant-expired", "straight after");
    assert_refused(fen, "e3,e4", "dxe3", "pawn-needs-capture", "e3");
}

TEST(only_the_last_move_typed_can_be_asked_for_its_promotion)
{
    const SuperRecord record = record_from("8/P7/8/8/8/7k/8/K7 w", "");
    SuperTurn turn;
    Refusal refusal;

    assert_int_equal(super_read_turn(&record, "Kb1,a8", &turn, &refusal), SAN_NEEDS_PROMOTION);
    assert_int_equal(super_read_turn(&record, "a8,Kb1", &turn, &refusal), SAN_NEEDS_PROMOTION);
}
RUN_TESTS(cmocka_unit_test(a_turn_is_read_with_a_comma_or_spaces),
          cmocka_unit_test(two_squares_are_one_move_if_a_piece_stands_on_the_first),
          cmocka_unit_test(only_the_end_of_a_turn_is_marked_with_check_or_mate),
          cmocka_unit_test(a_game_may_have_comments_and_a_result),
          cmocka_unit_test(an_error_in_a_game_names_the_turn_and_the_move),
          cmocka_unit_test(too_many_moves_are_refused),
          cmocka_unit_test(black_is_shown_how_the_king_would_be_taken),
          cmocka_unit_test(each_fault_of_castling_has_its_own_reason),
          cmocka_unit_test(a_first_move_needs_a_safe_second),
          cmocka_unit_test(a_lapsed_en_passant_says_which_rule_applies),
          cmocka_unit_test(only_the_last_move_typed_can_be_asked_for_its_promotion))
