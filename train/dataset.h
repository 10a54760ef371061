/* All the training data in memory, from files of either kind. */
#pragma once

#include "train/samples.h"

/* Whole games are held out, since positions from one game are too alike to test each other. */
typedef struct {
    Samples training;
    Samples held_out;
    int64_t games;
} Dataset;

bool dataset_load(Dataset *dataset, const char *const paths[], int path_count, Error *error);
void dataset_free(Dataset *dataset);
