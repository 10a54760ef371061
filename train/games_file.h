/* Training games on disk: a start, then four bytes a position. docs/network.md gives the format. */
#pragma once

#include <stdio.h>

#include "movegen/position.h"
#include "notation/text_reader.h"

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

typedef struct {
    FILE *stream;
    const char *path;
    int64_t whole_bytes; /* up to the end of the last whole game */
} GamesFile;

/* A torn last game, as a crash leaves it, is the end of the file. Damage anywhere else is an error. */
ReadOutcome games_file_read(GamesFile *file, RecordedGame *game, Error *error);

typedef void (*GameVisitor)(void *context, const RecordedGame *game);

/* Opens the file, shows each game to the visitor, and closes it. */
bool games_file_visit(const char *path, GameVisitor visit, void *context, Error *error);

/* Creates the file if need be. Read it to its end, then call games_file_begin_appending. */
bool games_file_open_to_append(GamesFile *file, const char *path, Error *error);
bool games_file_begin_appending(GamesFile *file, Error *error);
bool games_file_append(GamesFile *file, const RecordedGame *game, Error *error);

void games_file_close(GamesFile *file);

/* A static evaluation cannot see a check, a mate or a capture that is about to be made, so such
 * positions would only teach it noise. */
static inline bool label_is_trainable(const Position *position, Label label)
{
    return !position_in_check(position) && label.score != LABEL_MATE && label.score != -LABEL_MATE &&
           !position_is_capture(position, label.move) && !move_is_promotion(label.move);
}

int recorded_game_trainable_count(const RecordedGame *game);
