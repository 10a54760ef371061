/* Seeded random numbers (SplitMix64): the same sequence on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* Spreads every input bit over the whole result; also a good hash of one word. */
static inline uint64_t rng_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline Rng rng_seeded(uint64_t seed)
{
    return (Rng){rng_mix(seed)};
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return rng_mix(rng->state);
}

/* From 0 to bound - 1. */
static inline int rng_below(Rng *rng, int bound)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double rng_unit(Rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

/* A seed that differs from call to call and from run to run. */
uint64_t rng_fresh_seed(void);
