/* What is inside a Terminal, for the files of this folder. */
#pragma once

#include "cli/terminal/pointer.h"
#include "cli/terminal/tableau.h"
#include "sys/words.h"

enum { MAX_MESSAGES = 40, MESSAGE_SIZE = 1280, FIRST_BUTTON = MAX_CELLS };

typedef struct {
    Tone tone;
    char text[MESSAGE_SIZE];
} Message;

typedef struct {
    bool open;
    char title[NOTE_SIZE];
    TextBuffer text;
    int scroll; /* lines above the first that is shown */
} Page;

struct Terminal {
    bool full_screen;
    bool decorated;
    bool closed;
    Scene scene;
    bool has_scene;
    Milliseconds scene_time; /* when it was given */
    Milliseconds asked;      /* when the question was; later, by any time that did not count */
    Milliseconds time_left;  /* for it, from then; or NO_DEADLINE */
    Pointer pointer;
    char put_back[LINE_SIZE];
    char farewell[MESSAGE_SIZE];
    Canvas canvas;

    /* With plain text. */
    TextBuffer printed_scene;
    char last_said[MESSAGE_SIZE];
    LineEditor editor; /* its text is also the part of a piped line that has come so far */

    /* On a full screen. */
    KeyReader keys;
    bool busy;   /* the prompt tells of work in progress, and takes no answer */
    Cell cursor; /* NO_CELL while the arrow keys are not in use */
    int highlighted_choice;
    Message messages[MAX_MESSAGES];
    int message_count;
    Page page;
    TextBuffer drawn_rows[CANVAS_HEIGHT];
    Size drawn_size;
    Point drawn_caret;
    Milliseconds drawn_time;
};

/* The scene as it stands now, with the marks of pointing. */
Tableau terminal_tableau(const Terminal *terminal);
void terminal_describe_selection(Terminal *terminal);

/* Each waits for a line or a choice, until the time is up. */
Reply screen_ask(Terminal *terminal, const Question *question);
Reply plain_ask(Terminal *terminal, const Question *question);

/* Lays everything out on the canvas. Returns where the caret belongs, or {-1, -1} to hide it. Each word of
 * the bar is tagged as a cell, from FIRST_BUTTON up. */
Point layout_screen(Terminal *terminal, const Question *question, Size window);

/* Sends what has changed. */
void screen_draw(Terminal *terminal, const Question *question);
bool screen_enter(void);

void plain_print_wrapped(const char *text);
void plain_print_scene(Terminal *terminal, bool even_if_unchanged);

static inline Milliseconds time_to_answer(const Terminal *terminal)
{
    return terminal->time_left - (clock_now() - terminal->asked);
}

static inline int choice_count(const Question *question)
{
    int count = 0;

    while (question->choices != NULL && question->choices[count].label != NULL)
        count++;
    return count;
}
