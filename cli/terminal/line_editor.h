/* The line that is being typed, and those typed before it. */
#pragma once

#include "cli/terminal/keys.h"

enum { LINE_SIZE = 512, REMEMBERED_LINES = 64 };

/* Starts zeroed. */
typedef struct {
    char text[LINE_SIZE];
    int caret; /* in bytes */
    char earlier[REMEMBERED_LINES][LINE_SIZE];
    int remembered; /* lines ever; only the last ones are kept */
    int steps_back; /* 0 unless an earlier line is being shown */
    char draft[LINE_SIZE];
} LineEditor;

/* Keys that are not for editing change nothing. */
void line_editor_press(LineEditor *editor, KeyPress key);
void line_editor_remember(LineEditor *editor);
void line_editor_clear(LineEditor *editor);
