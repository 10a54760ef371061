/* Fits the weights of any game's linear evaluation to its self-play, by logistic regression. */
#pragma once

#include "games/tuning_samples.h"
#include "sys/error.h"
#include "sys/rng.h"

/* What a game provides for `luft tune`. */
typedef struct {
    const WeightGroup *groups; /* in the order of the weights; ends with a NULL name */
    const Weight *built_in;
    double scale;        /* as in chance_of_sum */
    double result_share; /* how much of a sample's target is the result; the rest is the search's estimate */
    int64_t nodes;       /* a decision, unless the user says otherwise */

    /* Plays one whole game with these weights, adds its quiet positions, and calls tuning_samples_end_game.
     */
    bool (*play_game)(const Weight *weights, int64_t nodes, Rng *rng, TuningSamples *samples, Error *error);
} Tunable;

int tuning_weight_count(const Tunable *tunable);
void tuning_guess(const Tunable *tunable, Weight *weights);

/* Replaces the weights with those that fit the samples best. */
bool tuning_fit(const Tunable *tunable, const TuningSamples *samples, Weight *weights, Error *error);

/* The mean cross-entropy over the held-out games; 0 if there are none. */
double tuning_held_out_loss(const Tunable *tunable, const TuningSamples *samples, const Weight *weights);
