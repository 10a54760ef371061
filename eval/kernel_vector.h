/* The body that the vector kernels share. The including file first defines:
 *
 *   VECTOR_CODE                 the attribute that allows its instructions
 *   Units, Sums                 vectors of uint16_t and of uint32_t, of one size
 *   clip(units)                 each, taken as signed, limited to 0 .. HIDDEN_SCALE
 *   multiply_pairs(a, b)        signed products, with neighbours added into 32 bits
 */
#pragma once

#include "eval/kernel.h"

/* A tile is as many vectors as stay in registers while rows are added to them. */
enum {
    LANES = sizeof(Units) / sizeof(int16_t),
    TILE = WIDTH_STEP / LANES < 8 ? WIDTH_STEP / LANES : 8,
    TILE_LANES = TILE * LANES
};

VECTOR_CODE static inline Units load(const int16_t *values, size_t start, size_t vector)
{
    return ((const Units *)(values + start))[vector];
}

VECTOR_CODE static inline void store(int16_t *values, size_t start, size_t vector, Units units)
{
    ((Units *)(values + start))[vector] = units;
}

VECTOR_CODE static void add_remove(int16_t *out, const int16_t *in, const int16_t *added,
                                   const int16_t *removed, size_t width)
{
    for (size_t at = 0; at < width; at += TILE_LANES) {
        for (size_t i = 0; i < TILE; i++)
            store(out, at, i, load(in, at, i) + load(added, at, i) - load(removed, at, i));
    }
}

VECTOR_CODE static void add_remove_two(int16_t *out, const int16_t *in, const int16_t *added,
                                       const int16_t *removed, const int16_t *also_removed, size_t width)
{
    for (size_t at = 0; at < width; at += TILE_LANES) {
        for (size_t i = 0; i < TILE; i++)
            store(out, at, i,
                  load(in, at, i) + load(added, at, i) - load(removed, at, i) - load(also_removed, at, i));
    }
}

VECTOR_CODE static void add_remove_many(int16_t *out, const int16_t *in, const RowList *added,
                                        const RowList *removed, size_t width)
{
    for (size_t at = 0; at < width; at += TILE_LANES) {
        Units tile[TILE];

        for (size_t i = 0; i < TILE; i++)
            tile[i] = load(in, at, i);
        for (int row = 0; row < added->count; row++) {
            for (size_t i = 0; i < TILE; i++)
                tile[i] += load(added->rows[row], at, i);
        }
        for (int row = 0; row < removed->count; row++) {
            for (size_t i = 0; i < TILE; i++)
                tile[i] -= load(removed->rows[row], at, i);
        }
        for (size_t i = 0; i < TILE; i++)
            store(out, at, i, tile[i]);
    }
}

/* A unit's square needs 17 signed bits, but a unit times its weight fits in 16: so multiply by the weight
 * first, and let the second multiplication widen. */
VECTOR_CODE static inline Sums weighted_squares(Units units, Units weights)
{
    const Units clipped = clip(units);

    return multiply_pairs(clipped * weights, clipped);
}

VECTOR_CODE static int32_t output(const int16_t *mover, const int16_t *waiter, const int16_t *weights,
                                  size_t width)
{
    Sums sums = {0};
    uint32_t total = 0;

    for (size_t at = 0; at < width; at += TILE_LANES) {
        for (size_t i = 0; i < TILE; i++)
            sums += weighted_squares(load(mover, at, i), load(weights, at, i)) +
                    weighted_squares(load(waiter, at, i), load(weights + width, at, i));
    }
    for (size_t i = 0; i < LANES / 2; i++)
        total += sums[i];
    return (int32_t)total;
}
