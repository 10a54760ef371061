#include "cli/practice/daily.h"

#include <inttypes.h>

#include "cli/store/profile.h"
#include "coach/puzzles/collection.h"
#include "play/practice/json.h"

typedef struct {
    Day day;
    Day today;
    Solving solving;
    Streak streak;
} Daily;

bool daily_print_json(Day day, Error *error)
{
    Puzzle puzzle;

    if (!collection_puzzle_on(collection_built_in(), day, &puzzle, error))
        return false;

    Json json = json_begin(stdout);
    json_string(&json, "date", date_text(day).text);
    puzzle_write_json(&puzzle, &json);
    json_integer(&json, "difficulty", daily_difficulty(day));
    json_end_object(&json);
    return true;
}

static void record(Profile *profile, void *context)
{
    Daily *daily = context;

    daily_record(profile, daily->day, daily->today, daily->solving.state);
    daily->streak = daily_streak(profile, daily->day, daily->today);
}

static Sentence describe_streak(Streak streak)
{
    Sentence words;

    sentence_set(&words, "Streak: %" PRId64 " day%s (best %" PRId64 ")", streak.length,
                 streak.length == 1 ? "" : "s", streak.best);
    return words;
}

static void conclude(Terminal *terminal, Store *store, Daily *daily)
{
    Error error;

    if (daily->solving.state == SOLVING_GOES_ON) {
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
                          daily->solving.state == SOLVING_SOLVED ? "Solved!" : "The solution:",
                          solving_explanation(&daily->solving).text, describe_streak(daily->streak).text);
}

bool daily_solve(Sitting sitting, Store *store, Day day, Error *error)
{
    Daily daily = {.day = day, .today = date_today()};
    Sentence title;
    Profile profile;
    Puzzle puzzle;

    if (!collection_puzzle_on(collection_built_in(), day, &puzzle, error))
        return false;
    if (!profile_load(store, &profile, error))
        store_warn(store, error);
    daily.solving = solving_begin(&puzzle);
    daily.streak = daily_streak(&profile, day, daily.today);
    sentence_set(&title, "%s %s", date_weekday_name(day), date_text(day).text);
    terminal_say(sitting.terminal, TONE_PLAIN, "The puzzle for %s: difficulty %d of %d.%s", title.text,
                 daily_difficulty(day), DAYS_A_WEEK,
                 daily.streak.is_solved ? " You have solved it already." : "");

    const Sentence status = describe_streak(daily.streak);
    sitting.title = title.text;
    sitting.status = status.text;
    sitting_solve(&sitting, &daily.solving);
    conclude(sitting.terminal, store, &daily);
    return true;
}
