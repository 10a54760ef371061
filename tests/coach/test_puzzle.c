#include "tests/support/testing.h"

#include <string.h>

#include "coach/puzzles/collection.h"
#include "coach/puzzles/compose.h"
#include "coach/sentence.h"
#include "notation/san.h"
#include "play/practice/daily.h"

static Day day_from(const char *text)
{
    Day day = 0;
    Error error;

    assert_true(date_parse(text, &day, &error));
    return day;
}

static Puzzle puzzle_on(const char *date)
{
    Puzzle puzzle;
    Error error;

    assert_true(collection_puzzle_on(collection_built_in(), day_from(date), &puzzle, &error));
    return puzzle;
}

TEST(dates_follow_the_gregorian_calendar)
{
    static const char *const WRONG[] = {"2023-02-29", "1900-02-29", "2024-13-01",  "2024-04-31", "2024-00-10",
                                        "0000-01-01", "2024-1-1",   "2024-01-011", "today",      ""};
    static const char *const RIGHT[] = {"0001-01-01", "2000-02-29", "2023-12-31", "2024-03-01", "9999-12-31"};
    Error error;
    Day day;

    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(date_parse(WRONG[i], &day, &error));
    for (int i = 0; i < COUNT_OF(RIGHT); i++)
        assert_string_equal(date_text(day_from(RIGHT[i])).text, RIGHT[i]);
    assert_string_equal(date_weekday_name(day_from("1970-01-01")), "Thursday");
    assert_int_equal(day_from("2025-01-01") - day_from("2024-01-01"), 366);
}

TEST(no_built_in_puzzle_comes_twice_within_a_year)
{
    enum { DAYS = 366 };
    const Day first = day_from("2027-12-29");
    Key keys[DAYS];

    for (int i = 0; i < DAYS; i++) {
        keys[i] = puzzle_on(date_text(first + i).text).position.key;
        for (int earlier = 0; earlier < i; earlier++)
            assert_true(keys[earlier] != keys[i]);
    }
}

TEST(every_built_in_puzzle_can_be_read_and_written_back)
{
    TextBuffer written = {0};
    Puzzle puzzle;
    Error error;

    for (const char *line = collection_built_in(); *line != '\0'; line = strchr(line, '\n') + 1) {
        if (puzzle_line_is_heading(line))
            continue;
        assert_true(puzzle_parse(line, &puzzle, &error));
        assert_true(puzzle.length % 2 == 1 && puzzle.rating > 0);
        text_buffer_clear(&written);
        puzzle_write(&puzzle, &written);
        assert_memory_equal(written.data, line, written.length);
    }
    text_buffer_free(&written);
}

TEST(puzzles_get_harder_from_monday_to_sunday)
{
    const Day monday = day_from("2027-03-01");

    for (Day day = monday; day < monday + 6; day++)
        assert_true(puzzle_on(date_text(day).text).rating <= puzzle_on(date_text(day + 1).text).rating);
}

TEST(past_days_keep_the_puzzles_that_the_last_release_gave_them)
{
    assert_string_equal(fen_of(&(Puzzle[]) { puzzle_on("2020-02-29") } -> position).text,
                        "3k3r/rp1b1pp1/p3p3/P1p3N1/3p4/3B3P/1PP1KP2/7R w - - 0 1");
    assert_string_equal(fen_of(&(Puzzle[]) { puzzle_on("2026-12-25") } -> position).text,
                        "r2qr1k1/1p4pp/p1pb1p2/3p4/8/PP1P2QP/3B1PP1/1R2R1K1 w - - 0 1");
    assert_string_equal(fen_of(&(Puzzle[]) { puzzle_on("2027-01-31") } -> position).text,
                        "3r4/2pk2p1/p1R1pb2/7p/3P4/PP2q1P1/2Q4P/7K w - - 0 1");
}

static void assert_streak(Day solved, Day today, int last_day, int length)
{
    Profile profile = {0};

    profile_set(&profile, "puzzle.last-day", 100);
    profile_set(&profile, "puzzle.streak", 4);
    daily_record(&profile, solved, today, SOLVING_SOLVED);
    assert_int_equal(profile_get(&profile, "puzzle.last-day"), last_day);
    assert_int_equal(profile_get(&profile, "puzzle.streak"), length);
}

TEST(a_streak_counts_days_in_a_row)
{
    assert_streak(101, 101, 101, 5);
    assert_streak(101, 103, 101, 5);
    assert_streak(102, 102, 102, 1);
    assert_streak(100, 100, 100, 4);
    assert_streak(50, 101, 100, 4);
    assert_streak(101, 100, 100, 4);
    assert_streak(20, 20, 20, 1);
}

static bool composes(const char *fen, Puzzle *puzzle)
{
    const Position position = position_from(fen);
    Error error;
    Engine *engine = engine_create(1, 1, &error);
    const bool composed = puzzle_sketch(engine, &position, puzzle) && puzzle_compose(engine, puzzle);

    engine_destroy(engine);
    return composed;
}

TEST(the_miner_follows_a_fork_until_the_queen_is_taken)
{
    Puzzle puzzle;

    assert_true(composes("2q3k1/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w", &puzzle));
    assert_int_equal(puzzle.length, 3);
    assert_int_equal(puzzle.moves[0], move_in(&puzzle.position, "Ne7"));
    assert_int_equal(move_to(puzzle.moves[2]), C8);
}

TEST(the_miner_refuses_two_wins_and_no_win)
{
    Puzzle puzzle;

    assert_false(composes("2r3k1/pp3ppp/8/3N4/8/7P/PP1Q1PP1/6K1 w", &puzzle));
    assert_false(composes("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", &puzzle));
}

/* Types `before`, and then the solver's moves. */
static const char *solve(const char *date, const char *before)
{
    const Puzzle puzzle = puzzle_on(date);
    Sentence moves = {""};

    for (int ply = 0; ply < puzzle.length; ply += 2)
        sentence_add(&moves, " %s", coordinates_of(puzzle.moves[ply], DIALECT_STANDARD).text);
    return run_shell("printf '%%s\\n' %s %s | \"$LUFT\" puzzle --date %s", before, moves.text, date)->out;
}

TEST(solving_days_in_a_row_builds_a_streak_but_a_revealed_solution_does_not)
{
    assert_contains(solve("2020-02-28", ""), "Streak: 1 day (best 1).");
    assert_contains(solve("2020-02-29", "hint"), "Streak: 2 days (best 2).");
    assert_contains(solve("2020-03-01", "solution"), "The solution:");
    assert_contains(solve("2020-03-01", ""), "Streak: 2 days (best 2).");
    assert_contains(solve("2020-03-02", ""), "Streak: 1 day (best 2).");
}

TEST(a_wrong_try_is_answered_and_taken_back)
{
    const Puzzle puzzle = puzzle_on("2020-01-05");
    MoveList moves;

    moves_legal(&puzzle.position, &moves);

    const char *said =
        solve("2020-01-05", san_of(&puzzle.position, moves.moves[moves.moves[0] == puzzle.moves[0]]).text);
    assert_contains(said, "is not the move. ");
    assert_contains(said, "Solved!");
}

TEST(json_gives_the_position_and_the_solution)
{
    const Puzzle puzzle = puzzle_on("2027-03-07");
    const char *json = run_shell("\"$LUFT\" puzzle --date 2027-03-07 --json")->out;

    assert_contains(json, fen_of(&puzzle.position).text);
    assert_contains(strstr(json, "\"solution\": ["), coordinates_of(puzzle.moves[0], DIALECT_STANDARD).text);
    assert_int_equal(run_shell("\"$LUFT\" puzzle --date 2027-02-30 --json")->code, 2);
}

RUN_TESTS(cmocka_unit_test(dates_follow_the_gregorian_calendar),
          cmocka_unit_test(no_built_in_puzzle_comes_twice_within_a_year),
          cmocka_unit_test(every_built_in_puzzle_can_be_read_and_written_back),
          cmocka_unit_test(puzzles_get_harder_from_monday_to_sunday),
          cmocka_unit_test(past_days_keep_the_puzzles_that_the_last_release_gave_them),
          cmocka_unit_test(a_streak_counts_days_in_a_row),
          cmocka_unit_test(the_miner_follows_a_fork_until_the_queen_is_taken),
          cmocka_unit_test(the_miner_refuses_two_wins_and_no_win),
          cmocka_unit_test(solving_days_in_a_row_builds_a_streak_but_a_revealed_solution_does_not),
          cmocka_unit_test(a_wrong_try_is_answered_and_taken_back),
          cmocka_unit_test(json_gives_the_position_and_the_solution))
