/* Training games on disk: a start, then four bytes a position. docs/network.md gives the format. */
#pragma once

#include "movegen/position.h"
#include "train/record_file.h"

enum { MAX_RECORDED_PLIES = 600, LABEL_MATE = 32000 };

typedef enum SMALL_ENUM { BLACK_WON, DRAWN, WHITE_WON } GameResult;

typedef struct {
    Move move;
    int16_t score; /* centipawns for the side to move, or plus or minus LABEL_MATE */
} Label;

typedef struct {
    Position start;
    GameResult result;
    int length;
    Label labels[MAX_RECORDED_PLIES];
} RecordedGame;

typedef void (*GameVisitor)(void *context, const RecordedGame *game);

bool games_file_visit(const char *path, GameVisitor visit, void *context, Error *error);

/* Visits what the file holds, and leaves it open for appending. */
bool games_file_resume(RecordFile *file, const char *path, GameVisitor visit, void *context, Error *error);
bool games_file_append(RecordFile *file, const RecordedGame *game, Error *error);

/* A static evaluation cannot see a check, a mate or a capture that is about to be made, so such
 * positions would only teach it noise. */
static inline bool label_is_trainable(const Position *position, Label label)
{
    return !position_in_check(position) && label.score != LABEL_MATE && label.score != -LABEL_MATE &&
           !position_is_capture(position, label.move) && !move_is_promotion(label.move);
}

int recorded_game_trainable_count(const RecordedGame *game);
