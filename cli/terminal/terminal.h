/* A board, some messages and a prompt. At a terminal they fill the screen, and take keys and the mouse;
 * anywhere else they are plain lines of text. */
#pragma once

#include "cli/terminal/line_editor.h"
#include "play/match.h"

typedef struct Terminal Terminal;

/* The board and what stands beside it. Only `view` and `bottom` are needed. */
typedef struct {
    View view;
    Seat bottom;
    char title[NOTE_SIZE];
    char names[SEAT_COUNT][NOTE_SIZE];
    char status[NOTE_SIZE]; /* such as the hints left */
    bool to_act[SEAT_COUNT];
    bool timed[SEAT_COUNT]; /* a clock runs down on the screen while its seat is to act */
    Milliseconds clocks[SEAT_COUNT];
    Milliseconds turn_time; /* what is left for this turn, if that is less than the clock; or 0 */
    char moves[2048];       /* the last lines of the list of moves */
} Scene;

typedef enum { TONE_PLAIN, TONE_QUIET, TONE_GOOD, TONE_BAD } Tone;

typedef struct {
    const char *label;
    const char *words; /* that choose it when typed, with spaces between; its number does too */
} Choice;

/* Whatever is not needed stays zero. */
typedef struct {
    const char *prompt;
    bool secret;               /* what is typed is neither shown nor remembered */
    const ActionList *actions; /* for marking a piece's squares, and for moving it by keys or mouse */
    Seat seat;                 /* whose actions those are */
    const Choice *choices;     /* ends with a NULL label; an empty line chooses the first */
    const char *commands;      /* words for the bar under the prompt; a click on one enters it */
    bool timed;
    Milliseconds time_left;
    bool pages_are_free; /* the time stands still while one is being read */
    bool optional;       /* piped input is not waited for, beyond a moment */
} Question;

typedef enum {
    ANSWER_LINE, /* typed, or made by pointing; empty only if a choice was cancelled */
    ANSWER_CHOICE,
    ANSWER_TIMEOUT,
    ANSWER_CLOSED /* by the end of the input or by Ctrl-C; every later answer is the same */
} AnswerKind;

typedef struct {
    AnswerKind kind;
    int choice;
    Milliseconds waited;
    char text[LINE_SIZE];
} Reply;

Terminal *terminal_open(Error *error);

/* Gives the screen back, and leaves the last board and the farewell on it. */
void terminal_close(Terminal *terminal);

/* What the output is to end with. In plain text it is not repeated if it was the last thing said. */
void terminal_set_farewell(Terminal *terminal, const char *format, ...) PRINTF_LIKE(2, 3);

bool terminal_is_full_screen(const Terminal *terminal);

/* Plain text prints a scene before the next question, if it has changed, or when told to. */
void terminal_show(Terminal *terminal, const Scene *scene);
void terminal_print_scene(Terminal *terminal);

/* A message stays under the board until the next answer. */
void terminal_say(Terminal *terminal, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Trouble that is no part of the game. With plain text it goes to standard error. */
void terminal_warn(Terminal *terminal, const Error *error);

/* A longer text, shown in place of the board until the next answer. */
void terminal_page(Terminal *terminal, const char *title, const char *text);

Reply terminal_ask(Terminal *terminal, const Question *question);

/* Makes a line that did not fit its question the answer to the next one. */
void terminal_put_back(Terminal *terminal, const char *line);

/* Keeps the screen up to date during other work. False once Ctrl-C has been pressed. */
bool terminal_keep_alive(Terminal *terminal, const char *activity);

/* Leaves time to see what has changed. Does nothing with plain text, or if a key is waiting. */
void terminal_linger(Terminal *terminal, Milliseconds duration);
