/* A string that grows. A zeroed TextBuffer is empty and ready for use. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "sys/compiler.h"

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    bool failed; /* memory ran out, and something is missing: check once, at the end */
} TextBuffer;

void text_buffer_add(TextBuffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void text_buffer_add_list(TextBuffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void text_buffer_append(TextBuffer *buffer, const char *bytes, size_t count);
void text_buffer_clear(TextBuffer *buffer);
void text_buffer_free(TextBuffer *buffer);

static inline const char *text_buffer_text(const TextBuffer *buffer)
{
    return buffer->length > 0 ? buffer->data : "";
}
