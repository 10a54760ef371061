#include "tests/support/testing.h"

#include <string.h>

#include "coach/review.h"
#include "coach/whole_line.h"
#include "tests/support/lines.h"

/* The positions are so plain that any network judges them alike. */
static const char FORKABLE[] = "r3k3/5ppp/8/3N4/8/8/5PPP/4K3";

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

RUN_TESTS(

    cmocka_unit_test(a_stub_of_a_line_is_made_whole),
    cmocka_unit_test(a_line_does_not_end_before_the_recapture),
    cmocka_unit_test(allowing_mate_is_a_blunder_and_giving_it_is_faultless),
    cmocka_unit_test(stalemating_in_a_won_game_is_a_blunder),
    cmocka_unit_test(a_stopped_review_keeps_what_it_has_judged),
    cmocka_unit_test(the_pgn_keeps_the_users_notes_and_can_be_reviewed_again),
    cmocka_unit_test(a_bad_game_is_reported_and_the_others_reviewed),
    cmocka_unit_test(the_page_escapes_names_and_comments), cmocka_unit_test(the_page_never_replaces_a_game))
