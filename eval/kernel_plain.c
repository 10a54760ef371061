/* The definition of what every kernel computes. */
#include "eval/kernel.h"

static bool runs_here(void)
{
    return true;
}

static void update(int16_t *out, const int16_t *in, const RowChanges *rows, size_t width, size_t threat_width)
{
    for (size_t i = 0; i < width; i++)
        out[i] = in[i];
    for (const PieceRowPair *pair = rows->pieces; pair < rows->pieces + rows->piece_count; pair++) {
        for (size_t i = 0; i < width; i++)
            out[i] = (int16_t)(out[i] + pair->added[i] - pair->removed[i]);
    }
    for (const ThreatRowPair *pair = rows->threats; pair < rows->threats + rows->threat_count; pair++) {
        for (size_t i = 0; i < threat_width; i++)
            out[i] = (int16_t)(out[i] + threat_weight(pair->added, i) - threat_weight(pair->removed, i));
    }
}

static uint32_t half_output(const int16_t *units, const int16_t *weights, size_t width)
{
    uint32_t sum = 0;

    for (size_t i = 0; i < width; i++) {
        const int16_t clipped = units[i] < 0 ? 0 : units[i] > HIDDEN_SCALE ? HIDDEN_SCALE : units[i];

        sum += (uint32_t)((int16_t)(clipped * weights[i]) * clipped);
    }
    return sum;
}

static int32_t output(const int16_t *mover, const int16_t *waiter, const int16_t *weights, size_t width)
{
    return (int32_t)(half_output(mover, weights, width) + half_output(waiter, weights + width, width));
}

const Kernel KERNEL_PLAIN = {"plain C", runs_here, update, output};

const Kernel *const KERNELS[] = {
    &KERNEL_PLAIN,
#ifdef __x86_64__
    &KERNEL_SSE2,  &KERNEL_AVX2, &KERNEL_AVX512,
#elif defined(__aarch64__)
    &KERNEL_NEON,
#endif
    NULL,
};

const char *kernel_name(void)
{
    return KERNEL.name;
}
