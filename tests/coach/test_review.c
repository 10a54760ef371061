#include "tests/support/testing.h"

#include <string.h>

#include "coach/mistake.h"
#include "coach/review.h"
#include "coach/whole_line.h"
#include "tests/support/lines.h"

/* The positions are so plain that any network judges them alike. */
static const char FORKABLE[] = "r3k3/5ppp/8/3N4/8/8/5PPP/4K3";

static Sentence explain(const char *fen, const char *played, Score played_score, const char *best,
                        Score best_score)
{
    const Position position = position_from(fen);
    const Line played_line = line_from(&position, played, played_score);
    const Line best_line = line_from(&position, best, best_score);

    Mistake mistake;

    mistake_explain(&(Probe){0}, &position, &played_line, &best_line, &mistake);
    return reasons_text(&mistake.reasons, WORDING_FULL, MAX_REASONS);
}

static Engine *small_engine(void)
{
    Error error;
    Engine *engine = engine_create(1, 1, &error);

    assert_non_null(engine);
    return engine;
}

static SearchLimits nodes_limit(int64_t nodes)
{
    SearchLimits limits = search_limits_none();

    limits.nodes = nodes;
    return limits;
}

static Review review_of(const char *fen, const char *moves, const ReviewListener *listener)
{
    const SearchLimits limits = nodes_limit(3000);
    Engine *engine = small_engine();
    GameRecord record = game_record_from(fen, moves);
    Review review;
    Error error;

    assert_true(review_game(engine, &record, &limits, listener, &review, &error));
    game_record_free(&record);
    engine_destroy(engine);
    return review;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST(a_mistake_says_what_it_allows)
{
    assert_string_equal(
        explain("r3k3/5ppp/8/3N4/8/8/5PPP/4K3 b", "h6 Nc7 Kd7 Nxa8 Kc6", -300, "Kd7 Ke2", 200).text,
        "It allows Nc7+, which wins the rook on a8: the knight on c7 forks the king on e8 and "
        "the rook on a8. Kd7 was better: it keeps the knight out of c7.");
    assert_contains(explain("6k1/8/8/3p4/8/8/4Q3/4K3 w", "Qe4 dxe4 Ke2", 0, "Qe5", 900).text,
                    "The queen is not safe on e4: it allows dxe4, which wins the queen on e4.");
    assert_contains(explain("7k/8/8/6Q1/8/8/8/K7 w", "Qg6", 0, "Kb2", 900).text, "stalemate");
}

TEST(a_mistake_says_what_it_misses)
{
    assert_contains(explain(FORKABLE, "h3 Kd7", -200, "Nc7 Kd7 Nxa8 Kc6", 300).text,
                    "It misses Nc7+, which wins the rook on a8: the knight on c7 forks");
    assert_string_equal(explain("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ke2 h6", 300, "Ra8", score_mating_in(1)).text,
                        "It misses a back-rank mate at once, by Ra8#.");
}

TEST(a_move_that_takes_the_same_piece_has_not_missed_it)
{
    const Sentence why = explain("6k1/5ppp/1p6/3n4/2P5/7P/5PP1/3R2K1 w", "Rxd5 Kf8 Rd7 Ke8 Kf1 Kxd7 Ke2 Kd6",
                                 -200, "cxd5 Kf8 d6 Ke8", 700);

    assert_null(strstr(why.text, "misses"));
    assert_contains(why.text, "cxd5");
}

TEST(a_loss_that_the_best_move_suffers_too_is_not_blamed)
{
    const Sentence why = explain("4k3/8/8/8/8/8/2n4P/R3K3 w", "Kf1 Nxa1 h3", -300, "Kd2 Nxa1 Kc3", -100);

    assert_null(strstr(why.text, "wins"));
}

static void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part) != NULL)
        fail_msg("'%s' is in: %s", part, text);
}

TEST(a_pawn_taken_en_passant_is_the_same_pawn)
{
    assert_lacks(explain("2kr3r/pp2n3/q3p2p/3pPpp1/b2P2P1/P1P1N3/1B1Q1P1P/1RR3K1 w - f6", "gxf5 exf5 c4 Kb8",
                         -28, "exf6 Ng6 c4 Nf4", 108)
                     .text,
                 "takes the pawn");
}

TEST(what_both_moves_do_is_no_reason_for_the_better_one)
{
    assert_lacks(explain("r1b1kb1r/pppnqp1p/3p1ppP/8/3PP3/5N2/PPP2PP1/RN1QKB1R w KQkq",
                         "Nbd2 f5 Bd3 fxe4 Nxe4", -50, "Nc3 c6 Qd2", 45)
                     .text,
                 "meets the threat");
    assert_lacks(
        explain("5rk1/p4p1p/1R4p1/5p2/2Pb1P2/5Q2/2Br2PP/5R1K b", "Bxb6 Bb3 Re8", -250, "axb6 Bb3 Re8", -150)
            .text,
        "rook");
}

TEST(a_lost_pawn_ending_is_the_point_and_not_a_missed_pawn)
{
    assert_string_equal(
        explain("8/8/2R4p/P1p3p1/2k5/3r4/2K5/8 w", "Rxc5 Kxc5 Kxd3 Kb5 Ke4 Kxa5", -900, "Rxh6 Rc3 Kb2", -15)
            .text,
        "It trades into a lost pawn ending. Rxh6 was better.");
}

TEST(a_loss_that_comes_of_a_threat_names_the_threat)
{
    assert_contains(explain("r1b1k1nr/pppp1ppp/2n5/2bNp3/2B1P1Q1/8/PPPP1qPP/R1BK2NR b kq",
                            "Bb6 Nh3 d6 Nxf2 Bxg4 Nxg4 Nf6", -450, "Kf8 Nh3 h5", -60)
                        .text,
                    "It allows Nh3, which attacks the queen on f2; saving her costs the bishop on c8");
}

TEST(a_sacrifice_is_explained_by_the_tactic_that_follows)
{
    assert_contains(explain("r1b1Q3/ppp2R2/1b1p4/1qkNp3/3nP3/3P3N/PPP3PP/R2K4 w",
                            "b4 Qxb4 Nxb4 Bg4 Kd2 Rxe8 Nd5", 280, "Qxb5 Kxb5", 490)
                        .text,
                    "after Qxb4 Nxb4 Bg4+, by moving to g4 the bishop uncovers an attack by the rook on a8 "
                    "on the queen on e8");
}

TEST(a_wrong_try_is_refuted_without_telling_the_answer)
{
    const Position position = position_from("1r4k1/p4ppp/8/8/8/8/5PPP/R5K1 w");
    const Line tried = line_from(&position, "Rxa7 Rb1", score_mated_in(2));

    assert_string_equal(mistake_refute(&position, &tried).text,
                        "It allows a back-rank mate at once, by Rb1#.");
}

TEST(a_stub_of_a_line_is_made_whole)
{
    Engine *engine = small_engine();
    GameRecord record = game_record_from(FORKABLE, "");
    Line stub = line_from(&record.position, "Nc7", 250);

    stub.bound = BOUND_LOWER;
    stub.depth = 5;

    const Line line =
        whole_line(engine, &record, &(SearchReport){.lines = &stub, .line_count = 1, .nodes = 80000});
    assert_true(line.length >= 3);
    assert_int_equal(line.moves[0], stub.moves[0]);
    game_record_free(&record);
    engine_destroy(engine);
}

TEST(a_line_does_not_end_before_the_recapture)
{
    GameRecord record = game_record_from("4k3/8/2p5/3n4/8/4N3/7P/4K3 w", "");
    const Line cut = line_from(&record.position, "Nxd5", 10);
    const Line line = whole_line(NULL, &record, &(SearchReport){.lines = &cut, .line_count = 1});

    assert_int_equal(line.length, 2);
    assert_int_equal(line.moves[1], move_of(C6, D5, MOVE_NORMAL));
    game_record_free(&record);
}

TEST(allowing_mate_is_a_blunder_and_giving_it_is_faultless)
{
    Review review = review_of(NULL, "f3 e5 g4 Qh4", NULL);

    assert_int_equal(review.moves[2].mark, MARK_BLUNDER);
    assert_int_equal(review.moves[2].played.score, score_mated_in(2));
    assert_contains(review_explanation(&review, &review.moves[2]).text, "Qh4#");
    assert_int_equal(review.moves[3].mark, MARK_NONE);
    assert_true(review.sides[WHITE].accuracy < 60 &&
                review.sides[BLACK].accuracy > review.sides[WHITE].accuracy);
    review_free(&review);
}

TEST(stalemating_in_a_won_game_is_a_blunder)
{
    Review review = review_of("7k/8/8/6Q1/8/8/8/K7 w", "Qg6", NULL);

    assert_int_equal(review.moves[0].mark, MARK_BLUNDER);
    assert_int_equal(review.sides[BLACK].moves, 0);
    review_free(&review);
}

static void note_progress(void *context, double fraction)
{
    *(double *)context = fraction;
}

static bool is_half_done(void *context)
{
    return *(const double *)context >= 0.5;
}

TEST(a_stopped_review_keeps_what_it_has_judged)
{
    double fraction = 0;
    Review review =
        review_of(NULL, "f3 e5 g4 Qh4", &(ReviewListener){&fraction, note_progress, is_half_done});

    assert_int_equal(review.first_judged, 2);
    assert_int_equal(review.sides[WHITE].moves, 1);
    assert_int_equal(review.sides[WHITE].marks[MARK_BLUNDER], 1);
    review_free(&review);
}

TEST(the_pgn_keeps_the_users_notes_and_can_be_reviewed_again)
{
    const ShellResult *result = run_shell("\"$LUFT\" review tests/coach/casual.pgn --nodes 2000 | "
                                          "\"$LUFT\" review - --nodes 2000 | tr '\\n' ' '");

    assert_string_equal(result->err, "");
    assert_contains(result->out, "[Opening \"Italian\"]");
    assert_contains(result->out, "(3. Bb5 {the Spanish} 3... a6)");
    assert_contains(result->out, "[%clk 0:04:51]");
    assert_int_equal(count_of(result->out, "White: accuracy"), 1);
    assert_int_equal(count_of(result->out, "[%eval"), 13);
}

TEST(a_bad_game_is_reported_and_the_others_reviewed)
{
    const char games[] = "[White \"a\"]\n\n1. e4 Ke3 *\n\n[White \"b\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    const Path path = scratch_file("games.pgn", games, strlen(games));
    const ShellResult *result = run_shell("\"$LUFT\" review %s --depth 3", path.text);

    assert_int_equal(result->code, 2);
    assert_contains(result->err, "Ke3");
    assert_contains(result->out, "$4");
    result = run_shell("\"$LUFT\" review %s --depth 3 --game 2 --json", path.text);
    assert_int_equal(result->code, 0);
    assert_contains(result->out, "\"san\": \"g4\", \"score\": {\"mate\": -1}, \"mark\": \"blunder\"");
    assert_contains(run_shell("\"$LUFT\" review %s --game 3", path.text)->err, "number 2");
}

TEST(the_page_escapes_names_and_comments)
{
    const Path page = scratch_path("page.html");
    const ShellResult *result =
        run_shell("\"$LUFT\" review tests/coach/casual.pgn --depth 2 --html %s > /dev/null && cat %s",
                  page.text, page.text);

    assert_contains(result->out, "&#60;img src=x onerror=&#34;");
    assert_int_equal(count_of(result->out, "<script>"), 1);
    assert_null(strstr(result->out, "http"));
}

TEST(the_page_never_replaces_a_game)
{
    const Path path = scratch_file("mine.pgn", "1. e4 *\n", strlen("1. e4 *\n"));

    assert_int_equal(run_shell("\"$LUFT\" review tests/coach/casual.pgn --html %s", path.text)->code, 2);
    assert_string_equal(run_shell("cat %s", path.text)->out, "1. e4 *\n");
}

RUN_TESTS(cmocka_unit_test(a_mistake_says_what_it_allows), cmocka_unit_test(a_mistake_says_what_it_misses),
          cmocka_unit_test(a_move_that_takes_the_same_piece_has_not_missed_it),
          cmocka_unit_test(a_loss_that_the_best_move_suffers_too_is_not_blamed),
          cmocka_unit_test(what_both_moves_do_is_no_reason_for_the_better_one),
          cmocka_unit_test(a_lost_pawn_ending_is_the_point_and_not_a_missed_pawn),
          cmocka_unit_test(a_loss_that_comes_of_a_threat_names_the_threat),
          cmocka_unit_test(a_sacrifice_is_explained_by_the_tactic_that_follows),
          cmocka_unit_test(a_wrong_try_is_refuted_without_telling_the_answer),
          cmocka_unit_test(a_stub_of_a_line_is_made_whole),
          cmocka_unit_test(a_line_does_not_end_before_the_recapture),
          cmocka_unit_test(allowing_mate_is_a_blunder_and_giving_it_is_faultless),
          cmocka_unit_test(stalemating_in_a_won_game_is_a_blunder),
          cmocka_unit_test(a_stopped_review_keeps_what_it_has_judged),
          cmocka_unit_test(the_pgn_keeps_the_users_notes_and_can_be_reviewed_again),
          cmocka_unit_test(a_bad_game_is_reported_and_the_others_reviewed),
          cmocka_unit_test(the_page_escapes_names_and_comments),
          cmocka_unit_test(the_page_never_replaces_a_game))
