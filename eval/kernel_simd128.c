#include "eval/kernel.h"

#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#define VECTOR_CODE

typedef uint16_t Units __attribute__((vector_size(16), may_alias));
typedef uint32_t Sums __attribute__((vector_size(16)));

static inline Units clip(Units units)
{
    return (Units)wasm_i16x8_min(wasm_i16x8_max((v128_t)units, wasm_i16x8_splat(0)),
                                 wasm_i16x8_splat(HIDDEN_SCALE));
}

static inline Sums multiply_pairs(Units a, Units b)
{
    return (Sums)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
}

#include "eval/kernel_vector.h"

static bool runs_here(void)
{
    return true;
}

const Kernel KERNEL_SIMD128 = {"SIMD128", runs_here, update, output};

#endif
