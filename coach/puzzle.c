#include "coach/puzzle.h"

#include <string.h>

#include "coach/material.h"
#include "notation/san.h"
#include "sys/embed.h"

Embedded built_in_puzzles(void);
EMBED_FILE(built_in_puzzles, "coach/puzzles.epd");

/* A prime larger than any share of a collection, so that stepping by it visits all in a jumbled order. */
enum { WEEKLY_STEP = 1000003, LONGEST_PUZZLE_LINE = 256 };

static bool read_solution(const char *text, Puzzle *puzzle, Error *error)
{
    Position position = puzzle->position;
    Word word;

    for (puzzle->length = 0; (word = word_next(&text)).length > 0; puzzle->length++) {
        if (puzzle->length == MOST_PUZZLE_PLIES)
            return FAIL(error, "a solution has at most %d moves", MOST_PUZZLE_MOVES);
        if (san_read(&position, word, &puzzle->moves[puzzle->length], error) != SAN_READ)
            return false;
        position_advance(&position, puzzle->moves[puzzle->length]);
    }
    return puzzle->length % 2 == 1 || FAIL(error, "a solution must end with the solver's move");
}

bool puzzle_parse(const char *line, Puzzle *puzzle, Error *error)
{
    char text[LONGEST_PUZZLE_LINE];
    const char *cursor = text;

    *puzzle = (Puzzle){0};
    snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\n"), line);
    if (!fen_read(&cursor, DIALECT_STANDARD, &puzzle->position, error))
        return false;

    char *solution = strstr(text, " pv ");
    if (solution == NULL)
        return FAIL(error, "a puzzle needs its solution, as pv");
    solution[strcspn(solution, ";")] = '\0';
    return read_solution(solution + strlen(" pv "), puzzle, error);
}

void puzzle_print(const Puzzle *puzzle, FILE *out)
{
    Position position = puzzle->position;
    Fen fen = fen_of(&position);

    *strrchr(fen.text, ' ') = '\0'; /* EPD has no move counters */
    *strrchr(fen.text, ' ') = '\0';
    fprintf(out, "%s bm %s; pv", fen.text, san_of(&position, puzzle->moves[0]).text);
    for (int ply = 0; ply < puzzle->length; ply++) {
        fprintf(out, " %s", san_of(&position, puzzle->moves[ply]).text);
        position_advance(&position, puzzle->moves[ply]);
    }
    fprintf(out, "; c0 \"difficulty %d\";\n", puzzle->difficulty);
}

int puzzle_count(void)
{
    int count = 0;

    for (const char *text = (const char *)built_in_puzzles().data; *text != '\0'; text++)
        count += *text == '\n';
    return count;
}

bool puzzle_built_in(int index, Puzzle *puzzle, Error *error)
{
    const char *line = (const char *)built_in_puzzles().data;

    for (; index > 0 && *line != '\0'; line++)
        index -= *line == '\n';
    return puzzle_parse(line, puzzle, error);
}

int puzzle_index_on(Day day, int count)
{
    const int weekday = day % DAYS_A_WEEK;
    const int first = weekday * count / DAYS_A_WEEK;
    const int share = (weekday + 1) * count / DAYS_A_WEEK - first;

    return first + (share > 0 ? (int)((int64_t)(day / DAYS_A_WEEK) * WEEKLY_STEP % share) : 0);
}

static bool mates_after(const Puzzle *puzzle, int plies, Move move)
{
    Position position = puzzle->position;

    for (int ply = 0; ply < plies; ply++)
        position_advance(&position, puzzle->moves[ply]);
    position_advance(&position, move);
    return is_checkmate(&position);
}

bool puzzle_ends_in_mate(const Puzzle *puzzle)
{
    return mates_after(puzzle, puzzle->length - 1, puzzle->moves[puzzle->length - 1]);
}

bool puzzle_accepts(const Puzzle *puzzle, int ply, Move move)
{
    return move == puzzle->moves[ply] || mates_after(puzzle, ply, move);
}

Streak streak_after_solving(Streak streak, Day solved, Day today)
{
    /* A last day in the future comes from a clock that was wrong, and must not block every day until then. */
    if (solved > today || (solved <= streak.last_day && streak.last_day <= (int64_t)today + 1))
        return streak;
    return (Streak){solved,
                    streak.last_day == solved - 1 && streak.length < INT64_MAX ? streak.length + 1 : 1};
}
