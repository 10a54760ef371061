#include "eval/kernel.h"

#ifdef __x86_64__

#include <emmintrin.h>

/* Every x86-64 processor has SSE2. */
#define VECTOR_CODE

typedef uint16_t Units __attribute__((vector_size(16), may_alias));
typedef uint32_t Sums __attribute__((vector_size(16)));

static inline Units clip(Units units)
{
    return (Units)_mm_min_epi16(_mm_max_epi16((__m128i)units, _mm_setzero_si128()),
                                _mm_set1_epi16(HIDDEN_SCALE));
}

static inline Sums multiply_pairs(Units a, Units b)
{
    return (Sums)_mm_madd_epi16((__m128i)a, (__m128i)b);
}

#include "eval/kernel_vector.h"

static bool runs_here(void)
{
    return true;
}

const Kernel KERNEL_SSE2 = {"SSE2", runs_here, update, output};

#endif
