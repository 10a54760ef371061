#include "notation/file_kind.h"

#include <string.h>

#include "notation/epd.h"
#include "notation/pgn_lookahead.h"
#include "sys/words.h"

static bool starts_like_pgn(const char *line)
{
    const size_t digits = strspn(line, "0123456789");

    return *line == '[' || *line == '{' || (digits > 0 && line[digits] == '.' && !epd_line_has_board(line));
}

FileKind file_kind_of(TextReader *reader)
{
    TextReader preview = text_reader_preview(reader);
    FileKind kind = FILE_OF_GAMES;
    Error ignored;

    while (text_reader_next(&preview, &ignored) == READ_OK) {
        const char *line = skip_space(preview.line);

        if (starts_like_pgn(line))
            break;
        if (strchr("#%;", *line) == NULL && strchr(line, '{') != line + strcspn(line, "{/") &&
            epd_line_has_board(line)) {
            kind = pgn_is_start_line(&preview, line) ? FILE_OF_GAMES : FILE_OF_POSITIONS;
            break;
        }
    }
    text_reader_close(&preview);
    return kind;
}
