#include "sys/date.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MONTHS = 12, FEBRUARY = 2 };

static int days_in_month(int year, int month)
{
    static const int DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    return DAYS[month - 1] + (month == FEBRUARY && is_leap);
}

static Day day_of(int year, int month, int day_of_month)
{
    const int past = year - 1;
    Day day = past * 365 + past / 4 - past / 100 + past / 400 + day_of_month - 1;

    while (--month > 0)
        day += days_in_month(year, month);
    return day;
}

Day date_today(void)
{
    const time_t now = time(NULL);
    const struct tm *local = localtime(&now);

    return local != NULL ? day_of(local->tm_year + 1900, local->tm_mon + 1, local->tm_mday) : 0;
}

static bool has_form(const char *text, const char *form)
{
    for (; *form != '\0'; form++, text++) {
        if (*form == '-' ? *text != '-' : !isdigit((unsigned char)*text))
            return false;
    }
    return *text == '\0';
}

bool date_parse(const char *text, Day *day, Error *error)
{
    if (!has_form(text, "YYYY-MM-DD"))
        return FAIL(error, "a date is written YYYY-MM-DD, not '%.40s'", text);

    const int year = (int)strtol(text, NULL, 10);
    const int month = (int)strtol(text + strlen("YYYY-"), NULL, 10);
    const int day_of_month = (int)strtol(text + strlen("YYYY-MM-"), NULL, 10);
    if (year < 1 || month < 1 || month > MONTHS || day_of_month < 1 ||
        day_of_month > days_in_month(year, month))
        return FAIL(error, "the calendar has no day %s", text);
    *day = day_of(year, month, day_of_month);
    return true;
}

DateText date_text(Day day)
{
    int year = day / 366 + 1;
    int month = MONTHS;
    DateText date;

    while (day_of(year + 1, 1, 1) <= day)
        year++;
    while (month > 1 && day_of(year, month, 1) > day)
        month--;
    snprintf(date.text, sizeof date.text, "%04d-%02d-%02d", year, month, day - day_of(year, month, 1) + 1);
    return date;
}

const char *date_weekday_name(Day day)
{
    static const char *const NAMES[DAYS_A_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                   "Friday", "Saturday", "Sunday"};

    return NAMES[day % DAYS_A_WEEK];
}
