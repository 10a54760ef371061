#include "coach/puzzles/puzzle.h"

#include <string.h>

#include "coach/material.h"
#include "notation/names.h"
#include "notation/san.h"
#include "sys/numbers.h"
#include "sys/rng.h"

/* Release 1.0 wrote a difficulty below this, on a scale of its own. */
enum { LOWEST_RATING = 200, HIGHEST_RATING = 4000, LONGEST_TEXT = 2048 };

/* The columns of lichess's CSV. */
enum { COLUMN_ID, COLUMN_FEN, COLUMN_MOVES, COLUMN_RATING, COLUMN_THEMES = 7 };

const char *goal_name(Goal goal)
{
    static const char *const NAMES[GOAL_COUNT] = {"mate", "material", "defence", "best", "improve"};

    return NAMES[goal];
}

/* A spreadsheet may have saved it with other separators. */
static const char SEPARATORS[] = ",;\t";

bool puzzle_line_is_row(const char *line)
{
    return strcspn(line, SEPARATORS) < strcspn(line, " /\n");
}

/* Without its quotes. Empty if the row is too short. */
static Word column_of(const char *row, int column)
{
    const char separator[] = {row[strcspn(row, SEPARATORS)], '\n', '\0'};

    for (;; column--) {
        const bool is_quoted = *row == '"';
        const Word field = {row + is_quoted, (int)strcspn(row + is_quoted, is_quoted ? "\"\n" : separator)};

        if (column == 0)
            return field;
        row = field.start + field.length;
        row += strcspn(row, separator);
        row += *row != '\0' && *row == separator[0];
    }
}

/* What follows an opcode, without its quotes. Empty if the line has none. */
static Word operand_of(const char *line, const char *opcode)
{
    const size_t length = strlen(opcode);
    bool is_quoted = false;

    for (const char *at = line; *at != '\0' && *at != '\n'; at++) {
        is_quoted ^= *at == '"';
        if (!is_quoted && (*at == ' ' || *at == ';') && strncmp(at + 1, opcode, length) == 0 &&
            at[1 + length] == ' ') {
            const char *start = at + length + 2;

            return *start == '"' ? (Word){start + 1, (int)strcspn(start + 1, "\"\n")}
                                 : (Word){start, (int)strcspn(start, ";\n")};
        }
    }
    return (Word){"", 0};
}

static Sentence text_of(Word word)
{
    Sentence text;

    sentence_set(&text, "%.*s", word.length, word.start);
    return text;
}

bool puzzle_line_is_heading(const char *line)
{
    line = skip_space(line);
    return line[0] == '\0' || line[0] == '#' || word_is(column_of(line, COLUMN_ID), "PuzzleId");
}

int puzzle_line_rating(const char *line)
{
    static const char LABEL[] = "difficulty ";
    Word word = puzzle_line_is_row(line) ? column_of(line, COLUMN_RATING) : operand_of(line, "c0");
    double rating;

    if (!puzzle_line_is_row(line) && strncmp(word.start, LABEL, strlen(LABEL)) != 0)
        return 0;
    if (!puzzle_line_is_row(line))
        word = (Word){word.start + strlen(LABEL), word.length - (int)strlen(LABEL)};
    return parse_real(text_of(word).text, &rating) && rating >= LOWEST_RATING && rating <= HIGHEST_RATING
               ? (int)rating
               : 0;
}

static Sentence theme_names_in(const char *line)
{
    return text_of(puzzle_line_is_row(line) ? column_of(line, COLUMN_THEMES) : operand_of(line, "c1"));
}

bool puzzle_line_may_have(const char *line, const char *theme)
{
    const Sentence names = theme_names_in(line);
    const char *cursor = names.text;

    for (Word name; (name = word_next(&cursor)).length > 0;) {
        if (word_is(name, theme))
            return true;
    }
    return names.text[0] == '\0';
}

static Themes themes_in(const char *line)
{
    const Sentence names = theme_names_in(line);
    const char *cursor = names.text;
    Themes themes = 0;

    for (Word name; (name = word_next(&cursor)).length > 0;)
        themes |= theme_named(name) != THEME_COUNT ? theme_bit(theme_named(name)) : 0;
    return themes;
}

Position puzzle_position_at(const Puzzle *puzzle, int ply)
{
    Position position = puzzle->position;

    for (int i = 0; i < ply; i++)
        position_advance(&position, puzzle->moves[i]);
    return position;
}

void puzzle_set_solution(Puzzle *puzzle, const Move *moves, int plies)
{
    puzzle->length = min_int(plies, MOST_PUZZLE_PLIES);
    memmove(puzzle->moves, moves, (size_t)puzzle->length * sizeof *moves);

    const Position end = puzzle_position_at(puzzle, puzzle->length);
    if (is_checkmate(&end))
        puzzle->goal = GOAL_MATE;
}

/* A line that ends with the opponent's move loses that move. */
static bool read_solution(const char *text, Puzzle *puzzle, Error *error)
{
    Position position = puzzle->position;
    int plies = 0;

    for (Word word; plies < MOST_PUZZLE_PLIES && (word = word_next(&text)).length > 0; plies++) {
        if (san_read(&position, word, &puzzle->moves[plies], error) != SAN_READ)
            return false;
        position_advance(&position, puzzle->moves[plies]);
    }
    puzzle_set_solution(puzzle, puzzle->moves, plies > 0 ? plies - 1 + plies % 2 : 0);
    return true;
}

static bool parse_row(const char *row, Puzzle *puzzle, Error *error)
{
    const Sentence moves = text_of(column_of(row, COLUMN_MOVES));
    const char *cursor = moves.text;
    Error id; /* which makes it safe for a terminal */

    error_set(&id, "lichess %s", text_of(column_of(row, COLUMN_ID)).text);
    snprintf(puzzle->id, sizeof puzzle->id, "%.100s", id.cause);
    if (!fen_parse(text_of(column_of(row, COLUMN_FEN)).text, DIALECT_STANDARD, &puzzle->position, error) ||
        san_read(&puzzle->position, word_next(&cursor), &puzzle->last_move, error) != SAN_READ)
        return false;
    if (puzzle_line_rating(row) == 0)
        return FAIL(error, "'%.20s' is no rating", text_of(column_of(row, COLUMN_RATING)).text);
    position_advance(&puzzle->position, puzzle->last_move);
    return read_solution(cursor, puzzle, error) &&
           (puzzle->length > 0 || FAIL(error, "the row has no solution"));
}

static void read_notes(const char *line, Puzzle *puzzle)
{
    const Word last = operand_of(line, "c3");
    Error lesson; /* which makes it safe for a terminal */

    for (Goal goal = GOAL_MATERIAL; goal < GOAL_COUNT && puzzle->goal != GOAL_MATE; goal++)
        puzzle->goal = word_is(operand_of(line, "c2"), goal_name(goal)) ? goal : puzzle->goal;
    if (last.length == 4 && square_from_name(last.start) != NO_SQUARE &&
        square_from_name(last.start + 2) != NO_SQUARE)
        puzzle->last_move =
            move_of(square_from_name(last.start), square_from_name(last.start + 2), MOVE_NORMAL);
    error_set(&lesson, "%s", text_of(operand_of(line, "c4")).text);
    if (puzzle->goal == GOAL_IMPROVE)
        sentence_set(&puzzle->lesson, "%s", lesson.cause);
}

static bool parse_epd(const char *line, Puzzle *puzzle, Error *error)
{
    TextReader text = text_reader_of_bytes(NULL, line, strlen(line));
    EpdReader reader = {.text = &text,
                        .dialect = word_is(operand_of(line, "c5"), "chess960") ? DIALECT_CHESS960
                                                                               : DIALECT_STANDARD};
    EpdRecord record;
    const ReadOutcome outcome = epd_read(&reader, &record, error);

    text_reader_close(&text);
    if (outcome != READ_OK)
        return outcome == READ_END && FAIL(error, "the line holds no position");
    puzzle->position = record.position;
    puzzle->mistake = record.avoid.count > 0 ? record.avoid.moves[0] : NO_MOVE;
    snprintf(puzzle->id, sizeof puzzle->id, "%s", record.id);
    if (!read_solution(text_of(operand_of(line, "pv")).text, puzzle, error))
        return false;
    if (puzzle->length == 0 && record.best.count > 0) {
        puzzle->goal = GOAL_BEST;
        puzzle_set_solution(puzzle, record.best.moves, 1);
    }
    for (int i = 0, others = 0; i < record.best.count && others < MOST_OTHER_SOLUTIONS; i++) {
        if (record.best.moves[i] != puzzle->moves[0])
            puzzle->others[others++] = record.best.moves[i];
    }
    read_notes(line, puzzle);
    return moves_count(&puzzle->position) > 0 || FAIL(error, "the game is over in this position");
}

bool puzzle_parse(const char *line, Puzzle *puzzle, Error *error)
{
    char text[LONGEST_TEXT];

    *puzzle = (Puzzle){.goal = GOAL_MATERIAL};
    snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\n"), line);
    if (!(puzzle_line_is_row(text) ? parse_row : parse_epd)(text, puzzle, error))
        return false;
    puzzle->rating = puzzle_line_rating(text);
    puzzle->themes = themes_in(text);
    if (puzzle->themes == 0 && puzzle->length > 0)
        puzzle->themes = themes_of_solution(&puzzle->position, puzzle->moves, puzzle->length);
    return true;
}

static void write_quoted(const char *opcode, const char *operand, TextBuffer *text)
{
    if (operand[0] == '\0')
        return;
    text_buffer_add(text, " %s \"", opcode);
    for (; *operand != '\0'; operand++)
        text_buffer_append(text, *operand == '"' ? "'" : *operand == '\\' ? "/" : operand, 1);
    text_buffer_add(text, "\";");
}

static void write_moves(const Puzzle *puzzle, TextBuffer *text)
{
    Position position = puzzle->position;

    if (puzzle->mistake != NO_MOVE)
        text_buffer_add(text, " am %s;", san_of(&position, puzzle->mistake).text);
    if (puzzle->length == 0)
        return;
    text_buffer_add(text, " bm %s", san_of(&position, puzzle->moves[0]).text);
    for (int i = 0; i < MOST_OTHER_SOLUTIONS && puzzle->others[i] != NO_MOVE; i++)
        text_buffer_add(text, " %s", san_of(&position, puzzle->others[i]).text);
    text_buffer_add(text, "; pv");
    for (int ply = 0; ply < puzzle->length; position_advance(&position, puzzle->moves[ply++]))
        text_buffer_add(text, " %s", san_of(&position, puzzle->moves[ply]).text);
    text_buffer_add(text, ";");
}

void puzzle_write(const Puzzle *puzzle, TextBuffer *text)
{
    Fen fen = fen_of(&puzzle->position);
    Sentence themes = {""};

    *strrchr(fen.text, ' ') = '\0'; /* EPD has no move counters */
    *strrchr(fen.text, ' ') = '\0';
    text_buffer_add(text, "%s", fen.text);
    write_moves(puzzle, text);
    if (puzzle->rating > 0)
        text_buffer_add(text, " c0 \"difficulty %d\";", puzzle->rating);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        sentence_join(&themes, themes_include(puzzle->themes, theme) ? THEME_WORDS[theme].name : "");
    write_quoted("c1", themes.text, text);
    write_quoted("c2", puzzle->goal > GOAL_MATERIAL ? goal_name(puzzle->goal) : "", text);
    if (puzzle->last_move != NO_MOVE)
        text_buffer_add(text, " c3 \"%s%s\";", square_name(move_from(puzzle->last_move)),
                        square_name(move_destination(puzzle->last_move)));
    write_quoted("c4", puzzle->lesson.text, text);
    write_quoted("c5", fen_needs_chess960(&puzzle->position) ? "chess960" : "", text);
    write_quoted("id", puzzle->id, text);
}

uint64_t puzzle_key(const Puzzle *puzzle)
{
    uint64_t key = rng_mix(puzzle->position.by_color[WHITE] + puzzle->position.side);

    for (PieceType type = PAWN; type <= KING; type++)
        key = rng_mix(key ^ puzzle->position.by_type[type]);
    return key;
}
