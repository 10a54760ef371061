#include "cli/terminal/line_editor.h"

#include <string.h>

#include "sys/numbers.h"

static int length_of(const LineEditor *editor)
{
    return (int)strlen(editor->text);
}

static int character_before(const LineEditor *editor)
{
    int at = max_int(editor->caret - 1, 0);

    while (at > 0 && (editor->text[at] & 0xc0) == 0x80)
        at--;
    return at;
}

static int character_after(const LineEditor *editor)
{
    const char *rest = editor->text + editor->caret;

    return editor->caret + (*rest != '\0' ? character_length(rest) : 0);
}

static int word_before(const LineEditor *editor)
{
    int at = editor->caret;

    while (at > 0 && editor->text[at - 1] == ' ')
        at--;
    while (at > 0 && editor->text[at - 1] != ' ')
        at--;
    return at;
}

static void replace(LineEditor *editor, int from, int to, const char *text)
{
    const int added = (int)strlen(text);
    const int tail = length_of(editor) - to + 1;

    if (from + added + tail > LINE_SIZE)
        return;
    memmove(editor->text + from + added, editor->text + to, (size_t)tail);
    memcpy(editor->text + from, text, (size_t)added);
    editor->caret = from + added;
}

static void recall(LineEditor *editor, int steps_back)
{
    if (steps_back < 0 || steps_back > min_int(editor->remembered, REMEMBERED_LINES))
        return;
    if (editor->steps_back == 0)
        memcpy(editor->draft, editor->text, LINE_SIZE);
    editor->steps_back = steps_back;
    replace(editor, 0, length_of(editor),
            steps_back == 0 ? editor->draft
                            : editor->earlier[(editor->remembered - steps_back) % REMEMBERED_LINES]);
}

void line_editor_press(LineEditor *editor, KeyPress key)
{
    switch (key.kind) {
    case KEY_CHARACTER:
        replace(editor, editor->caret, editor->caret, key.text);
        break;
    case KEY_LEFT:
        editor->caret = character_before(editor);
        break;
    case KEY_RIGHT:
        editor->caret = character_after(editor);
        break;
    case KEY_HOME:
        editor->caret = 0;
        break;
    case KEY_END:
        editor->caret = length_of(editor);
        break;
    case KEY_UP:
    case KEY_EARLIER:
        recall(editor, editor->steps_back + 1);
        break;
    case KEY_DOWN:
    case KEY_LATER:
        recall(editor, editor->steps_back - 1);
        break;
    case KEY_BACKSPACE:
        replace(editor, character_before(editor), editor->caret, "");
        break;
    case KEY_DELETE:
    case KEY_DELETE_OR_CLOSE:
        replace(editor, editor->caret, character_after(editor), "");
        break;
    case KEY_DELETE_WORD:
        replace(editor, word_before(editor), editor->caret, "");
        break;
    case KEY_DELETE_TO_START:
        replace(editor, 0, editor->caret, "");
        break;
    case KEY_DELETE_TO_END:
        replace(editor, editor->caret, length_of(editor), "");
        break;
    default:
        break;
    }
}

void line_editor_remember(LineEditor *editor)
{
    const char *last = editor->earlier[(editor->remembered + REMEMBERED_LINES - 1) % REMEMBERED_LINES];

    if (editor->text[0] != '\0' && strcmp(editor->text, last) != 0)
        memcpy(editor->earlier[editor->remembered++ % REMEMBERED_LINES], editor->text, LINE_SIZE);
}

void line_editor_clear(LineEditor *editor)
{
    editor->text[0] = '\0';
    editor->caret = 0;
    editor->steps_back = 0;
}
