/* The streak of daily puzzles, kept in the profile. */
#pragma once

#include "play/practice/solving.h"
#include "play/profile.h"
#include "sys/date.h"

typedef struct {
    int64_t length; /* days in a row; 0 once a day has been left out */
    int64_t best;
    bool is_solved; /* the day that was asked about */
} Streak;

/* As it stands for somebody who looks at `day`'s puzzle. */
Streak daily_streak(const Profile *profile, Day day, Day today);

/* Once the solving is over. A missed day may be caught up on, as long as no later one has been solved. */
void daily_record(Profile *profile, Day day, Day today, SolvingState state);

/* From 1 on Mondays to 7 on Sundays. */
static inline int daily_difficulty(Day day)
{
    return day % DAYS_A_WEEK + 1;
}
