/* Positions from self-play, each kept as its terms and as what it turned out to be worth. */
#pragma once

#include <stdbool.h>

#include "games/weights.h"

typedef struct {
    int16_t term;
    int16_t count;
} TermCount;

typedef struct {
    size_t first_term;
    int term_count;
    bool held_out; /* never fitted, so that it can judge the fit; one game in ten is */
    float estimate;
    float result;
} TuningSample;

/* Zero it to begin. When memory runs out it takes no more, and says so in `overflowed`. */
typedef struct {
    TuningSample *items;
    size_t count;
    size_t capacity;
    TermCount *terms;
    size_t term_count;
    size_t term_capacity;
    size_t game_start; /* the first item of the game in progress */
    int games;
    bool overflowed;
} TuningSamples;

/* `counts` are a Tally's. `estimate` is what the search expected here, and `result` how the game ended:
 * both from 0 to 1, for the side that a positive sum favours. */
void tuning_samples_add(TuningSamples *samples, const int *counts, int weight_count, double estimate);
void tuning_samples_end_game(TuningSamples *samples, double result);

void tuning_samples_free(TuningSamples *samples);
