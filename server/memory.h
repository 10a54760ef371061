/* A server that is out of memory stops: all that it has acknowledged is on disk. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

static inline void *or_abort(void *allocated)
{
    if (allocated == NULL) {
        fputs("luft-server: out of memory\n", stderr);
        abort();
    }
    return allocated;
}

#define NEW(Type) ((Type *)or_abort(calloc(1, sizeof(Type))))

/* Into an array. NULL counts as empty. */
#define COPY_TEXT(array, text) copy_text(array, sizeof(array), text)

static inline void copy_text(char *copy, size_t size, const char *text)
{
    size_t length = 0;

    for (; text != NULL && text[length] != '\0' && length + 1 < size; length++)
        copy[length] = text[length];
    copy[length] = '\0';
}
