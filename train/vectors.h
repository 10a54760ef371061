/* The widest integer vectors that this build may use. All give the same results. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "sys/numbers.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#if defined(__AVX512BW__)
enum { VECTOR_BYTES = 64 };
#elif defined(__AVX2__)
enum { VECTOR_BYTES = 32 };
#else
enum { VECTOR_BYTES = 16 };
#endif

typedef int16_t Units __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t Pairs __attribute__((vector_size(VECTOR_BYTES), may_alias));

enum { FIXED_ONE = 1 << 15 };

/* Each number times its share of FIXED_ONE, rounded to the nearest. */
static inline Units times_fixed(Units numbers, Units shares)
{
#if defined(__AVX512BW__)
    return (Units)_mm512_mulhrs_epi16((__m512i)numbers, (__m512i)shares);
#elif defined(__AVX2__)
    return (Units)_mm256_mulhrs_epi16((__m256i)numbers, (__m256i)shares);
#else
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
        numbers[i] = (int16_t)((numbers[i] * shares[i] + FIXED_ONE / 2) >> 15);
    return numbers;
#endif
}

static inline Units add_saturating(Units a, Units b)
{
#if defined(__AVX512BW__)
    return (Units)_mm512_adds_epi16((__m512i)a, (__m512i)b);
#elif defined(__AVX2__)
    return (Units)_mm256_adds_epi16((__m256i)a, (__m256i)b);
#else
    for (size_t i = 0; i < sizeof a / sizeof a[0]; i++)
        a[i] = (int16_t)clamp_int(a[i] + b[i], INT16_MIN, INT16_MAX);
    return a;
#endif
}

/* The even and the odd units, in 32 bits: shifts are faster than any widening that keeps the order. */
static inline Pairs even_units(Units units)
{
    typedef uint32_t Unsigned __attribute__((vector_size(VECTOR_BYTES)));

    return (Pairs)((Unsigned)units << 16) >> 16;
}

static inline Pairs odd_units(Units units)
{
    return (Pairs)units >> 16;
}
