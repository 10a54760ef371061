#include "notation/epd.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "notation/san.h"
#include "sys/numbers.h"
#include "sys/utf8.h"

enum { FIELDS_BEFORE_COUNTERS = 4, LONGEST_MATE = 10000, LARGEST_COUNTER = 1000000000 };

static int count_in_word(Word word, char letter)
{
    int count = 0;

    for (int i = 0; i < word.length; i++)
        count += word.start[i] == letter;
    return count;
}

bool epd_line_has_board(const char *line)
{
    enum { SLASHES_IN_A_BOARD = 7, MORE_THAN_IN_A_DATE = 4 };
    int slashes = 0;

    for (Word word = word_next(&line); word.length > 0; word = word_next(&line)) {
        if (slashes > 0 && (word_is(word, "w") || word_is(word, "b")))
            return true;
        slashes = count_in_word(word, '/');
        if (count_in_word(word, '.') > 0 ? slashes + count_in_word(word, '%') > SLASHES_IN_A_BOARD
                                         : slashes >= MORE_THAN_IN_A_DATE)
            return true;
    }
    return false;
}

/* The next word or quoted string of an operation. At the operation's end `start` is NULL. */
static Word next_operand(const char **cursor)
{
    const char *start = skip_space(*cursor);

    while (*start == ',')
        start = skip_space(start + 1);
    *cursor = start;
    if (*start == '\0' || *start == ';')
        return (Word){NULL, 0};

    const char *end = start + 1;
    if (*start != '"') {
        while (*end != '\0' && *end != ';' && *end != ',' && skip_space(end) == end)
            end++;
        *cursor = end;
        return (Word){start, (int)(end - start)};
    }
    while (*end != '\0' && *end != '"')
        end += end[0] == '\\' && end[1] == '"' && end[2] != ';' ? 2 : 1;
    if (*end == '\0') /* never closed: the operations after it still count */
        end = start + strcspn(start, ";");
    *cursor = end + (*end == '"');
    return (Word){start + 1, (int)(end - start - 1)};
}

static bool read_number(Word opcode, Word operand, int64_t low, int64_t high, int64_t *value, Error *error)
{
    if (operand.start == NULL)
        return FAIL(error, "'%.*s' needs a number", opcode.length, opcode.start);
    if (!word_to_integer(operand, value) || *value < low || *value > high)
        return FAIL(error, "'%.*s' after '%.*s' is not a number from %d to %d", word_quoted_length(operand),
                    operand.start, opcode.length, opcode.start, (int)low, (int)high);
    return true;
}

static bool read_mate(Word opcode, Word operand, EpdRecord *record, Error *error)
{
    int64_t moves;

    if (operand.length > 0 && operand.start[0] == '#')
        operand = (Word){operand.start + 1, operand.length - 1};
    if (!read_number(opcode, operand, -LONGEST_MATE, LONGEST_MATE, &moves, error))
        return false;
    record->mate = (int)moves;
    return true;
}

/* As in "D2", "D2:" or "D2=400". `count` is what follows in the same word. */
static bool is_perft_opcode(Word opcode, int64_t *depth, Word *count)
{
    const int digits = opcode.length > 1 ? (int)strspn(opcode.start + 1, "0123456789") : 0;
    const int used = 1 + digits + (1 + digits < opcode.length);

    *count = (Word){opcode.start + used, opcode.length - used};
    return digits > 0 && toupper((unsigned char)opcode.start[0]) == 'D' &&
           (used == 1 + digits || strchr(":=", opcode.start[used - 1]) != NULL) &&
           word_to_integer((Word){opcode.start + 1, digits}, depth);
}

/* Whether another operation starts here, though no semicolon has ended the last. */
static bool starts_operation(const char *cursor)
{
    const bool is_quoted = *skip_space(cursor) == '"';
    const Word opcode = next_operand(&cursor);
    const bool has_string = *skip_space(cursor) == '"';
    const Word operand = next_operand(&cursor);
    MoveSketch sketch;
    int64_t number;
    Word count;

    if (is_quoted || opcode.start == NULL)
        return false;
    if (*opcode.start == 'D' && is_perft_opcode(opcode, &number, &count))
        return count.length > 0 || (operand.start != NULL && word_to_integer(operand, &number));
    if (operand.start == NULL)
        return false;
    if (word_is(opcode, "bm") || word_is(opcode, "am"))
        return san_sketch(operand, &sketch) || *operand.start == '#';
    if (word_is(opcode, "dm") || word_is(opcode, "hmvc") || word_is(opcode, "fmvn") ||
        word_is(opcode, "ce") || word_is(opcode, "acd"))
        return word_to_integer(operand, &number);
    return has_string ? word_is(opcode, "id") || (opcode.length == 2 && *opcode.start == 'c') : false;
}

static Word next_own_operand(const char **cursor)
{
    return starts_operation(*cursor) ? (Word){NULL, 0} : next_operand(cursor);
}

static bool is_only_marks(Word word)
{
    return word.length > 0 && (int)strspn(word.start, "+#!?") >= word.length;
}

static bool read_moves(Word opcode, const char **cursor, EpdRecord *record, Error *error)
{
    MoveList *list = word_is(opcode, "bm") ? &record->best : &record->avoid;
    Word operand = next_operand(cursor);
    Move move;

    if (operand.start == NULL)
        return FAIL(error, "'%.*s' needs a move", opcode.length, opcode.start);
    for (; operand.start != NULL; operand = next_own_operand(cursor)) {
        if (word_is(operand, "id")) {
            *cursor = operand.start;
            break;
        }
        if (is_only_marks(operand) && list->count > 0)
            continue;
        if (list == &record->best && operand.length > 0 && operand.start[0] == '#') {
            if (!read_mate(opcode, operand, record, error))
                return false;
        } else if (word_is(operand, "e.p.") || word_is(operand, "ep")) {
            continue;
        } else if (san_read(&record->position, operand, &move, error) != SAN_READ) {
            error_add_context(error, "%.*s", opcode.length, opcode.start);
            return false;
        } else if (!move_list_contains(list, move)) {
            list->moves[list->count++] = move;
        }
    }
    return true;
}

static bool read_perft_count(int64_t depth, Word operand, EpdRecord *record, Error *error)
{
    char *end = NULL;

    if (depth > EPD_DEEPEST_PERFT || record->perft_count == EPD_DEEPEST_PERFT)
        return FAIL(error, "perft counts may go to depth %d at most", EPD_DEEPEST_PERFT);
    if (operand.start == NULL)
        return FAIL(error, "'D%d' needs a count", (int)depth);
    errno = 0;

    const uint64_t nodes = isdigit((unsigned char)operand.start[0]) ? strtoull(operand.start, &end, 10) : 0;
    if (end != operand.start + operand.length || errno != 0)
        return FAIL(error, "'%.*s' after 'D%d' is not a count that fits 64 bits", word_quoted_length(operand),
                    operand.start, (int)depth);
    record->perft[record->perft_count++] = (PerftCount){(int)depth, nodes};
    return true;
}

static void read_id(const char **cursor, char id[EPD_ID_SIZE])
{
    int used = 0;

    for (Word word = next_operand(cursor); word.start != NULL; word = next_own_operand(cursor)) {
        if (used > 0 && used + 1 < EPD_ID_SIZE)
            id[used++] = ' ';
        for (int i = 0, length = 1; i < word.length; i += length) {
            length = max_int(utf8_length(word.start + i), 1);
            if (used + length < EPD_ID_SIZE && utf8_control_length(word.start + i) == 0) {
                memcpy(id + used, word.start + i, (size_t)length);
                used += length;
            }
        }
    }
    id[used] = '\0';
}

static bool read_counter(Word opcode, Word operand, Position *position, Error *error)
{
    int64_t value;

    if (!read_number(opcode, operand, 0, LARGEST_COUNTER, &value, error))
        return false;
    if (word_is(opcode, "hmvc"))
        position->halfmove_clock = (uint16_t)min_int64(value, UINT16_MAX);
    else
        position->move_number = (uint32_t)max_int64(value, 1);
    return true;
}

static bool expect_end(const char **cursor, Word opcode, Error *error)
{
    if (*skip_space(*cursor) == '#' || starts_operation(*cursor))
        return true;

    const char *rest = skip_space(*cursor);
    const Word extra = word_next(&rest);
    return next_operand(cursor).start == NULL ||
           FAIL(error, "unexpected '%.*s': '%.*s' takes one plain number and then a semicolon",
                word_quoted_length(extra), extra.start, word_quoted_length(opcode), opcode.start);
}

static bool looks_like_perft_count(Word opcode, const char *operands)
{
    const char *end = operands + strcspn(operands, ";");

    return (word_is(opcode, "D") ||
            (toupper((unsigned char)*opcode.start) == 'D' && !isalpha((unsigned char)opcode.start[1])) ||
            strncasecmp(opcode.start, "perft", 5) == 0 || strncasecmp(opcode.start, "depth", 5) == 0 ||
            strncasecmp(opcode.start, "nodes", 5) == 0) &&
           opcode.start + strcspn(opcode.start, "0123456789") < end;
}

static bool read_operation(const EpdReader *reader, Word opcode, const char **cursor, EpdRecord *record,
                           Error *error)
{
    int64_t depth;
    Word count;

    if (opcode.length == 0 || !isalpha((unsigned char)opcode.start[0]) || word_is(opcode, "moves"))
        return FAIL(error, "'%.*s' is neither a field of a FEN nor an EPD operation",
                    word_quoted_length(opcode), opcode.start);
    if ((word_is(opcode, "bm") || word_is(opcode, "am")) && reader->finish == NULL)
        return read_moves(opcode, cursor, record, error);
    if (word_is(opcode, "dm"))
        return read_mate(opcode, next_operand(cursor), record, error) && expect_end(cursor, opcode, error);
    if (word_is(opcode, "hmvc") || word_is(opcode, "fmvn"))
        return read_counter(opcode, next_operand(cursor), &record->position, error) &&
               expect_end(cursor, opcode, error);
    if (is_perft_opcode(opcode, &depth, &count)) {
        if (count.length == 0 && strspn(skip_space(*cursor), ":=") == 1)
            *cursor = skip_space(*cursor) + 1;
        return read_perft_count(depth, count.length > 0 ? count : next_operand(cursor), record, error) &&
               expect_end(cursor, opcode, error);
    }
    record->has_unread_count |= looks_like_perft_count(opcode, *cursor);
    if (word_is(opcode, "id"))
        read_id(cursor, record->id);
    while (next_own_operand(cursor).start != NULL)
        continue;
    return true;
}

static bool read_operations(const EpdReader *reader, const char *cursor, EpdRecord *record, Error *error)
{
    for (cursor = skip_space(cursor); *cursor != '\0' && *cursor != '#'; cursor = skip_space(cursor)) {
        if (*cursor == ';' || *cursor == ',')
            cursor++;
        else if (!read_operation(reader, next_operand(&cursor), &cursor, record, error))
            return false;
    }
    return true;
}

/* A mistyped field must not pass for an unknown operation: the wrong side might move. */
static bool check_fields(const char *fen, const char *rest, Error *error)
{
    const char *after_fields = rest;
    const Word next = next_operand(&rest);
    int fields = 0;
    int64_t depth;
    Word count;

    while (skip_space(fen) < after_fields && word_next(&fen).length > 0)
        fields++;
    if (fields >= FIELDS_BEFORE_COUNTERS || next.start == NULL || next.start[0] == '#' ||
        word_is(next, "bm") || word_is(next, "am") || word_is(next, "dm") || word_is(next, "id") ||
        (next.length > 1 && is_perft_opcode(next, &depth, &count)))
        return true;
    return FAIL(error, "unexpected '%.*s' in the FEN: after the board come w or b, castling and en passant",
                word_quoted_length(next), next.start);
}

/* The FEN ends at the first semicolon at the latest, even with no space before it. */
static bool read_position(const EpdReader *reader, const char **cursor, Position *position, Error *error)
{
    char head[LONGEST_WRAPPED_FEN];
    const char *rest = head;
    const size_t length = strcspn(*cursor, ";");

    snprintf(head, sizeof head, "%.*s", (int)(length < sizeof head ? length : sizeof head), *cursor);

    Error ignored;
    if (length < sizeof head && fen_parse_unfinished(head, reader->dialect, position, &ignored)) {
        *cursor += length;
        return true;
    }
    if (strchr("\"'[", head[0]) != NULL || strstr(head, "lichess.org/") != NULL)
        return fen_parse_unfinished(*cursor, reader->dialect, position, error) && (*cursor = "", true);
    if (!fen_read_unfinished(&rest, reader->dialect, position, error) || !check_fields(head, rest, error))
        return false;
    *cursor += rest - head;
    return true;
}

static bool read_record(const EpdReader *reader, const char *line, EpdRecord *record, Error *error)
{
    record->line_number = reader->text->line_number;
    record->id[0] = '\0';
    record->has_unread_count = false;
    record->best.count = record->avoid.count = record->mate = record->perft_count = 0;
    return read_position(reader, &line, &record->position, error) &&
           (reader->finish != NULL ? reader->finish : position_finish)(&record->position, error) &&
           read_operations(reader, line, record, error);
}

/* A FEN after a label, or in a column of a table. It must say whose move it is, or that may be another
 * column. */
static bool read_among_columns(const EpdReader *reader, const char *line, EpdRecord *record)
{
    static const char BOARD_LETTERS[] = "pnbrqkPNBRQK12345678/";
    static const char COLUMN_ENDS[] = ",\t|\"";
    char field[LONGEST_WRAPPED_FEN];
    Error ignored;

    for (const char *board = line; *board != '\0'; board++) {
        if (board > line && strchr(" ,\t|\";:", board[-1]) == NULL)
            continue;

        const size_t length = strspn(board, BOARD_LETTERS);
        if (length < 15 || board[length] != ' ' || strspn(board + length + 1, "wb") != 1)
            continue;
        snprintf(field, sizeof field, "%.*s",
                 (int)strcspn(board, board > line && board[-1] == ';' ? ";" : COLUMN_ENDS), board);
        if (board > line && strchr(" :", board[-1]) != NULL && read_record(reader, board, record, &ignored))
            return true;
        return strchr(field, ';') == NULL && read_record(reader, field, record, &ignored) &&
               record->best.count + record->avoid.count + record->perft_count == 0;
    }
    return false;
}

/* How many bytes at the start of the text are fields of a FEN. */
static size_t fen_length(const char *text)
{
    const char *end = text;
    Position position;
    Error ignored;

    return fen_read_unfinished(&end, DIALECT_STANDARD, &position, &ignored) ? (size_t)(end - text) : 0;
}

static bool fen_goes_on(TextReader *text)
{
    TextReader preview = text_reader_preview(text);
    char joined[LONGEST_WRAPPED_FEN];
    Error ignored;
    const bool goes_on = text_reader_next(&preview, &ignored) == READ_OK &&
                         !epd_line_has_board(preview.line) &&
                         snprintf(joined, sizeof joined, "%s %s", text->line, preview.line) > 0 &&
                         fen_length(joined) > strlen(text->line);

    text_reader_close(&preview);
    return goes_on;
}

bool epd_join_wrapped_fen(TextReader *text, Error *error)
{
    while (strchr(text->line, ';') == NULL && fen_goes_on(text)) {
        if (!text_reader_join(text, 1, error))
            return false;
    }
    return true;
}

bool epd_parse_position(const char *text, Dialect dialect, Position *position, Error *error)
{
    if (fen_parse(text, dialect, position, error))
        return true;

    /* Without a semicolon or a known operation, a mistyped field or a move would pass for an unknown one. */
    TextReader nowhere = {0};
    const EpdReader reader = {.text = &nowhere, .dialect = dialect};
    EpdRecord record;
    if ((strchr(text, ';') == NULL && !starts_operation(text + fen_length(text))) ||
        !read_record(&reader, skip_space(text), &record, error))
        return false;
    *position = record.position;
    return true;
}

static bool is_blank_or_comment(const char *line)
{
    return *line == '\0' || *line == '#' || *line == '%' || strncmp(line, "//", 2) == 0 ||
           line[strspn(line, ";, \t")] == '\0';
}

ReadOutcome epd_read(EpdReader *reader, EpdRecord *record, Error *error)
{
    ReadOutcome outcome;

    while ((outcome = text_reader_next(reader->text, error)) == READ_OK) {
        const char *line = skip_space(reader->text->line);

        if (is_blank_or_comment(line))
            continue;
        if (reader->count == 0 && !epd_line_has_board(line)) {
            reader->saw_title = true;
            continue;
        }
        reader->count++;
        if (!epd_join_wrapped_fen(reader->text, error))
            return READ_BAD;
        line = skip_space(reader->text->line);
        if (read_record(reader, line, record, error) || read_among_columns(reader, line, record))
            return READ_OK;
        text_reader_locate(reader->text, reader->text->line_number, error);
        return READ_BAD;
    }
    if (outcome == READ_END && reader->count == 0 && reader->saw_title) {
        reader->saw_title = false;
        error_set(error, "no line of %s holds a position",
                  reader->text->name != NULL ? reader->text->name : "the text");
        return READ_BAD;
    }
    reader->count += outcome == READ_BAD;
    return outcome;
}
