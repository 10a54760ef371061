#include "sys/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int space_length(const char *text)
{
    if (*text == ' ' || (*text >= '\t' && *text <= '\r'))
        return 1;
    if (text[0] == '\xc2' && text[1] == '\xa0')
        return 2;
    return text[0] == '\xef' && text[1] == '\xbb' && text[2] == '\xbf' ? 3 : 0;
}

const char *skip_space(const char *text)
{
    while (space_length(text) > 0)
        text += space_length(text);
    return text;
}

Word word_next(const char **cursor)
{
    const char *start = skip_space(*cursor);
    const char *end = start;

    while (*end != '\0' && space_length(end) == 0)
        end++;
    *cursor = end;
    return (Word){start, (int)(end - start)};
}

bool word_is(Word word, const char *text)
{
    return strlen(text) == (size_t)word.length && strncasecmp(word.start, text, (size_t)word.length) == 0;
}

bool word_to_integer(Word word, int64_t *value)
{
    char *end;
    const long long parsed = strtoll(word.start, &end, 10);

    if (word.length == 0 || end != word.start + word.length)
        return false;
    *value = parsed;
    return true;
}
