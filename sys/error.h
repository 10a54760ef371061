/* How anything in Luft reports a failure: return false and fill in an Error. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sys/compiler.h"

enum { ERROR_CAUSE_SIZE = 512 };

typedef struct {
    int64_t line;   /* of the input, from 1; 0 when it has no lines */
    int64_t column; /* in bytes, from 1; 0 when unknown */
    char cause[ERROR_CAUSE_SIZE];
} Error;

/* Sets the cause and clears the position. Control characters are replaced, since a cause often quotes
 * the input and ends up on a terminal. */
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "context: " before the cause, and keeps the position. */
void error_add_context(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return FAIL(error, ...)`. A macro, so that static analysis sees the result. */
#define FAIL(...) (error_set(__VA_ARGS__), false)

/* Where to say that something was put right or left out, though the work goes on. Zeroed, it is nowhere. */
typedef struct {
    const void *context;
    void (*hear)(const void *context, const Error *warning);
} Warnings;

static inline void warnings_tell(Warnings warnings, const Error *warning)
{
    if (warnings.hear != NULL)
        warnings.hear(warnings.context, warning);
}
