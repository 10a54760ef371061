/* Days of the calendar. */
#pragma once

#include <stdint.h>

#include "sys/error.h"

/* Counted from Monday 0001-01-01, which is day 0. */
typedef int32_t Day;

enum { DAYS_A_WEEK = 7 };

typedef struct {
    char text[sizeof "YYYY-MM-DD" + 24];
} DateText;

Day date_today(void); /* where the user is */
bool date_parse(const char *text, Day *day, Error *error);
DateText date_text(Day day);
const char *date_weekday_name(Day day);
