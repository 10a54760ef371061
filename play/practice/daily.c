#include "play/practice/daily.h"

#include "sys/numbers.h"

static const char LAST_DAY[] = "puzzle.last-day";
static const char STREAK[] = "puzzle.streak";
static const char BEST_STREAK[] = "puzzle.best-streak";
static const char REVEALED_DAY[] = "puzzle.revealed-day";

/* A streak is alive if it reaches the day before this puzzle's, or yesterday. */
Streak daily_streak(const Profile *profile, Day day, Day today)
{
    const int64_t last_day = profile_get(profile, LAST_DAY);
    const int64_t length = profile_get(profile, STREAK);

    return (Streak){last_day >= min_int(day, today) - 1 ? length : 0, profile_get(profile, BEST_STREAK),
                    length > 0 && last_day == day};
}

void daily_record(Profile *profile, Day day, Day today, SolvingState state)
{
    const int64_t last_day = profile_get(profile, LAST_DAY);
    const int64_t length = profile_get(profile, STREAK);

    if (state == SOLVING_REVEALED)
        profile_set(profile, REVEALED_DAY, day);
    /* A last day in the future comes from a clock that was wrong, and must not block every day until then. */
    if (state != SOLVING_SOLVED || profile_get(profile, REVEALED_DAY) == day || day > today ||
        (day <= last_day && last_day <= (int64_t)today + 1))
        return;
    profile_set(profile, LAST_DAY, day);
    profile_set(profile, STREAK, last_day == day - 1 && length < INT64_MAX ? length + 1 : 1);
    profile_set(profile, BEST_STREAK,
                max_int64(profile_get(profile, BEST_STREAK), profile_get(profile, STREAK)));
}
