#include "cli/terminal/wrap.h"

#include <string.h>

#include "cli/terminal/canvas.h"

Word wrap_next_line(const char **cursor, int columns)
{
    const char *start = *cursor;
    const char *end = start;
    const char *last_space = NULL;

    for (int used = 0; *end != '\0' && *end != '\n' && (used < columns || used == 0); used++) {
        if (*end == ' ' && end > start && end[-1] != ' ')
            last_space = end;
        end += character_length(end);
    }
    if (*end != '\0' && *end != '\n' && *end != ' ' && last_space != NULL)
        end = last_space;
    *cursor = end + strspn(end, " ");
    *cursor += **cursor == '\n';
    return (Word){start, (int)(end - start)};
}

int wrap_count_lines(const char *text, int columns)
{
    int lines = 0;

    for (; *text != '\0'; lines++)
        wrap_next_line(&text, columns);
    return lines;
}
