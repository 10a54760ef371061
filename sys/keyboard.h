/* Standard input a byte at a time, with a timeout, and a terminal that is put back however the program ends.
 */
#pragma once

#include <stdbool.h>

#include "sys/clock.h"

enum { KEYBOARD_NOTHING = -1, KEYBOARD_CLOSED = -2 };

/* The next byte. KEYBOARD_NOTHING may also come early, after a signal. Nothing is read ahead. */
int keyboard_read(Milliseconds timeout);
bool keyboard_has_input(Milliseconds timeout);

typedef enum {
    KEYBOARD_KEYS,        /* every key at once, with no echo */
    KEYBOARD_UNSEEN_LINES /* as usual, but with no echo */
} KeyboardMode;

/* Changes the terminal until keyboard_release. `enter` is written to it now and after a suspension; `leave`
 * on release, suspension and any fatal signal. Both must be literals. False if there is no terminal. */
bool keyboard_take(KeyboardMode mode, const char *enter, const char *leave);
void keyboard_release(void);

/* Whether the program was suspended since the last call, so that the screen must be drawn again. */
bool keyboard_was_suspended(void);

/* From now on Ctrl-C is only noted. A second one, like any fatal signal, puts the terminal back and ends the
 * program, unless the first was forgotten. */
void keyboard_catch_interrupt(void);
bool keyboard_interrupted(void);
void keyboard_forget_interrupt(void);

/* 80 by 24 if the terminal does not say. */
void keyboard_window_size(int *columns, int *rows);
