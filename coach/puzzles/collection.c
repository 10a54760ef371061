#include "coach/puzzles/collection.h"

#include <string.h>

/* A prime larger than any share of an edition, so that stepping by it visits all in a jumbled order. */
enum { WEEKLY_STEP = 1000003 };

static const char HEADING[] = "# From ";

const char *collection_built_in(void)
{
    return collection_file().size > 0 ? (const char *)collection_file().data : "";
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* The first puzzle of the last edition that has begun by that day. */
static const char *edition_on(const char *collection, Day day)
{
    const char *edition = "";
    DateText date;
    Error error;
    Day start;

    for (const char *line = collection; (line = strstr(line, HEADING)) != NULL; line = next_line(line)) {
        snprintf(date.text, sizeof date.text, "%.10s", line + strlen(HEADING));
        if (date_parse(date.text, &start, &error) && start <= day)
            edition = next_line(line);
    }
    return edition;
}

bool collection_puzzle_on(const char *collection, Day day, Puzzle *puzzle, Error *error)
{
    const char *line = edition_on(collection, day);
    int count = 0;

    for (const char *counted = line; *counted != '\0' && *counted != '#'; counted = next_line(counted))
        count++;
    if (count == 0)
        return FAIL(error, "there is no puzzle for %s", date_text(day).text);

    const int weekday = day % DAYS_A_WEEK;
    const int first = weekday * count / DAYS_A_WEEK;
    const int share = (weekday + 1) * count / DAYS_A_WEEK - first;
    for (int64_t skipped = first + (share > 0 ? (int64_t)(day / DAYS_A_WEEK) * WEEKLY_STEP % share : 0);
         skipped > 0; skipped--)
        line = next_line(line);
    return puzzle_parse(line, puzzle, error);
}
