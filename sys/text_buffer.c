#include "sys/text_buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(TextBuffer *buffer, size_t extra)
{
    const size_t needed = buffer->length + extra + 1;

    if (needed <= buffer->capacity)
        return true;

    char *grown = realloc(buffer->data, 2 * needed);
    if (grown == NULL)
        return false;
    buffer->data = grown;
    buffer->capacity = 2 * needed;
    return true;
}

void text_buffer_add_list(TextBuffer *buffer, const char *format, va_list arguments)
{
    va_list trial;

    va_copy(trial, arguments);
    const int extra = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    if (extra < 0 || !make_room(buffer, (size_t)extra)) {
        buffer->failed = true;
        return;
    }
    vsnprintf(buffer->data + buffer->length, (size_t)extra + 1, format, arguments);
    buffer->length += (size_t)extra;
}

void text_buffer_add(TextBuffer *buffer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_buffer_add_list(buffer, format, arguments);
    va_end(arguments);
}

void text_buffer_append(TextBuffer *buffer, const char *bytes, size_t count)
{
    if (!make_room(buffer, count)) {
        buffer->failed = true;
        return;
    }
    memcpy(buffer->data + buffer->length, bytes, count);
    buffer->length += count;
    buffer->data[buffer->length] = '\0';
}

void text_buffer_clear(TextBuffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
}

void text_buffer_free(TextBuffer *buffer)
{
    free(buffer->data);
    *buffer = (TextBuffer){0};
}
