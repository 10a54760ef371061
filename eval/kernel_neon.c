#include "eval/kernel.h"

#ifdef __aarch64__

#include <arm_neon.h>

/* Every ARM64 processor has NEON. */
#define VECTOR_CODE

typedef uint16_t Units __attribute__((vector_size(16), may_alias));
typedef uint32_t Sums __attribute__((vector_size(16)));

static inline Units clip(Units units)
{
    return (Units)vminq_s16(vmaxq_s16((int16x8_t)units, vdupq_n_s16(0)), vdupq_n_s16(HIDDEN_SCALE));
}

/* Pairs a lane with the one four above it, not with its neighbour; the total is the same. */
static inline Sums multiply_pairs(Units a, Units b)
{
    const int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));

    return (Sums)vmlal_high_s16(low, (int16x8_t)a, (int16x8_t)b);
}

#include "eval/kernel_vector.h"

static bool runs_here(void)
{
    return true;
}

const Kernel KERNEL_NEON = {"NEON", runs_here, update, output};

#endif
