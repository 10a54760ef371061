/* The network's shape and weights, and its file. docs/network.md describes both. */
#pragma once

#include <stddef.h>

#include "movegen/types.h"
#include "sys/error.h"

enum {
    FEATURES_A_BUCKET = PIECE_COUNT * SQUARE_COUNT,
    THREAT_KINDS = 16, /* eval/threat_inputs.h names them */
    THREAT_INPUTS = THREAT_KINDS * PIECE_COUNT * SQUARE_COUNT,
    THREAT_INPUTS_OF_VERSION_2 = 10 * PIECE_COUNT * SQUARE_COUNT, /* the first of today's */
    BLANK_THREAT_ROWS = 4 * SQUARE_COUNT,                         /* one for every way to turn an input */
    MAX_KING_BUCKETS = 32,
    OUTPUT_BUCKETS = 8,
    WIDTH_STEP = 128, /* every kernel's loops take this many units at once, or a part of it */
    MAX_WIDTH = 2048,
    HIDDEN_SCALE = 255, /* the integer that stands for 1.0 in the hidden layer */
    OUTPUT_SCALE = 64,  /* and in the output weights */
    LARGEST_OUTPUT_WEIGHT = INT16_MAX / HIDDEN_SCALE,
    CENTIPAWNS_A_LOGIT = 160
};

typedef struct {
    uint16_t width;
    uint16_t threat_width; /* the first units, which have threat inputs too; 0 in version 1 */
    uint32_t king_buckets;
    uint8_t bucket_of_king[MAX_KING_BUCKETS]; /* by rank, then file a to d */
} NetworkShape;

/* Threat weights have eight bits. Each block of WIDTH_STEP units is folded in half: the low byte is a unit's
 * weight plus the bias, and the high byte the signed weight of the unit HALF_STEP further on. */
typedef int16_t ThreatWeights;

enum { HALF_STEP = WIDTH_STEP / 2, THREAT_WEIGHT_BIAS = 128, LARGEST_THREAT_WEIGHT = 127 };

typedef struct {
    NetworkShape shape;
    int16_t *feature_weights; /* [king_buckets * FEATURES_A_BUCKET][width] */
    int16_t *hidden_biases;   /* [width] */
    int16_t *output_weights;  /* [OUTPUT_BUCKETS][2 * width], the mover's half first */
    int32_t *output_biases;   /* [OUTPUT_BUCKETS] */
    ThreatWeights
        *threat_weights; /* [THREAT_INPUTS][threat_width / 2]; the blank rows follow, but not in the file */
    void *image;         /* the file's bytes, which the weights point into */
    size_t image_size;
} Network;

/* All weights zero. */
bool network_create(Network *network, const NetworkShape *shape, Error *error);
void network_free(Network *network);

bool network_parse(Network *network, const void *bytes, size_t size, Error *error);
bool network_load(Network *network, const char *path, Error *error); /* NULL for the built-in one */
bool network_save(Network *network, const char *path, Error *error);

/* The built-in network, which all engines in the process share. It is loaded when it is first asked for. */
const Network *network_shared(Error *error);

bool network_shape_check(const NetworkShape *shape, Error *error);

/* Of a network that was loaded or saved. Its first eight hex digits are the network's name. */
uint64_t network_checksum(const Network *network);

/* How one side sees the board: from its own back rank, mirrored to put its king on files a to d. */
typedef struct {
    Color color;
    uint8_t square_flip;
    uint16_t king_bucket; /* all in one word, which stays in a register */
} Perspective;

static inline Perspective perspective_of(const NetworkShape *shape, Color color, Square king)
{
    const int flip = (color == WHITE ? 0 : 56) | (square_file(king) >= FILE_E ? 7 : 0);
    const Square seen = (Square)(king ^ flip);

    return (Perspective){color, (uint8_t)flip,
                         shape->bucket_of_king[square_rank(seen) * 4 + square_file(seen)]};
}

static inline int feature_index(Perspective perspective, Piece piece, Square square)
{
    return perspective.king_bucket * FEATURES_A_BUCKET + (piece ^ perspective.color) * SQUARE_COUNT +
           (square ^ perspective.square_flip);
}

static inline const int16_t *network_row(const Network *network, int feature)
{
    return network->feature_weights + (size_t)feature * network->shape.width;
}

static inline ThreatWeights *network_threat_row(const Network *network, unsigned input)
{
    return network->threat_weights + (size_t)input * (network->shape.threat_width / 2);
}

static inline int threat_weight(const ThreatWeights *row, size_t unit)
{
    const ThreatWeights both = row[unit / WIDTH_STEP * HALF_STEP + unit % HALF_STEP];

    return unit % WIDTH_STEP < HALF_STEP ? (both & UINT8_MAX) - THREAT_WEIGHT_BIAS : both >> 8;
}

/* From one weight a unit, each within LARGEST_THREAT_WEIGHT. */
void network_set_threat_row(const Network *network, unsigned input, const int16_t *weights);

static inline int output_bucket(int piece_count)
{
    return (piece_count - 1) / 4;
}
