#include "eval/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define VECTOR_CODE __attribute__((target("avx512bw")))

typedef uint16_t Units __attribute__((vector_size(64), may_alias));
typedef uint32_t Sums __attribute__((vector_size(64)));

VECTOR_CODE static inline Units clip(Units units)
{
    return (Units)_mm512_min_epi16(_mm512_max_epi16((__m512i)units, _mm512_setzero_si512()),
                                   _mm512_set1_epi16(HIDDEN_SCALE));
}

VECTOR_CODE static inline Sums multiply_pairs(Units a, Units b)
{
    return (Sums)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

#include "eval/kernel_vector.h"

static bool runs_here(void)
{
    return __builtin_cpu_supports("avx512bw");
}

const Kernel KERNEL_AVX512 = {"AVX-512", runs_here, update, output};

#endif
