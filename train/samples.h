/* Training positions in memory, 32 bytes each, turned so that White is always the side to move. */
#pragma once

#include <stddef.h>

#include "eval/network.h"
#include "train/games_file.h"

typedef struct {
    Bitboard occupied;
    uint8_t pieces[16]; /* four bits each, in the order of the squares */
    Square kings[COLOR_COUNT];
    int16_t score;
    uint8_t half_points; /* the mover's result: 0, 1 or 2 */
} Sample;

typedef struct {
    Sample *items;
    size_t count;
    size_t capacity;
} Samples;

/* Whole games are held out, since positions from one game are too alike to test each other. */
typedef struct {
    Samples training;
    Samples held_out;
    int64_t games;
} Dataset;

bool dataset_load(Dataset *dataset, char *const paths[], int path_count, Error *error);
void dataset_free(Dataset *dataset);

Sample sample_of(const Position *position, int16_t score, GameResult result);

typedef struct {
    int count;
    uint16_t indices[COLOR_COUNT][2 * MAX_PIECES_A_SIDE]; /* the mover's perspective first */
} Features;

void sample_features(const Sample *sample, const NetworkShape *shape, Features *features);

/* The chance that the network should give the mover. */
float sample_target(const Sample *sample, float result_weight);

/* Where the sample that comes `index`th in a shuffle lies. Each key gives another shuffle, and nothing
 * has to be moved or remembered. */
size_t shuffled_index(size_t index, size_t count, uint64_t key);
