#include "cli/terminal/keys.h"

#include <stdlib.h>
#include <string.h>

#include "sys/keyboard.h"

#define CONTROL(letter) ((letter) - '@')

enum { ESCAPE = 0x1b, RUBOUT = 0x7f, LEFT_BUTTON = 0, WHEEL_UP = 64, WHEEL_DOWN = 65 };

/* A sequence's bytes come together, so an Escape with nothing this soon after it is the key itself. */
static const Milliseconds SEQUENCE_GAP = 40;

static const KeyKind CONTROL_KEYS[' '] = {
    [CONTROL('A')] = KEY_HOME,
    [CONTROL('B')] = KEY_LEFT,
    [CONTROL('D')] = KEY_DELETE_OR_CLOSE,
    [CONTROL('E')] = KEY_END,
    [CONTROL('F')] = KEY_RIGHT,
    [CONTROL('H')] = KEY_BACKSPACE,
    [CONTROL('I')] = KEY_TAB,
    [CONTROL('J')] = KEY_ENTER,
    [CONTROL('K')] = KEY_DELETE_TO_END,
    [CONTROL('L')] = KEY_REDRAW,
    [CONTROL('M')] = KEY_ENTER,
    [CONTROL('N')] = KEY_LATER,
    [CONTROL('P')] = KEY_EARLIER,
    [CONTROL('U')] = KEY_DELETE_TO_START,
    [CONTROL('W')] = KEY_DELETE_WORD,
};

static const struct {
    const char *ending;
    KeyKind kind;
} SEQUENCES[] = {
    {"A", KEY_UP},   {"B", KEY_DOWN},     {"C", KEY_RIGHT},  {"D", KEY_LEFT},    {"H", KEY_HOME},
    {"F", KEY_END},  {"1~", KEY_HOME},    {"7~", KEY_HOME},  {"3~", KEY_DELETE}, {"4~", KEY_END},
    {"8~", KEY_END}, {"5~", KEY_EARLIER}, {"6~", KEY_LATER},
};

static KeyPress mouse_event(long button, long column, long row)
{
    const KeyKind kind = button == LEFT_BUTTON  ? KEY_CLICK
                         : button == WHEEL_UP   ? KEY_WHEEL_UP
                         : button == WHEEL_DOWN ? KEY_WHEEL_DOWN
                                                : KEY_NONE;

    return (KeyPress){.kind = kind, .point = {(int16_t)column - 1, (int16_t)row - 1}};
}

/* "<button;column;rowM" for a press; a release ends in m. */
static KeyPress decode_mouse(const char *sequence)
{
    long fields[3];
    char *end = NULL;

    for (int i = 0; i < COUNT_OF(fields); i++, sequence = end) {
        fields[i] = strtol(sequence + 1, &end, 10);
        if (*end != (i < 2 ? ';' : 'M'))
            return (KeyPress){.kind = KEY_NONE};
    }
    return mouse_event(fields[0], fields[1], fields[2]);
}

/* Older terminals send three bytes, each with a space added. */
static KeyPress read_old_mouse(const KeyReader *reader)
{
    const int button = reader->read(SEQUENCE_GAP) - ' ';
    const int column = reader->read(SEQUENCE_GAP) - ' ';

    return mouse_event(button, column, reader->read(SEQUENCE_GAP) - ' ');
}

static KeyPress read_sequence(const KeyReader *reader)
{
    char sequence[32] = "";
    int byte = 0;

    for (size_t length = 0; byte < '@' && length + 1 < sizeof sequence; length++) {
        byte = reader->read(SEQUENCE_GAP);
        if (byte < 0)
            return (KeyPress){.kind = KEY_NONE};
        sequence[length] = (char)byte;
    }
    if (sequence[0] == '<')
        return decode_mouse(sequence);
    if (sequence[0] == 'M')
        return read_old_mouse(reader);
    for (int i = 0; i < COUNT_OF(SEQUENCES); i++) {
        if (strcmp(sequence, SEQUENCES[i].ending) == 0)
            return (KeyPress){.kind = SEQUENCES[i].kind};
    }
    return (KeyPress){.kind = KEY_NONE};
}

static KeyPress read_after_escape(KeyReader *reader)
{
    const int byte = reader->read(SEQUENCE_GAP);

    if (byte == '[' || byte == 'O')
        return read_sequence(reader);
    reader->held = byte > 0 ? byte : 0;
    return (KeyPress){.kind = KEY_ESCAPE};
}

static KeyPress read_character(const KeyReader *reader, int first)
{
    const int length = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : first >= 0xc0 ? 2 : 1;
    KeyPress key = {.kind = KEY_CHARACTER, .text = {(char)first}};

    for (int i = 1; i < length; i++)
        key.text[i] = (char)reader->read(SEQUENCE_GAP);
    return key;
}

KeyPress key_read(KeyReader *reader, Milliseconds timeout)
{
    const int byte = reader->held != 0 ? reader->held : reader->read(timeout);

    reader->held = 0;
    if (byte < 0)
        return (KeyPress){.kind = byte == KEYBOARD_CLOSED ? KEY_CLOSED : KEY_NONE};
    if (byte == ESCAPE)
        return read_after_escape(reader);
    if (byte < ' ' || byte == RUBOUT)
        return (KeyPress){.kind = byte == RUBOUT ? KEY_BACKSPACE : CONTROL_KEYS[byte]};
    return read_character(reader, byte);
}
