/* How likely a person of a given rating is to play each move. Whole numbers only, so that every machine
 * agrees.
 *
 * The features of the position and of one move feed two hidden layers, and these give the move's appeal to a
 * weak player and to a strong one. The rating blends the two, and is an input as well. */
#pragma once

#include "engine/levels/features.h"
#include "sys/rng.h"

enum {
    HUMAN_MODEL_VERSION = 1,
    FIRST_LAYER = 128,
    SECOND_LAYER = 32,
    MOST_HABITS = 1 << 14,
    HABIT_PLIES = 24, /* of a game, in which they are learnt */
    WEAK_RATING = 800,
    STRONG_RATING = 2400,
    /* What stands for 1.0 */
    FEATURE_UNIT = 128,
    WEIGHT_UNIT = 512,
    HABIT_UNIT = 16,
    CERTAIN = 1 << 24 /* a chance */
};

typedef enum { TO_WEAK, TO_STRONG, APPEAL_COUNT } AppealTo;

/* An opening move that people play more or less often than its features say. */
typedef struct {
    uint32_t signature;
    int16_t appeal[APPEAL_COUNT];
} Habit;

/* This is the file too. */
typedef struct {
    char magic[8];
    uint64_t version;
    uint64_t checksum; /* of all that follows */
    uint64_t habit_count;
    int8_t features[FEATURE_COUNT][FIRST_LAYER];
    int16_t rating[FIRST_LAYER];
    int16_t second[SECOND_LAYER][FIRST_LAYER];
    int16_t second_bias[SECOND_LAYER];
    int16_t output[APPEAL_COUNT][SECOND_LAYER];
    Habit habits[MOST_HABITS]; /* by signature */
} HumanModel;

#define HUMAN_MODEL_MAGIC "LUFTHUMN"

/* The bytes must be aligned, and outlive the result. NULL if they are no model. */
const HumanModel *human_model_of(const void *bytes, size_t size, Error *error);
uint64_t human_model_checksum(const HumanModel *model);

/* Fills in a chance for each of the survey's moves. A boldness of 100 gives people's own chances, and a lower
 * one favours the likeliest moves. */
void human_model_predict(const HumanModel *model, const Outlook *outlook, const Survey *survey, int rating,
                         int boldness, int chances[]);

/* The habit's index, or -1. */
int habit_find(const Habit *habits, int count, uint32_t signature);

static inline uint32_t habit_signature(const Position *position, Move move)
{
    return (uint32_t)rng_mix(position->key + move);
}
