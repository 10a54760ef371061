/* Splitting text at white space, without copying or changing it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Print one with "%.*s". Its length is 0 at the end of the text. */
typedef struct {
    const char *start;
    int length;
} Word;

/* White space includes the non-breaking space and the byte order mark. */
const char *skip_space(const char *text);
Word word_next(const char **cursor);

/* Without regard to case. */
bool word_is(Word word, const char *text);

/* A number that is too large becomes the nearest that fits. */
bool word_to_integer(Word word, int64_t *value);

/* As much of a word as belongs in an error message. */
static inline int word_quoted_length(Word word)
{
    return word.length < 40 ? word.length : 40;
}
