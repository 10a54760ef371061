#include <inttypes.h>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/puzzle_session.h"
#include "cli/session/session.h"
#include "cli/store/profile.h"
#include "coach/reasons.h"
#include "coach/whole_line.h"
#include "notation/san.h"
#include "sys/json.h"
#include "sys/numbers.h"

static const Flag FLAG_DATE = {"date", FLAG_IS_TEXT, "YYYY-MM-DD",
                               .help = "That day's puzzle, instead of today's"};

static const char LAST_DAY[] = "puzzle.last-day";
static const char STREAK[] = "puzzle.streak";
static const char BEST_STREAK[] = "puzzle.best-streak";
static const char REVEALED_DAY[] = "puzzle.revealed-day";

typedef struct {
    Day day;
    Day today;
    Puzzle puzzle;
    PuzzleResult result;
    Streak streak;
    int64_t best_streak;
} Daily;

static void print_json(const Daily *daily)
{
    Json json = json_begin(stdout);

    json_string(&json, "date", date_text(daily->day).text);
    json_string(&json, "fen", fen_of(&daily->puzzle.position).text);
    json_begin_array(&json, "solution");
    for (int ply = 0; ply < daily->puzzle.length; ply++)
        json_string(&json, NULL, coordinates_of(daily->puzzle.moves[ply], DIALECT_STANDARD).text);
    json_end_array(&json);
    json_string(&json, "goal", puzzle_ends_in_mate(&daily->puzzle) ? "mate" : "material");
    json_integer(&json, "difficulty", daily->day % DAYS_A_WEEK + 1);
    json_end_object(&json);
}

static void read_streak(const Profile *profile, Daily *daily)
{
    daily->streak = (Streak){profile_get(profile, LAST_DAY), profile_get(profile, STREAK)};
    daily->best_streak = profile_get(profile, BEST_STREAK);
}

static void record(Profile *profile, void *context)
{
    Daily *daily = context;

    read_streak(profile, daily);
    if (daily->result.ending == PUZZLE_REVEALED)
        profile_set(profile, REVEALED_DAY, daily->day);
    if (profile_get(profile, REVEALED_DAY) == daily->day)
        return;
    daily->streak = streak_after_solving(daily->streak, daily->day, daily->today);
    daily->best_streak = max_int64(daily->best_streak, daily->streak.length);
    profile_set(profile, LAST_DAY, daily->streak.last_day);
    profile_set(profile, STREAK, daily->streak.length);
    profile_set(profile, BEST_STREAK, daily->best_streak);
}

/* A streak is alive if it reaches the day before this puzzle's, or yesterday. */
static Sentence describe_streak(const Daily *daily)
{
    const int64_t length =
        daily->streak.last_day >= min_int(daily->day, daily->today) - 1 ? daily->streak.length : 0;
    Sentence words;

    sentence_set(&words, "Streak: %" PRId64 " day%s (best %" PRId64 ")", length, length == 1 ? "" : "s",
                 daily->best_streak);
    return words;
}

/* The moves, and why the first of them works. */
static Sentence describe_solution(const Daily *daily)
{
    enum { WON = 500 };
    Line line = daily->result.solution;
    Position position = daily->puzzle.position;
    Sentence words = {""};
    Reasons reasons;

    for (int ply = 0; ply < line.length; ply++) {
        sentence_add(&words, "%s%s", san_of(&position, line.moves[ply]).text,
                     ply + 1 < line.length ? " " : ".");
        position_advance(&position, line.moves[ply]);
    }
    line.score = puzzle_ends_in_mate(&daily->puzzle) ? score_mating_in(line.length) : WON;
    line.bound = BOUND_EXACT;
    line_finish_exchange(&daily->puzzle.position, &line);
    reasons_find(&daily->puzzle.position, &line, &reasons);
    if (reasons.items[0].kind <= REASON_PROMOTION)
        sentence_add(&words, " %s", reasons.items[0].why.text);
    return words;
}

static void conclude(Terminal *terminal, Store *store, Daily *daily)
{
    Error error;

    if (daily->result.ending == PUZZLE_LEFT) {
        terminal_set_farewell(terminal, "Not solved yet. To try again: luft puzzle --date %s",
                              date_text(daily->day).text);
        return;
    }
    if (!profile_update(store, record, daily, &error)) {
        error_add_context(&error, "your streak cannot be saved");
        store_warn(store, &error);
    }
    terminal_print_scene(terminal);
    terminal_set_farewell(terminal, "%s %s\n%s.",
                          daily->result.ending == PUZZLE_SOLVED ? "Solved!" : "The solution:",
                          describe_solution(daily).text, describe_streak(daily).text);
}

static bool solve(Terminal *terminal, Store *store, Daily *daily, Error *error)
{
    char title[NOTE_SIZE];
    Profile profile;

    if (!profile_load(store, &profile, error))
        store_warn(store, error);
    read_streak(&profile, daily);
    snprintf(title, sizeof title, "%s %s", date_weekday_name(daily->day), date_text(daily->day).text);
    terminal_say(terminal, TONE_PLAIN, "The puzzle for %s: difficulty %d of %d.%s", title,
                 daily->day % DAYS_A_WEEK + 1, DAYS_A_WEEK,
                 daily->streak.length > 0 && daily->streak.last_day == daily->day
                     ? " You have solved it already."
                     : "");
    if (!puzzle_session_run(terminal, &daily->puzzle, title, describe_streak(daily).text, &daily->result,
                            error))
        return false;
    conclude(terminal, store, daily);
    return true;
}

static ExitCode run_puzzle(const Arguments *arguments, Error *error)
{
    const char *date = flag_text(arguments, &FLAG_DATE);
    Daily daily = {.today = date_today()};
    Store store;

    daily.day = daily.today;
    if ((date != NULL && !date_parse(date, &daily.day, error)) ||
        !puzzle_built_in(puzzle_index_on(daily.day, puzzle_count()), &daily.puzzle, error))
        return EXIT_BAD_INPUT;
    if (flag_given(arguments, &FLAG_JSON)) {
        print_json(&daily);
        return EXIT_DONE;
    }

    Terminal *terminal = terminal_open(error);
    if (terminal == NULL)
        return EXIT_BAD_INPUT;
    store_open(&store, session_store_listener(terminal));

    const bool done = solve(terminal, &store, &daily, error);
    store_close(&store);
    terminal_close(terminal);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command PUZZLE_COMMAND = {
    .name = "puzzle",
    .summary = "Solve the daily puzzle",
    .details = "Everyone gets the same one on a date. They are easiest on Mondays and hardest on\n"
               "Sundays. Solve one each day to keep up a streak.",
    .examples = "luft puzzle\n"
                "luft puzzle --date 2027-01-04\n"
                "luft puzzle --json",
    .flags = {&FLAG_DATE, &FLAG_JSON},
    .run = run_puzzle,
};
