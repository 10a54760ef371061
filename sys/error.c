#include "sys/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "sys/characters.h"

/* Quoted input may also be cut in the middle of a character. */
static void replace_unsafe_bytes(char *text)
{
    while (*text != '\0') {
        if (utf8_length(text) == 0 || utf8_control_length(text) > 0)
            *text = '?';
        text += utf8_length(text);
    }
}

void error_set(Error *error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    replace_unsafe_bytes(error->cause);
    error->line = 0;
    error->column = 0;
}

void error_add_context(Error *error, const char *format, ...)
{
    const Error inner = *error;
    char context[ERROR_CAUSE_SIZE / 2];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", context, inner.cause);
    error->line = inner.line;
    error->column = inner.column;
}
