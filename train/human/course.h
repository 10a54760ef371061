/* Teaches the model of people's moves from a file of lessons, in memory that does not grow with the file. */
#pragma once

#include "engine/levels/human_model.h"

typedef struct {
    const char *lessons_path;
    int passes;
    int held_out_every; /* a game whose number is a multiple of this only tests the model; 0 for none */
    double rate;
    uint64_t seed;
} Syllabus;

/* Prints a line after each pass. Ctrl-C ends it early, with the model as it then is. */
bool course_teach(const Syllabus *syllabus, HumanModel *model, Error *error);
