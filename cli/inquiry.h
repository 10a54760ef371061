/* From a command's operands and flags to a query, and from its answer to the screen. */
#pragma once

#include "cli/position_operand.h"
#include "games/analyst.h"

extern const Flag FLAG_QUIET;

/* A query, with what it points to. */
typedef struct {
    Query query;
    GivenPosition given;
    char *position;
    char option[ACTION_SIZE];
    Answer answer;
    TextBuffer json;
} Inquiry;

/* Reads the operands from `first` on as the position. The caller ends the inquiry, after a failure too. */
bool inquiry_begin(Inquiry *inquiry, const Arguments *arguments, int first, Error *error);

/* Prints the answer in the form that --json and --quiet ask for. */
ExitCode inquiry_print(Inquiry *inquiry, const Arguments *arguments, Error *error);

void inquiry_end(Inquiry *inquiry);
