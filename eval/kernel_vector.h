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
    HALF_TILE = TILE / 2,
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

typedef int16_t SignedUnits __attribute__((vector_size(sizeof(Units))));

VECTOR_CODE static inline Units high_bytes(Units words)
{
    return (Units)((SignedUnits)words >> 8);
}

/* A tile is some units of a block's first half, in `low`, and those that share their threat weights' words,
 * in `high`. The words are summed whole; taking out the sum of their high bytes leaves that of the low ones.
 */
VECTOR_CODE static inline void add_threat_rows(Units *low, Units *high, const RowChanges *rows, size_t at)
{
    for (size_t i = 0; i < HALF_TILE; i++)
        low[i] += high[i] << 8;
    for (const ThreatRowPair *pair = rows->threats; pair < rows->threats + rows->threat_count; pair++) {
        for (size_t i = 0; i < HALF_TILE; i++) {
            const Units added = load(pair->added, at, i);
            const Units removed = load(pair->removed, at, i);

            low[i] += added - removed;
            high[i] += high_bytes(added) - high_bytes(removed);
        }
    }
    for (size_t i = 0; i < HALF_TILE; i++)
        low[i] -= high[i] << 8;
}

VECTOR_CODE static void update(int16_t *out, const int16_t *in, const RowChanges *rows, size_t width,
                               size_t threat_width)
{
    for (size_t word = 0; word < width / 2; word += TILE_LANES / 2) {
        const size_t at = word + word / HALF_STEP * HALF_STEP;
        Units low[HALF_TILE];
        Units high[HALF_TILE];

        for (size_t i = 0; i < HALF_TILE; i++) {
            low[i] = load(in, at, i);
            high[i] = load(in, at + HALF_STEP, i);
        }
        for (const PieceRowPair *pair = rows->pieces; pair < rows->pieces + rows->piece_count; pair++) {
            for (size_t i = 0; i < HALF_TILE; i++) {
                low[i] += load(pair->added, at, i) - load(pair->removed, at, i);
                high[i] += load(pair->added, at + HALF_STEP, i) - load(pair->removed, at + HALF_STEP, i);
            }
        }
        if (at < threat_width)
            add_threat_rows(low, high, rows, word);
        for (size_t i = 0; i < HALF_TILE; i++) {
            store(out, at, i, low[i]);
            store(out, at + HALF_STEP, i, high[i]);
        }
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
