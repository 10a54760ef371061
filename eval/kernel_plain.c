/* The definition of what every kernel computes. */
#include "eval/kernel.h"

static bool runs_here(void)
{
    return true;
}

static void add_remove(int16_t *out, const int16_t *in, const int16_t *added, const int16_t *removed,
                       size_t width)
{
    for (size_t i = 0; i < width; i++)
        out[i] = (int16_t)(in[i] + added[i] - removed[i]);
}

static void add_remove_two(int16_t *out, const int16_t *in, const int16_t *added, const int16_t *removed,
                           const int16_t *also_removed, size_t width)
{
    for (size_t i = 0; i < width; i++)
        out[i] = (int16_t)(in[i] + added[i] - removed[i] - also_removed[i]);
}

static void add_rows(int16_t *out, const RowList *list, int sign, size_t width)
{
    for (int row = 0; row < list->count; row++) {
        for (size_t i = 0; i < width; i++)
            out[i] = (int16_t)(out[i] + sign * list->rows[row][i]);
    }
}

static void add_remove_many(int16_t *out, const int16_t *in, const RowList *added, const RowList *removed,
                            size_t width)
{
    for (size_t i = 0; i < width; i++)
        out[i] = in[i];
    add_rows(out, added, 1, width);
    add_rows(out, removed, -1, width);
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

const Kernel KERNEL_PLAIN = {"plain C", runs_here, add_remove, add_remove_two, add_remove_many, output};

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
