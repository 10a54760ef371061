/* A linear evaluation: the sum of each term's count times its weight. One function serves both play and
 * tuning, by adding its terms to a Tally. */
#pragma once

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#include "sys/compiler.h"

enum { MAX_WEIGHTS = 512 };

typedef int16_t Weight;

/* Neighbouring weights of one kind, such as a bonus for each rank. */
typedef struct {
    const char *name;
    int count;
    Weight guess; /* where tuning starts from scratch, and what a term that is seldom seen stays near */
} WeightGroup;

typedef struct {
    const Weight *weights;
    int *counts; /* one for each weight, zeroed by the caller; NULL in play */
    int sum;
} Tally;

ALWAYS_INLINE void tally_add(Tally *tally, int term, int count)
{
    tally->sum += tally->weights[term] * count;
    if (tally->counts != NULL)
        tally->counts[term] += count;
}

/* The expected result, from 0 to 1. A sum of `scale` stands for odds of e to 1. */
static inline double chance_of_sum(double sum, double scale)
{
    return 1 / (1 + exp(-sum / scale));
}
