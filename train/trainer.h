/* Learning from one batch at a time with AdamW, on several threads. */
#pragma once

#include "train/gradient.h"

typedef struct {
    int batch_size;
    int threads;
    float result_weight; /* the game result's share of each target; the score has the rest */
    float weight_decay;
    uint64_t seed;
} TrainerSettings;

typedef struct TrainerThread TrainerThread;

typedef struct {
    TrainerSettings settings;
    Model *model;
    const Samples *samples;
    Rounded *rounded;
    TrainerThread *threads;
    /* Output weights are rounded so coarsely that many never settle, but flip between two values to the very
     * end. Set this some time before then, and the other weights make up for wherever they stand. */
    bool holds_outputs;
    float rate; /* of the batch being learnt */
    float step; /* that rate, corrected for how little the running means have seen */
} Trainer;

/* The trainer must not move afterwards. Free it after a failure too. */
bool trainer_create(Trainer *trainer, Model *model, const Samples *samples, const TrainerSettings *settings,
                    Error *error);
void trainer_free(Trainer *trainer);

/* Returns the batch's mean loss. Which samples it takes depends only on the seed and the model's steps. */
double trainer_learn_batch(Trainer *trainer, float rate);

double trainer_loss_on(const Trainer *trainer, const Samples *samples);
