/* Keys and mouse clicks, from the bytes that a terminal sends. */
#pragma once

#include "cli/terminal/canvas.h"
#include "sys/clock.h"

typedef enum {
    KEY_NONE, /* nothing came, or nothing that means anything here */
    KEY_CLOSED,
    KEY_CHARACTER,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_HOME,
    KEY_END,
    KEY_EARLIER, /* Page Up or Ctrl-P */
    KEY_LATER,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_DELETE_OR_CLOSE,
    KEY_DELETE_WORD,
    KEY_DELETE_TO_START,
    KEY_DELETE_TO_END,
    KEY_REDRAW,
    KEY_CLICK,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN
} KeyKind;

typedef struct {
    KeyKind kind;
    char text[5]; /* of a character, in UTF-8 */
    Point point;  /* of a click, from 0 */
} KeyPress;

/* Starts zeroed, but for `read`, which behaves as keyboard_read does. */
typedef struct {
    int (*read)(Milliseconds timeout);
    int held; /* a byte that came right after an Escape, and belongs to the next key; or 0 */
} KeyReader;

KeyPress key_read(KeyReader *reader, Milliseconds timeout);
