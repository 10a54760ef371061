#include "sys/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void replace_control_characters(char *text)
{
    for (; *text != '\0'; text++) {
        if ((unsigned char)*text < ' ' || *text == '\x7f')
            *text = '?';
    }
}

void error_set(Error *error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    replace_control_characters(error->cause);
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
