/* The inputs of the model of people's moves. Each is on or off, and is seen from the mover's side of the
 * board. A change here needs a new HUMAN_MODEL_VERSION. */
#pragma once

#include "engine/levels/survey.h"
#include "movegen/game_record.h"

enum {
    SIZES = 16,      /* steps in which a difference of scores is told */
    ROUGH_SIZES = 4, /* the same, where it is crossed with something else */
    PLACES = 8,      /* steps in which a move's place in an order is told */
    SAFETIES =
        2 * (PIECE_TYPE_COUNT + 1), /* the least attacker of a square or none, and whether it is defended */
    VICTIMS = PIECE_TYPE_COUNT + 1
};

/* Each group is a range of inputs, of which one or a few are on. */
// clang-format off
#define FEATURE_GROUPS(GROUP)                                                 \
    /* Of the position */                                                     \
    GROUP(PIECE_ON_SQUARE,      PIECE_COUNT * SQUARE_COUNT)                   \
    GROUP(MOVE_NUMBER,          SIZES)                                        \
    GROUP(PIECES_LEFT,          SIZES)                                        \
    GROUP(MATERIAL_LEAD,        21)                                           \
    GROUP(CASTLING_AND_CHECK,   8)                                            \
    GROUP(CHOICE,               SIZES)                                        \
    GROUP(SURVEYED,             2)                                            \
    GROUP(BEST_SCORE,           2 * SIZES)                                    \
    GROUP(SECOND_BEST_GAP,      STAGE_COUNT * SIZES)                          \
    GROUP(THREAT_SIZE,          STAGE_COUNT * SIZES)                          \
    GROUP(LAST_MOVER,           2 * VICTIMS)                                  \
    GROUP(LAST_SQUARE,          SQUARE_COUNT)                                 \
    /* Of a move, as the eye sees it */                                       \
    GROUP(FROM,                 PIECE_TYPE_COUNT * SQUARE_COUNT)              \
    GROUP(TO,                   PIECE_TYPE_COUNT * SQUARE_COUNT)              \
    GROUP(STRIDE,               PIECE_TYPE_COUNT * 3 * 3 * 5)                 \
    GROUP(KIND,                 8)                                            \
    GROUP(VICTIM,               PIECE_TYPE_COUNT * VICTIMS * 2)               \
    GROUP(CHECK,                PIECE_TYPE_COUNT * 4)                         \
    GROUP(EXCHANGE,             2 * 9)                                        \
    GROUP(SAFETY_BEFORE,        PIECE_TYPE_COUNT * SAFETIES)                  \
    GROUP(SAFETY_AFTER,         PIECE_TYPE_COUNT * SAFETIES)                  \
    GROUP(ATTACKS,              PIECE_TYPE_COUNT * PIECE_TYPE_COUNT * 2)      \
    GROUP(DEFENDS,              PIECE_TYPE_COUNT * 2)                         \
    GROUP(LINES_UP,             PIECE_TYPE_COUNT * PIECE_TYPE_COUNT)          \
    GROUP(NEW_TARGETS,          VICTIMS * 3 * 2)                              \
    GROUP(LEFT_HANGING,         VICTIMS * VICTIMS)                            \
    GROUP(MOBILITY,             PIECE_TYPE_COUNT * 9)                         \
    GROUP(NEAR_THEIR_KING,      PIECE_TYPE_COUNT * 8 * 3)                     \
    GROUP(NEAR_OUR_KING,        PIECE_TYPE_COUNT * 8)                         \
    GROUP(KING_PRESSURE,        9)                                            \
    GROUP(FILE_OF_PAWNS,        PIECE_TYPE_COUNT * 4 * 2)                     \
    GROUP(PASSED_PAWN,          8)                                            \
    GROUP(NEAR_LAST_MOVE,       8 * 8)                                        \
    GROUP(ANSWERS_LAST_MOVE,    PIECE_TYPE_COUNT * 8)                         \
    GROUP(MOVED_BEFORE,         2 * PIECE_TYPE_COUNT * 2)                     \
    GROUP(NEAR_OWN_LAST_MOVE,   8 * 4)                                        \
    /* Of a move, as the engine sees it */                                    \
    GROUP(LOSS,                 STAGE_COUNT * (SIZES + 1))                    \
    GROUP(PLACE,                STAGE_COUNT * PLACES)                         \
    GROUP(LOSS_OF_CHANCES,      SIZES)                                        \
    GROUP(SCORE,                2 * SIZES)                                    \
    GROUP(GAIN_ON_PASSING,      2 * 2 * SIZES)                                \
    GROUP(REPLY_VICTIM,         ROUGH_SIZES * VICTIMS * 2)                    \
    GROUP(REPLY_STRIDE,         ROUGH_SIZES * PIECE_TYPE_COUNT * 3 * 3)       \
    GROUP(REPLY_IS_OLD,         ROUGH_SIZES * 8)
// clang-format on

#define FEATURE_RANGE(name, size) FEATURE_##name, LAST_FEATURE_##name = FEATURE_##name + (size)-1,
typedef enum { FEATURE_GROUPS(FEATURE_RANGE) FEATURE_COUNT } FeatureGroup;
#undef FEATURE_RANGE

enum { MOST_FEATURES = 62, REMEMBERED_MOVES = 4 };

typedef struct {
    int count;
    uint16_t on[MOST_FEATURES];
} FeatureList;

/* What a player has before them. */
typedef struct {
    Position position;
    Move recent[REMEMBERED_MOVES]; /* the last one first; NO_MOVE where the record does not reach */
} Outlook;

Outlook outlook_of(const GameRecord *record);

/* Fills in the position's features, and those of each of the survey's moves. */
void features_find(const Outlook *outlook, const Survey *survey, FeatureList *of_position,
                   FeatureList of_moves[]);

/* For features.c and eye.c. */
static inline void features_add(FeatureList *features, FeatureGroup group, int index)
{
    if (features->count < MOST_FEATURES)
        features->on[features->count++] = (uint16_t)((int)group + index);
}
