#include "notation/pgn_lookahead.h"

#include <string.h>

#include "notation/epd.h"
#include "notation/san.h"

/* NULL at the end of what can be seen. */
static const char *next_line(TextReader *preview)
{
    Error ignored;

    return text_reader_next(preview, &ignored) == READ_OK ? skip_space(preview->line) : NULL;
}

bool pgn_comment_closes(TextReader *text, const char *rest)
{
    TextReader preview = text_reader_preview(text);

    while (rest != NULL && strpbrk(rest, "{}") == NULL)
        rest = next_line(&preview);

    const bool closes = rest != NULL && *strpbrk(rest, "{}") == '}';
    text_reader_close(&preview);
    return closes;
}

bool pgn_has_spare_brace(TextReader *text, const char *rest)
{
    TextReader preview = text_reader_preview(text);
    int depth = 0;

    while (rest != NULL && depth >= 0) {
        for (; *rest != '\0' && depth >= 0 && (depth > 0 || *rest != ';'); rest++)
            depth += (*rest == '{') - (*rest == '}');
        rest = next_line(&preview);
        if (rest != NULL && depth == 0 && *rest == '%')
            rest = "";
        if (rest != NULL && rest[0] == '[' && rest[1] != '%')
            break;
    }
    text_reader_close(&preview);
    return depth < 0;
}

bool pgn_game_ends_here(TextReader *text, const char *rest)
{
    TextReader preview = text_reader_preview(text);
    bool in_comment = false;

    while (rest != NULL && (in_comment || strchr("{;", *(rest = skip_space(rest))) != NULL)) {
        if (*rest == '\0' || (*rest == ';' && !in_comment))
            rest = next_line(&preview);
        else
            in_comment = *rest++ != '}';
    }

    const bool ends = rest == NULL || *rest == '[' || strncmp(rest, "----", 4) == 0;
    text_reader_close(&preview);
    return ends;
}

static bool starts_with_move(const char *line)
{
    const char *move = skip_space(line + strspn(line, "0123456789. "));
    MoveSketch sketch;

    return !epd_line_has_board(line) && (*move == '{' || san_sketch(word_next(&move), &sketch));
}

bool pgn_is_start_line(TextReader *text, const char *line)
{
    Position position;
    Error ignored;

    if (strchr(line, '/') == NULL || !fen_parse_unfinished(line, DIALECT_STANDARD, &position, &ignored))
        return false;

    TextReader preview = text_reader_preview(text);
    do
        line = next_line(&preview);
    while (line != NULL && *line == '\0');

    const bool follow = line != NULL && starts_with_move(line);
    text_reader_close(&preview);
    return follow;
}
