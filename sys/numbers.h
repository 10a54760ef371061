/* Small arithmetic helpers, and strict reading of numbers from text. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamp_int64(int64_t value, int64_t low, int64_t high)
{
    return min_int64(max_int64(value, low), high);
}

/* The whole text must be the number. One that is too large becomes the nearest that fits. */
bool parse_integer(const char *text, int64_t *value);
bool parse_real(const char *text, double *value);
