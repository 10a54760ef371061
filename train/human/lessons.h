/* A lesson is a position from a rated game, with the engine's survey of it and the move that the person
 * played. Surveying is the slow part of learning, so lessons are kept in a file, which training streams. */
#pragma once

#include "engine/levels/survey.h"
#include "movegen/game_record.h"
#include "train/record_file.h"

/* A game's lessons follow one another from its first ply, so each position is found by playing the moves. */
typedef struct {
    uint64_t checksum;
    uint32_t game;        /* its place in the PGN, from 1 */
    uint32_t fingerprint; /* of the game, so that a run is not resumed with another PGN */
    int32_t ply;
    uint16_t rating;
    Move played;
    Survey survey;
} Lesson;

typedef void (*LessonVisitor)(void *context, const Lesson *lesson, const GameRecord *record);

bool lessons_visit(const char *path, LessonVisitor visit, void *context, Error *error);

/* Opens the file for more lessons, and gives the last one's head, whose game is 0 if there is none. Close the
 * file after a failure too. */
bool lessons_resume(RecordFile *file, const char *path, Lesson *last, Error *error);
