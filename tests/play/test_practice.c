#include "tests/support/testing.h"

#include <string.h>

#include "play/practice/trainer.h"

static const char FORK[] =
    "r3k3/7p/8/3N4/8/8/7P/4K3 w - - bm Nc7+; pv Nc7+ Kd7 Nxa8; c0 \"difficulty 1200\";";
static const char CSV[] =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\r\n"
    "a1,6k1/1r3ppp/8/8/8/8/5PPP/R5K1 b - - 0 1,b7b2 a1a8 b2b8 a8b8,700,80,90,9,backRankMate mate,,\r\n"
    "a2,not a board,e2e4 e7e5,1200,80,90,9,fork,,\r\n"
    "a3,r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,1900,80,90,9,fork crushing,,\r\n";

enum { TODAY = 740000 };

static Solving solving_of(const char *line)
{
    Puzzle puzzle;
    Error error;

    assert_true(puzzle_parse(line, &puzzle, &error));
    return solving_begin(&puzzle);
}

static TryVerdict try_move(Solving *solving, const char *text)
{
    Error error;
    Engine *engine = engine_create(1, 1, &error);
    const TryVerdict verdict = solving_try(solving, engine, text).verdict;

    engine_destroy(engine);
    return verdict;
}

TEST(a_wrong_try_is_not_played_and_an_illegal_one_costs_nothing)
{
    Solving solving = solving_of(FORK);

    assert_int_equal(try_move(&solving, "Qh5"), TRY_REFUSED);
    assert_true(solving_is_clean(&solving));
    assert_int_equal(try_move(&solving, "h3"), TRY_WRONG);
    assert_int_equal(try_move(&solving, "d5c7"), TRY_RIGHT);
    assert_int_equal(try_move(&solving, "Nxa8"), TRY_SOLVED);
    assert_false(solving_is_clean(&solving));
}

TEST(any_mate_and_any_listed_move_is_accepted)
{
    Solving mate = solving_of("6k1/5ppp/8/8/8/8/8/RR4K1 w - - bm Ra8#; pv Ra8#;");
    Solving listed = solving_of("6k1/5ppp/8/8/8/8/7P/6K1 w - - bm h3 h4;");

    assert_int_equal(try_move(&mate, "Rb8"), TRY_SOLVED);
    assert_int_equal(try_move(&listed, "h4"), TRY_SOLVED);
}

TEST(hints_grow_from_the_idea_to_the_move)
{
    Solving solving = solving_of(FORK);

    assert_string_equal(solving_hint(&solving).text.text, "One piece can attack two.");
    assert_string_equal(solving_hint(&solving).text.text, "Look at your knight on d5.");
    assert_string_equal(solving_hint(&solving).text.text, "Play Nc7+.");
}

TEST(a_miss_lowers_the_rating_once_and_comes_back_at_growing_intervals)
{
    Solving missed = solving_of(FORK);
    Solving solved = solving_of(FORK);
    PuzzleHistory history = {0};
    Profile profile = {0};

    solving_reveal(&missed);
    solved.state = SOLVING_SOLVED;
    assert_true(trainer_record(&profile, &history, &missed, ANY_DECK, TODAY).rating_change < -100);
    assert_int_equal(history_count_due(&history, ANY_DECK, TODAY), 0);
    assert_int_equal(history_count_due(&history, ANY_DECK, TODAY + 1), 1);
    for (const int *days = (const int[]){3, 7, 21, 0, -1}; *days >= 0; days++) {
        const TrainerResult result = trainer_record(&profile, &history, &solved, ANY_DECK, TODAY);

        assert_true(!result.is_rated && result.returns_in == *days);
    }
    assert_int_equal(history.waiting_count, 0);
    history_free(&history);
}

TEST(the_first_version_of_the_history_opens_and_a_cut_or_newer_one_is_known)
{
    PuzzleHistory history;
    TextBuffer written = {0};
    Error error;
    Bytes bytes;

    assert_true(file_read_all("tests/play/samples/puzzles-version-1.txt", 4096, &bytes, &error));
    assert_int_equal(history_read((char *)bytes.data, bytes.size, &history), PROFILE_SOUND);
    assert_true(history_has_seen(&history, 0xaa) && history.waiting_count == 1 &&
                history.waiting[0].step == 2);
    history_write(&history, &written);
    assert_contains(written.data, "waiting 2027-01-05 2 0000000000000000 6k1/5ppp");
    history_free(&history);
    assert_int_equal(history_read((char *)bytes.data, bytes.size - 4, &history), PROFILE_DAMAGED);
    assert_int_equal(history.waiting_count, 1);
    history_free(&history);
    assert_int_equal(history_read("luft-puzzles 2\n", 15, &history), PROFILE_UNUSABLE);
    text_buffer_free(&written);
    free(bytes.data);
}

TEST(a_row_of_lichess_starts_after_the_opponents_move_and_a_bad_one_is_reported)
{
    const Path path = scratch_file("puzzles.csv", CSV, strlen(CSV));
    const ShellResult *result = run_shell("\"$LUFT\" puzzle %s --theme fork --json", path.text);

    assert_contains(
        result->out,
        "\"fen\": \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 1 2\", \"solution\": [\"d5c7\", \"e8d7\", \"c7a8\"]");
    assert_contains(result->err, "3");
    assert_contains(run_shell("\"$LUFT\" puzzle %s --theme crushing --json", path.text)->out, "lichess a3");
}

TEST(a_row_reads_the_same_after_a_spreadsheet_has_saved_it)
{
    static const char *const ROWS[] = {
        "a3;r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1;d8e8 d5c7 e8d7 c7a8;1900.0;80;90;9;fork;;",
        "\"a3\",\"r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1\",\"d8e8 d5c7 e8d7 "
        "c7a8\",\"1900\",\"80\",\"90\",\"9,000\",\"fork\""};

    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const Puzzle puzzle = solving_of(ROWS[i]).puzzle;

        assert_true(puzzle.position.side == WHITE && puzzle.length == 3 && puzzle.rating == 1900);
        assert_int_equal(puzzle.themes, theme_bit(THEME_FORK));
    }
}

TEST(a_file_is_worked_through_and_remembered)
{
    const Path path = scratch_file("fork.epd", FORK, strlen(FORK));

    assert_contains(run_shell("printf 'Nc7\\nNxa8\\n' | \"$LUFT\" puzzle %s", path.text)->out,
                    "You solved 1 of 1.");
    assert_contains(run_shell("\"$LUFT\" puzzle %s --json", path.text)->err, "no puzzle is left");
}

TEST(a_players_own_mistake_becomes_a_puzzle_that_comes_back_if_missed)
{
    static const char GAME[] = "[White \"A\"]\n[Black \"B\"]\n\n1. e4 e5 2. Nf3 Qg5 3. d3 *\n";
    const Path path = scratch_file("own.pgn", GAME, strlen(GAME));
    const char *out = run_shell("printf 'd3\\nNxg5\\n' | \"$LUFT\" puzzle %s --player a", path.text)->out;

    assert_contains(out, "White to do better than d3");
    assert_contains(out, "d3 is what was played in the game");
    assert_contains(out, "comes back tomorrow");
}

TEST(the_trainer_keeps_to_a_theme_and_names_the_themes_that_it_knows)
{
    assert_contains(run_shell("\"$LUFT\" puzzle --next --theme 'back rank mate' --json")->out,
                    "\"backRankMate\"");
    assert_contains(run_shell("\"$LUFT\" puzzle --next --theme spoon")->err, "skewer fork");
}

RUN_TESTS(cmocka_unit_test(a_wrong_try_is_not_played_and_an_illegal_one_costs_nothing),
          cmocka_unit_test(any_mate_and_any_listed_move_is_accepted),
          cmocka_unit_test(hints_grow_from_the_idea_to_the_move),
          cmocka_unit_test(a_miss_lowers_the_rating_once_and_comes_back_at_growing_intervals),
          cmocka_unit_test(the_first_version_of_the_history_opens_and_a_cut_or_newer_one_is_known),
          cmocka_unit_test(a_row_of_lichess_starts_after_the_opponents_move_and_a_bad_one_is_reported),
          cmocka_unit_test(a_row_reads_the_same_after_a_spreadsheet_has_saved_it),
          cmocka_unit_test(a_file_is_worked_through_and_remembered),
          cmocka_unit_test(a_players_own_mistake_becomes_a_puzzle_that_comes_back_if_missed),
          cmocka_unit_test(the_trainer_keeps_to_a_theme_and_names_the_themes_that_it_knows))
