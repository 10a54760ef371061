/* Training positions in memory, 32 bytes each, turned so that White is always the side to move. */
#pragma once

#include <stddef.h>

#include "eval/threat_inputs.h"
#include "train/games_file.h"

enum { NO_RESULT = WHITE_WON + 1 };

typedef struct {
    Bitboard occupied;
    uint8_t pieces[16]; /* four bits each, in the order of the squares */
    Square kings[COLOR_COUNT];
    int16_t score;
    uint8_t half_points; /* the mover's result: 0, 1, 2 or NO_RESULT */
    uint8_t unused[3];
} Sample;

typedef struct {
    Sample *items;
    size_t count;
    size_t capacity;
} Samples;

Sample sample_of(const Position *position, int16_t score, GameResult result);
Sample sample_without_result(const Position *position, int16_t score);

/* Whether a sample from a file is safe to train on. */
bool sample_is_valid(const Sample *sample);

/* Real positions have under half as many, and a sample with more is trained without the rest. */
enum { MAX_SAMPLE_THREATS = 96, MAX_SAMPLE_FEATURES = 2 * MAX_PIECES_A_SIDE + MAX_SAMPLE_THREATS };

/* The rows of a model are the pieces' for each king bucket, then the bias, and then the threats'. */
static inline size_t bias_row_of(const NetworkShape *shape)
{
    return (size_t)shape->king_buckets * FEATURES_A_BUCKET;
}

typedef struct {
    int men; /* the first indices are theirs */
    int count;
    uint16_t indices[COLOR_COUNT][MAX_SAMPLE_FEATURES]; /* of rows; the mover's perspective first */
} Features;

void sample_features(const Sample *sample, const NetworkShape *shape, Features *features);

/* Both kings' buckets as one number, below the square of MAX_KING_BUCKETS, whichever side is to move. */
static inline int sample_bucket_pair(const Sample *sample, const NetworkShape *shape)
{
    const int mover = perspective_of(shape, WHITE, sample->kings[WHITE]).king_bucket;
    const int waiter = perspective_of(shape, BLACK, sample->kings[BLACK]).king_bucket;

    return mover < waiter ? mover * MAX_KING_BUCKETS + waiter : waiter * MAX_KING_BUCKETS + mover;
}

/* The chance that the network should give the mover. */
float sample_target(const Sample *sample, float result_weight);

/* Where the sample that comes `index`th in a shuffle lies. Each key gives another shuffle, and nothing
 * has to be moved or remembered. */
size_t shuffled_index(size_t index, size_t count, uint64_t key);
