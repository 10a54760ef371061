/* The few extensions to C11 that Luft uses. GCC and Clang both have them. */
#pragma once

/* For a function that takes constant arguments and must be compiled once for each value. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define FALL_THROUGH __attribute__((fallthrough))

/* An enum stored in one byte, so that boards stay small and keep their exact types. */
#define SMALL_ENUM __attribute__((packed))

enum { CACHE_LINE = 64 };
#define CACHE_ALIGNED __attribute__((aligned(CACHE_LINE)))

#ifdef __MINGW32__
#define PRINTF_LIKE(format_index, first) __attribute__((format(gnu_printf, format_index, first)))
#else
#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
