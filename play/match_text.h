/* A match as text, for saving: a version, the setup, one line an action, and a closing line. */
#pragma once

#include "play/match.h"
#include "sys/text_buffer.h"

void match_write(const Match *match, TextBuffer *text);

/* Replays every action, so that a damaged text cannot give an impossible game. The caller frees the match,
 * after a failure too. */
bool match_read(const char *text, Match *match, Error *error);

enum { RESULT_SIZE = 64 };

/* What a saved match says of itself, before its actions. */
typedef struct {
    MatchSetup setup;
    int length;
    bool is_complete;         /* false for version 1, which has no result */
    char result[RESULT_SIZE]; /* "*", or the score and the cause */
} MatchHeading;

/* Replays nothing. */
bool match_read_heading(const char *text, MatchHeading *heading, Error *error);

/* Whether the text starts as a saved match does, damaged or not. */
bool match_text_is_recognised(const char *text);
