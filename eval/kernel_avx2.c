#include "eval/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define VECTOR_CODE __attribute__((target("avx2")))

typedef uint16_t Units __attribute__((vector_size(32), may_alias));
typedef uint32_t Sums __attribute__((vector_size(32)));

VECTOR_CODE static inline Units clip(Units units)
{
    return (Units)_mm256_min_epi16(_mm256_max_epi16((__m256i)units, _mm256_setzero_si256()),
                                   _mm256_set1_epi16(HIDDEN_SCALE));
}

VECTOR_CODE static inline Sums multiply_pairs(Units a, Units b)
{
    return (Sums)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

#include "eval/kernel_vector.h"

static bool runs_here(void)
{
    return __builtin_cpu_supports("avx2");
}

const Kernel KERNEL_AVX2 = {"AVX2", runs_here, update, output};

#endif
