#include "tests/support/testing.h"

#include <stdio.h>
#include <string.h>

#include "coach/refusal.h"
#include "notation/names.h"

static void assert_refused(const char *fen, const char *moves, const char *typed, const char *code,
                           const char *words)
{
    GameRecord record = game_record_from(fen, moves);
    Refusal refusal;
    Move move;

    assert_int_not_equal(refusal_read_move(&record, typed, &move, &refusal), SAN_READ);
    assert_string_equal(refusal_code(refusal.kind), code);
    assert_contains(refusal.why.text, words);
    game_record_free(&record);
}

TEST(text_that_is_no_move_is_unreadable)
{
    assert_refused(NULL, "", "hello", "unreadable", "'hello'");
    assert_refused(NULL, "", "", "unreadable", "Nf3");
    assert_refused(NULL, "", "Sf3", "unreadable", "another language");
}

TEST(an_ambiguous_move_lists_its_candidates)
{
    assert_refused(NULL, "d4 d5 Nf3 Nf6", "Nd2", "ambiguous", "Nbd2");
    assert_refused("8/4P3/8/8/8/8/k7/4K3 w", "", "e8", "ambiguous", "e8=Q");
}

TEST(a_missing_or_enemy_piece_is_named)
{
    assert_refused(NULL, "", "e3e4", "no-piece", "no piece on e3");
    assert_refused(NULL, "", "Nc1d3", "no-piece", "is a bishop, not a knight");
    assert_refused("4k3/8/8/8/8/8/P7/4K3 w", "", "Qd4", "no-piece", "no queen");
    assert_refused("4k3/8/8/8/8/8/P7/4K3 w", "", "b3", "no-piece", "no pawn on the b-file");
    assert_refused(NULL, "", "e7e5", "not-yours", "pawn on e7 is Black's");
}

TEST(a_piece_keeps_to_its_shape_and_path)
{
    assert_refused(NULL, "", "Nd2", "own-piece", "knight on b1 cannot take your own pawn on d2");
    assert_refused(NULL, "", "Ng3", "wrong-shape", "knight on g1");
    assert_refused(NULL, "e3 a6", "e3e5", "wrong-shape", "starting square");
    assert_refused(NULL, "", "e2e2", "wrong-shape", "already");
    assert_refused(NULL, "", "Bc4", "blocked", "bishop on f1 cannot reach c4: the pawn on e2");
    assert_refused(NULL, "e4", "a8a1", "blocked", "pawn on a7");
}

TEST(a_pawn_steps_straight_and_captures_diagonally)
{
    assert_refused(NULL, "e4 e5", "e5", "pawn-blocked", "pawn on e4 is blocked by the pawn on e5");
    assert_refused(NULL, "Nf3 e5", "f4", "pawn-blocked", "knight on f3");
    assert_refused(NULL, "", "exd3", "pawn-needs-capture", "nothing on d3");
}

TEST(only_a_pawn_on_the_last_rank_promotes_and_not_to_a_king)
{
    assert_refused(NULL, "", "e4=Q", "wrong-shape", "last rank");
    assert_refused("8/4P3/8/8/8/8/k7/4K3 w", "", "e8=K", "wrong-shape", "must become");
}

TEST(en_passant_has_expired_only_if_the_game_once_allowed_it)
{
    assert_refused(NULL, "e4 a6 e5 d5 h3 h6", "exd6", "en-passant-expired", "pawn on d5");
    assert_refused(NULL, "e4 d6 e5 d5", "exd6", "pawn-needs-capture", "d6");
    assert_refused(NULL, "e4 d5 e5 a6", "e5d6", "pawn-needs-capture", "d6");
    assert_refused("4k3/8/8/3pP3/8/8/8/4K3 w", "", "exd6", "pawn-needs-capture", "d6");
}

TEST(en_passant_that_uncovers_the_king_is_a_pin)
{
    assert_refused("8/2p5/8/K2P3r/8/8/8/7k b", "c5", "dxc6", "pinned", "rook on h5");
    assert_refused("8/8/8/K1pP3r/8/8/8/7k w - c6", "", "d5c6", "pinned", "king on a5");
}

TEST(check_is_explained_by_the_piece_that_gives_it)
{
    assert_refused("4k3/4r3/8/8/8/8/4N3/4K3 w", "", "Nc3", "pinned",
                   "knight on e2 shields your king from the rook on e7");
    assert_refused("3rk3/8/8/8/8/8/8/4K3 w", "", "Kd1", "into-check", "rook on d8");
    assert_refused("4k3/8/8/8/8/8/8/r3K3 w", "", "Kf1", "into-check",
                   "still be in check from the rook on a1");
    assert_refused("4k3/8/8/8/8/2p5/3p4/3K4 w", "", "Kxd2", "into-check", "guarded by the pawn on c3");
    assert_refused("4k3/4r3/8/8/8/8/P7/4K3 w", "", "a3", "still-in-check", "rook on e7");
    assert_refused("4k3/4r3/8/8/8/5n2/6P1/4K3 w", "", "gxf3", "still-in-check", "double check");
}

TEST(castling_is_refused_for_its_first_fault_in_any_notation)
{
    const char *const forms[] = {"O-O", "0-0", "e1g1", "e1h1"};

    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_refused("4k3/8/8/8/8/8/8/R3K2R w Q", "", forms[i], "castling-rights", "kingside");
        assert_refused(NULL, "", forms[i], "castling-blocked", "bishop on f1");
        assert_refused("k3r3/8/8/8/8/8/8/4K2R w K", "", forms[i], "castling-in-check", "rook on e8");
        assert_refused("k4r2/8/8/8/8/8/8/4K2R w K", "", forms[i], "castling-through-check", "cross f1");
        assert_refused("k5r1/8/8/8/8/8/8/4K2R w K", "", forms[i], "into-check", "rook on g8");
    }
}

TEST(chess960_castling_may_uncover_a_rook)
{
    assert_refused("4k3/8/8/8/8/8/8/rRK5 w B", "", "O-O-O", "into-check", "rook on a1");
}

TEST(a_finished_game_takes_no_move)
{
    assert_refused(NULL, "f3 e5 g4 Qh4", "a3", "game-over", "checkmated");
    assert_refused(NULL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "e4", "game-over", "three times");
    assert_refused("4k3/8/8/8/8/8/8/4K3 w", "", "Ke2", "game-over", "drawn");
}

static void assert_every_refusal_is_whole(const GameRecord *record)
{
    for (Bitboard own = record->position.by_color[record->position.side]; own;) {
        const Square from = bits_pop(&own);

        for (Square to = A1; to != NO_SQUARE; to++) {
            char typed[8];
            Refusal refusal = {0};
            Move move;

            snprintf(typed, sizeof typed, "%s%s", square_name(from), square_name(to));
            if (refusal_read_move(record, typed, &move, &refusal) == SAN_READ)
                continue;
            assert_int_not_equal(refusal.kind, REFUSAL_UNREADABLE);
            assert_null(strstr(refusal.why.text, "the ."));
        }
    }
}

/* A blamed attacker that does not exist would leave a sentence ending in "the ." */
TEST(every_refused_move_of_random_games_names_its_cause)
{
    Rng rng = rng_seeded(5);
    GameRecord record = {0};
    Position start;

    for (int game = 0; game < 2; game++) {
        position_start(&start, rng_below(&rng, CHESS960_STARTS));
        game_record_reset(&record, &start);
        while (record.length < 80 && game_record_status(&record) == STATUS_ONGOING) {
            assert_every_refusal_is_whole(&record);
            assert_true(game_record_play(&record, random_move(&record.position, &rng)));
        }
    }
    game_record_free(&record);
}

TEST(try_answers_with_its_exit_code)
{
    const ShellResult *result = run_shell("\"$LUFT\" moves --try Nf3 --json");

    assert_int_equal(result->code, 0);
    assert_contains(result->out, "\"legal\": true, \"move\": \"g1f3\"");
    result = run_shell("\"$LUFT\" moves --try Bc4 --json");
    assert_int_equal(result->code, 1);
    assert_contains(result->out, "\"legal\": false, \"reason\": \"blocked\"");
}

TEST(the_list_of_moves_says_as_try_does_that_a_draw_by_rule_has_ended_the_game)
{
    const char *const command = "\"$LUFT\" moves '4k3/8/8/8/8/8/8/4K3 w'";
    const char *const verdict = "The game is over: it is drawn because neither side has the pieces";

    assert_contains(run_shell("%s --try Ke2", command)->out, verdict);
    assert_contains(run_shell("%s", command)->out, verdict);
    assert_contains(run_shell("%s --json", command)->out, "\"e1e2\"");
}

TEST(from_marks_quiet_moves_and_captures_differently)
{
    const ShellResult *result = run_shell("\"$LUFT\" moves --moves 'e4 d5' --from E4");

    assert_contains(result->out, " 5  .  .  . (p) *  .  .  . \n 4  .  .  .  . [P]");
    assert_contains(run_shell("\"$LUFT\" moves '4k3/4r3/8/8/8/8/4N3/4K3 w' --from e2")->out,
                    "shields your king");
    assert_contains(run_shell("\"$LUFT\" moves --from e4 --json")->out, "\"moves\": []");
    assert_int_equal(run_shell("\"$LUFT\" moves --from e9")->code, 2);
}

RUN_TESTS(cmocka_unit_test(text_that_is_no_move_is_unreadable),
          cmocka_unit_test(an_ambiguous_move_lists_its_candidates),
          cmocka_unit_test(a_missing_or_enemy_piece_is_named),
          cmocka_unit_test(a_piece_keeps_to_its_shape_and_path),
          cmocka_unit_test(a_pawn_steps_straight_and_captures_diagonally),
          cmocka_unit_test(only_a_pawn_on_the_last_rank_promotes_and_not_to_a_king),
          cmocka_unit_test(en_passant_has_expired_only_if_the_game_once_allowed_it),
          cmocka_unit_test(en_passant_that_uncovers_the_king_is_a_pin),
          cmocka_unit_test(check_is_explained_by_the_piece_that_gives_it),
          cmocka_unit_test(castling_is_refused_for_its_first_fault_in_any_notation),
          cmocka_unit_test(chess960_castling_may_uncover_a_rook),
          cmocka_unit_test(a_finished_game_takes_no_move),
          cmocka_unit_test(every_refused_move_of_random_games_names_its_cause),
          cmocka_unit_test(try_answers_with_its_exit_code),
          cmocka_unit_test(the_list_of_moves_says_as_try_does_that_a_draw_by_rule_has_ended_the_game),
          cmocka_unit_test(from_marks_quiet_moves_and_captures_differently))
