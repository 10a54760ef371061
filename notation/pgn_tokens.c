#include "notation/pgn_tokens.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "notation/pgn_lookahead.h"
#include "sys/numbers.h"
#include "sys/utf8.h"

enum { LARGEST_NUMBER = 100000000, LARGEST_GLYPH = 255, MOST_INNER_BRACES = 8, MOST_LINES_A_TAG = 4 };

/* Longer spellings come before those that they start with. Glyph 0 marks what is only passed over. */
static const struct {
    const char *text;
    Glyph glyph;
} SYMBOLS[] = {
    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},   {"!", 1},    {"?", 2},    {"‼", 3},    {"⁇", 4},
    {"⁉", 5},    {"⁈", 6},    {"□", 7},    {"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+/−", 16},
    {"−/+", 17}, {"+--", 20}, {"+=", 14},  {"=+", 15},  {"+-", 18},  {"-+", 19},  {"+−", 18},  {"−+", 19},
    {"+–", 18},  {"–+", 19},  {"=/∞", 44}, {"=∞", 44},  {"=", 10},   {"∞", 13},   {"~", 13},   {"⩲", 14},
    {"⩱", 15},   {"±", 16},   {"∓", 17},   {"⨀", 22},   {"⊙", 22},   {"○", 26},   {"⟳", 32},   {"↑", 36},
    {"→", 40},   {"⇆", 132},  {"⇄", 132},  {"⨁", 138},  {"⊕", 138},  {"∆", 140},  {"Δ", 140},  {"⌓", 142},
    {"+", 0},    {"#", 0},    {"†", 0},    {"‡", 0},    {",", 0},    {"(=)", 0},  {"(+)", 0},  {"(e.p.)", 0},
    {"(ep)", 0}, {"[#]", 0},
};

/* The length of `prefix` if the text starts with it, or else 0. */
static int match(const char *text, const char *prefix)
{
    int length = 0;

    for (; prefix[length] != '\0'; length++) {
        if (text[length] != prefix[length])
            return 0;
    }
    return length;
}

static bool is_alphanumeric(char letter)
{
    return (letter >= '0' && letter <= '9') || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

/* A hyphen, one of Unicode's dashes, or a minus sign. */
static int match_dash(const char *text)
{
    if (match(text, "\xe2\x80") && (unsigned char)text[2] >= 0x90 && (unsigned char)text[2] <= 0x95)
        return 3;
    return *text == '-' ? 1 : match(text, "−");
}

/* One side's score, in half points. */
static int match_score(const char *text, int *halves)
{
    const int half = match(text, "1/2") + match(text, "½") + match(text, "0.5") + match(text, "0,5");

    *halves = half > 0 ? 1 : *text == '1' ? 2 : 0;
    return half > 0 ? half : *text == '0' || *text == '1';
}

int pgn_match_result(const char *text, PgnResult *result)
{
    int white;
    int black;
    const int first = match_score(text, &white);

    *result = PGN_UNFINISHED;
    if (first == 0)
        return text[0] == '*' && text[1] != '*';
    *result = white == 1 ? PGN_DRAWN : white == 2 ? PGN_WHITE_WINS : PGN_BLACK_WINS;

    const char *cursor = skip_space(text + first);
    const int dash = *cursor == ':' ? 1 : match_dash(cursor);
    if (dash == 0)
        return white == 1 && *text != '0' && !is_alphanumeric(text[first]) ? first : 0;
    cursor = skip_space(cursor + dash);

    const int second = match_score(cursor, &black);
    return second > 0 && white + black == 2 && !is_alphanumeric(cursor[second])
               ? (int)(cursor + second - text)
               : 0;
}

const char *pgn_match_forfeit(const char *text, PgnResult *result)
{
    static const char *const SIGNS[] = {"+--", "--+", "+/-", "-/+", "+:-", "-:+", "+-",
                                        "-+",  "0-0", "0:0", "---", "-/-", "-:-"};

    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (match(text, SIGNS[i]) && *skip_space(text + strlen(SIGNS[i])) == '\0') {
            *result = SIGNS[i][0] == '+'      ? PGN_WHITE_WINS
                      : strchr(SIGNS[i], '+') ? PGN_BLACK_WINS
                                              : PGN_UNFINISHED;
            return SIGNS[i];
        }
    }
    return NULL;
}

static int match_en_passant_mark(const char *text)
{
    if (text[0] != 'e' || (text[1] != '.' && text[1] != 'p'))
        return 0;

    const int length = max_int(max_int(match(text, "e.p."), match(text, "e.p")),
                               max_int(match(text, "ep."), match(text, "ep")));
    return text[length - (length > 0)] == '.' || !is_alphanumeric(text[length]) ? length : 0;
}

static int match_null_move(const char *text)
{
    const int dash = match_dash(text);
    const int length = dash > 0 && match_dash(text + dash) > 0
                           ? dash + match_dash(text + dash)
                           : match(text, "Z0") + match(text, "0000") + match(text, "@@@@");

    return is_alphanumeric(text[length]) ? 0 : length;
}

static int match_symbol(const char *text, Glyph *glyph)
{
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++) {
        if (match(text, SYMBOLS[i].text)) {
            *glyph = SYMBOLS[i].glyph;
            return match(text, SYMBOLS[i].text);
        }
    }
    return 0;
}

/* A letter, digit or figurine, or any other character that means nothing else. */
static int match_letter(const char *text)
{
    Glyph glyph;

    if ((unsigned char)*text < 0x80)
        return is_alphanumeric(*text);
    if (skip_space(text) != text || match_symbol(text, &glyph) || match_dash(text) || match(text, "…"))
        return 0;
    return max_int(utf8_length(text), 1);
}

/* A move runs over the signs inside it, as in e7-e8=Q or e8(Q), and stops before those after it. */
static int match_move(const char *text)
{
    const char *cursor = text;

    while (cursor == text || cursor[0] != 'e' || cursor[1] != '.') {
        const int sign = *cursor == '=' || *cursor == ':' || *cursor == '/' ? 1 : match_dash(cursor);
        const int letter = match_letter(cursor + sign);

        if (letter > 0)
            cursor += sign + letter;
        else if (cursor > text && cursor[sign] == '(' && match_letter(cursor + sign + 1) &&
                 cursor[sign + 1 + match_letter(cursor + sign + 1)] == ')')
            cursor += sign + 2 + match_letter(cursor + sign + 1);
        else
            break;
    }
    return (int)(cursor - text) + (cursor > text && *cursor == ':');
}

static int match_digits(const char *text, int *number)
{
    int length = 0;

    for (*number = 0; text[length] >= '0' && text[length] <= '9'; length++)
        *number = min_int(*number * 10 + text[length] - '0', LARGEST_NUMBER);
    return length;
}

/* As in "12.", "12...", "12. ..." or "12"; or dots alone. */
static int match_move_number(const char *text, PgnToken *token)
{
    const char *end = text + match_digits(text, &token->number);

    token->dots = 0;
    for (const char *dot = skip_space(end); *dot == '.' || match(dot, "…"); dot = skip_space(end)) {
        token->dots = min_int(token->dots + (*dot == '.' ? 1 : 3), LARGEST_NUMBER);
        end = dot + (*dot == '.' ? 1 : match(dot, "…"));
    }
    return token->dots == 0 && (*text == '0' || match_dash(end)) ? 0 : (int)(end - text);
}

/* The next quote that has only space between it and a bracket; NULL if `stop` or the end comes first. An
 * escaped one will do, as in "C:\games\", unless a proper one is the next quote after it. */
static const char *find_closing_quote(const char *text, char stop)
{
    const char *escaped = NULL;

    for (; *text != '\0' && *text != stop; text++) {
        const bool is_escape = *text == '\\' && (text[1] == '"' || text[1] == '\\');

        text += is_escape;
        if (*text != '"')
            continue;

        const bool closes = *skip_space(text + 1) == ']';
        if (!is_escape && (closes || escaped != NULL))
            return closes ? text : escaped;
        if (closes && escaped == NULL)
            escaped = text;
    }
    return escaped;
}

/* Many programs leave quotes and backslashes in a value unescaped. Returns what follows the tag. */
static const char *cut_quoted_value(const char *start, Word *value)
{
    const char *quote = find_closing_quote(start, '\0');

    if (quote == NULL) {
        quote = strrchr(start, '"');
        if (quote == NULL || *skip_space(quote + 1) != '\0')
            return NULL;
        *value = (Word){start, (int)(quote - start)};
        return quote + 1;
    }
    for (const char *later = quote; later != NULL; later = find_closing_quote(later + 1, '['))
        quote = later;
    *value = (Word){start, (int)(quote - start)};
    return skip_space(quote + 1) + 1;
}

/* A value in no quotes, or in the typographic ones that a word processor puts in. */
static const char *cut_bare_value(const char *start, Word *value)
{
    const char *bracket = start + strcspn(start, "[]");
    const int quote = match(start, "“") + match(start, "„") + match(start, "”") + match(start, "'");

    if (*bracket != ']')
        return NULL;
    *value = (Word){start, (int)(bracket - start)};
    if (quote > 0 && value->length >= 2 * quote && bracket[-quote] == *start)
        *value = (Word){start + quote, value->length - 2 * quote};
    return bracket + 1;
}

static int match_tag(const char *text, PgnToken *token)
{
    const char *name = skip_space(text + 1);
    const char *cursor = name;

    while (is_alphanumeric(*cursor) || (cursor > name && *cursor != '\0' && strchr("_-+#=:", *cursor)))
        cursor++;
    if (!isalpha((unsigned char)*name) || cursor - name > PGN_LONGEST_TAG_NAME)
        return 0;
    token->text = (Word){name, (int)(cursor - name)};

    const char *value = skip_space(cursor);
    if (*value == '"')
        cursor = cut_quoted_value(value + 1, &token->value);
    else /* A bare value only in a line of its own: "[Nf3 is better]" among moves is no tag. */
        cursor = value > cursor && token->starts_line ? cut_bare_value(value, &token->value) : NULL;
    return cursor != NULL && (*value == '"' || *skip_space(cursor) == '\0') ? (int)(cursor - text) : 0;
}

static PgnTokenKind refuse(TextReader *text, int64_t line_number, Error *error)
{
    text_reader_locate(text, line_number, error);
    return PGN_TOKEN_BAD;
}

static PgnTokenKind refuse_open_comment(PgnTokens *tokens, TextReader *text, Error *error)
{
    const int64_t line_number = tokens->comment_line;

    tokens->comment_line = 0;
    error_set(error, "the comment that opens with '{' is never closed");
    return refuse(text, line_number, error);
}

/* Without this, a brace left open would swallow games up to the next closing one. A comment that only quotes
 * a tag is closed before any other brace opens. */
static bool starts_a_game(const PgnTokens *tokens, TextReader *text)
{
    PgnToken tag = tokens->token;
    const int length = *tokens->cursor == '[' ? match_tag(tokens->cursor, &tag) : 0;

    if (length == 0 || *skip_space(tokens->cursor + length) != '\0')
        return false;
    return (tag.follows_blank_line && word_is(tag.text, "Event")) ||
           (tag.value.start[-1] == '"' && !pgn_comment_closes(text, ""));
}

/* Up to its closing brace, the end of the line, or a game that was joined on in mid-line. PGN's comments do
 * not nest, so an inner pair of braces counts only where the game could not be read otherwise. */
static size_t comment_length(PgnTokens *tokens, TextReader *text)
{
    const char *end = tokens->cursor;

    for (; *(end += strcspn(end, "{}[")) != '\0'; end++) {
        if (*end == '{')
            tokens->inner_braces = min_int(tokens->inner_braces + 1, MOST_INNER_BRACES);
        else if (*end == '[' ? end > tokens->cursor && match(end, "[Event \"") && strchr(end, '}') == NULL
                             : tokens->inner_braces-- == 0 || !pgn_has_spare_brace(text, end + 1))
            break;
    }
    return (size_t)(end - tokens->cursor);
}

static PgnTokenKind cut_comment(PgnTokens *tokens, TextReader *text, Error *error)
{
    const size_t length = comment_length(tokens, text);
    const bool was_within_limit = tokens->comment_size <= LONGEST_LINE;
    const int64_t first_line = tokens->comment_line;

    tokens->token.text = (Word){tokens->cursor, (int)length};
    tokens->cursor += length;
    tokens->comment_size += length;
    if (*tokens->cursor == '}') {
        tokens->cursor++;
        tokens->comment_line = 0;
    }
    if (tokens->comment_size <= LONGEST_LINE || !was_within_limit)
        return PGN_TOKEN_COMMENT;
    error_set(error, "the comment is longer than the limit of %d MiB", LONGEST_LINE / MEBIBYTE);
    return refuse(text, first_line, error);
}

static PgnTokenKind take(PgnTokens *tokens, int length, PgnTokenKind kind)
{
    tokens->token.text = (Word){tokens->cursor, length};
    tokens->cursor += length;
    return kind;
}

/* A mail program has wrapped the tag if its end is on one of the next lines. Returns how many those are. */
static int count_wrapped_lines(TextReader *text)
{
    TextReader preview = text_reader_preview(text);
    Error ignored;
    int lines = 0;
    bool ends = false;

    while (!ends && ++lines < MOST_LINES_A_TAG && text_reader_next(&preview, &ignored) == READ_OK &&
           strchr("[", *skip_space(preview.line)) == NULL)
        ends = find_closing_quote(preview.line, '\0') != NULL;
    text_reader_close(&preview);
    return ends ? lines : 0;
}

/* Reads a line that starts as a tag does, but is wrapped or lacks its closing quote. */
static bool mend_tag(PgnTokens *tokens, TextReader *text, Error *error)
{
    const int64_t line_number = text->line_number;
    const size_t offset = (size_t)(tokens->cursor - text->line);
    const int wrapped = strchr(tokens->cursor, ']') == NULL ? count_wrapped_lines(text) : 0;
    const char *quote = strchr(tokens->cursor, '"');
    PgnToken *token = &tokens->token;

    if (wrapped > 0) {
        const bool joined = text_reader_join(text, wrapped, error);

        tokens->cursor = text->line + (joined ? offset : strlen(text->line));
        if (!joined || match_tag(tokens->cursor, token) == 0)
            return false;
    } else if (quote != NULL && skip_space(token->text.start + token->text.length) == quote) {
        const char *bracket = strrchr(quote, ']');

        if (bracket != NULL && *skip_space(bracket + 1) != '\0')
            return false;
        token->value =
            (Word){quote + 1, (int)(bracket != NULL ? bracket - quote - 1 : (int)strlen(quote + 1))};
    } else {
        return false;
    }
    tokens->cursor += wrapped > 0 ? (size_t)match_tag(tokens->cursor, token) : strlen(tokens->cursor);
    error_set(error, "the tag %.*s %s; it is read as \"%.*s\"", word_quoted_length(token->text),
              token->text.start, wrapped > 0 ? "runs over several lines" : "has no closing quote",
              word_quoted_length(token->value), token->value.start);
    text_reader_warn(text, line_number, error);
    return true;
}

static PgnTokenKind cut_bracket(PgnTokens *tokens, TextReader *text, Error *error)
{
    tokens->token.text = (Word){tokens->cursor, 0};

    const int length = match_tag(tokens->cursor, &tokens->token);
    tokens->cursor += length;
    if (length > 0 || (tokens->token.starts_line && tokens->token.text.length > 0 &&
                       text->warnings.hear != NULL && mend_tag(tokens, text, error)))
        return PGN_TOKEN_TAG;

    const char *start = tokens->cursor;
    take(tokens, (int)strlen(start), PGN_TOKEN_BAD);
    error_set(error, "'%.*s' is not a tag of the form [Name \"value\"]",
              word_quoted_length(tokens->token.text), start);
    return refuse(text, text->line_number, error);
}

/* Most signs of a forfeit are also castling or a glyph, and are that unless the Result tag agrees. */
static int match_forfeit(const PgnTokens *tokens, TextReader *text, PgnResult *result)
{
    const char *sign = match(tokens->cursor, "--+") ? "--+" : tokens->forfeit;
    const int length = sign != NULL ? match(tokens->cursor, sign) : 0;

    return length > 0 && pgn_game_ends_here(text, tokens->cursor + length) && pgn_match_forfeit(sign, result)
               ? length
               : 0;
}

/* Anything that is nothing else is given as a move, for the reader of moves to refuse by name. */
static PgnTokenKind cut_word(PgnTokens *tokens, TextReader *text)
{
    PgnToken *token = &tokens->token;
    const char *start = tokens->cursor;
    PgnResult result;
    Glyph glyph;
    int length;

    if (isalpha((unsigned char)*start) && *start != 'Z' && !match_en_passant_mark(start)) /* most words */
        return take(tokens, match_move(start), PGN_TOKEN_MOVE);
    if ((length = pgn_match_result(start, &result)) > 0 ||
        (length = match_forfeit(tokens, text, &result)) > 0) {
        token->number = (int)result;
        return take(tokens, length, PGN_TOKEN_RESULT);
    }
    if ((length = match_null_move(start)) > 0)
        return take(tokens, length, PGN_TOKEN_NULL_MOVE);
    if ((length = match_move_number(start, token)) > 0)
        return take(tokens, length, PGN_TOKEN_NUMBER);
    if (*start == '$' && (length = match_digits(start + 1, &token->number)) > 0 &&
        token->number <= LARGEST_GLYPH)
        return take(tokens, length + 1, PGN_TOKEN_GLYPH);
    token->number = 0;
    if ((length = match_en_passant_mark(start)) > 0)
        return take(tokens, length, PGN_TOKEN_GLYPH);
    if (!is_alphanumeric(*start) && (length = match_symbol(start, &glyph)) > 0) {
        token->number = glyph;
        return take(tokens, length, PGN_TOKEN_GLYPH);
    }
    if (*start == '(' || *start == ')')
        return take(tokens, 1, *start == '(' ? PGN_TOKEN_OPEN : PGN_TOKEN_CLOSE);
    length = match_move(start);
    return take(tokens, length > 0 ? length : word_next(&start).length, PGN_TOKEN_MOVE);
}

/* A line of dashes or the like, between games. */
static bool is_rule(const char *line)
{
    const int dash = match_dash(line);
    const size_t width = dash > 0 ? (size_t)dash : *line != '\0' && strchr("=_*~#`", *line) != NULL;
    int count = 0;

    for (const char *first = line; width > 0 && strncmp(line, first, width) == 0; line += width)
        count++;
    return count >= 3 && *skip_space(line) == '\0';
}

/* Forums wrap a game in [pgn] and [/pgn]. */
static const char *skip_wrappers(const char *text)
{
    for (text = skip_space(text); *text == '['; text = skip_space(strchr(text, ']') + 1)) {
        const char *name = text + 1 + (text[1] == '/');

        if (strncasecmp(name, "pgn", 3) != 0 || strchr(name, ']') == NULL ||
            (name[3] != ']' && (name[3] != ' ' || name[4] == '"')))
            break;
    }
    return text;
}

/* Moves the cursor to the next character that counts, on this line or a later one. */
static ReadOutcome find_token(PgnTokens *tokens, TextReader *text, Error *error)
{
    PgnToken *token = &tokens->token;

    token->starts_line = token->follows_blank_line = false;
    while (tokens->cursor == NULL ||
           *(tokens->cursor = (tokens->comment_line > 0 ? skip_space : skip_wrappers)(tokens->cursor)) ==
               '\0') {
        const ReadOutcome outcome = text_reader_next(text, error);

        tokens->cursor = NULL;
        if (outcome != READ_OK)
            return outcome;

        const char *start = skip_space(text->line);
        token->starts_line = true;
        token->follows_blank_line |= *start == '\0';
        if (tokens->comment_line > 0 || (*start != '%' && !is_rule(start)))
            tokens->cursor = start;
    }
    return READ_OK;
}

static PgnTokenKind cut_token(PgnTokens *tokens, TextReader *text, Error *error)
{
    const ReadOutcome outcome = find_token(tokens, text, error);

    if (outcome == READ_BAD) {
        tokens->comment_line = 0;
        return PGN_TOKEN_BAD;
    }
    if (tokens->comment_line > 0)
        return outcome != READ_OK || starts_a_game(tokens, text) ? refuse_open_comment(tokens, text, error)
                                                                 : cut_comment(tokens, text, error);
    if (outcome != READ_OK)
        return PGN_TOKEN_END;
    if (*tokens->cursor == '{') {
        tokens->cursor++;
        tokens->comment_line = text->line_number;
        tokens->comment_size = 0;
        tokens->inner_braces = 0;
        return cut_comment(tokens, text, error);
    }
    if (*tokens->cursor == ';') {
        tokens->cursor++;
        return take(tokens, (int)strlen(tokens->cursor), PGN_TOKEN_COMMENT);
    }
    if (*tokens->cursor == '[' && tokens->cursor[1] != '#')
        return cut_bracket(tokens, text, error);
    if (tokens->token.starts_line && pgn_is_start_line(text, tokens->cursor)) {
        take(tokens, (int)strlen(tokens->cursor), PGN_TOKEN_TAG);
        tokens->token.value = tokens->token.text;
        tokens->token.text = (Word){"FEN", 3};
        return PGN_TOKEN_TAG;
    }
    return cut_word(tokens, text);
}

const PgnToken *pgn_next_token(PgnTokens *tokens, TextReader *text, Error *error)
{
    if (!tokens->held)
        tokens->token.kind = cut_token(tokens, text, error);
    tokens->held = false;
    return &tokens->token;
}
