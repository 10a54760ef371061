#include <stdio.h>
#include <string.h>

#include "cli/terminal/display.h"
#include "cli/terminal/wrap.h"
#include "sys/console.h"
#include "sys/keyboard.h"

static const Size ROOM = {80, 18};

/* Long enough for a script to answer what it has just read. */
static const Milliseconds A_MOMENT = 2000;

void plain_print_wrapped(const char *text)
{
    while (*text != '\0') {
        const Word line = wrap_next_line(&text, ROOM.width - 1);

        printf("%.*s\n", line.length, line.start);
    }
}

static void write_stage(Terminal *terminal, const Tableau *tableau, TextBuffer *text)
{
    canvas_clear(&terminal->canvas, (Size){CANVAS_WIDTH, CANVAS_HEIGHT});

    const Size used = tableau_paint(&terminal->canvas, (Point){0, 0}, ROOM, tableau);
    for (int y = 0; y < used.height; y++) {
        canvas_write_row(&terminal->canvas, y, terminal->decorated, text);
        text_buffer_add(text, "\n");
    }
}

/* Time going by is not worth another board. */
static void write_timeless_stage(Terminal *terminal, Tableau tableau, TextBuffer *text)
{
    Scene scene = *tableau.scene;

    scene.clocks[SEAT_FIRST] = scene.clocks[SEAT_SECOND] = scene.turn_time = tableau.elapsed = 0;
    tableau.scene = &scene;
    write_stage(terminal, &tableau, text);
}

void plain_print_scene(Terminal *terminal, bool even_if_unchanged)
{
    const Tableau tableau = terminal_tableau(terminal);
    TextBuffer timeless = {0};
    TextBuffer text = {0};

    if (!terminal->has_scene)
        return;
    write_timeless_stage(terminal, tableau, &timeless);
    if (even_if_unchanged ||
        strcmp(text_buffer_text(&timeless), text_buffer_text(&terminal->printed_scene)) != 0) {
        write_stage(terminal, &tableau, &text);
        printf("\n%s\n", text_buffer_text(&text));
        terminal->last_said[0] = '\0';
    }
    text_buffer_free(&text);
    text_buffer_free(&terminal->printed_scene);
    terminal->printed_scene = timeless;
}

static void print_prompt(Terminal *terminal, const Question *question)
{
    const int choices = choice_count(question);

    if (question->prompt == NULL)
        return;
    printf("%s", question->prompt);
    for (int i = 0; i < choices; i++)
        printf("%s%s%s", i == 0 ? " (" : ", ", question->choices[i].label, i + 1 == choices ? ")" : "");
    printf("\n");
    terminal->last_said[0] = '\0';
}

/* The part of a line beyond LINE_SIZE is dropped: no action is that long. */
static Reply read_line(Terminal *terminal)
{
    LineEditor *line = &terminal->editor;
    Reply answer = {.kind = ANSWER_LINE};

    for (int byte = 0; byte != '\n';) {
        const Milliseconds left = time_to_answer(terminal);

        if (left <= 0)
            return (Reply){.kind = ANSWER_TIMEOUT};
        byte = keyboard_interrupted() ? KEYBOARD_CLOSED : keyboard_read(left);
        if (byte == KEYBOARD_CLOSED && (line->text[0] == '\0' || keyboard_interrupted()))
            return (Reply){.kind = ANSWER_CLOSED};
        if (byte == KEYBOARD_CLOSED)
            break;
        if (byte > 0)
            line_editor_press(line,
                              (KeyPress){.kind = KEY_CHARACTER, .text = {byte < ' ' ? ' ' : (char)byte}});
    }
    memcpy(answer.text, line->text, LINE_SIZE);
    line_editor_clear(line);
    return answer;
}

Reply plain_ask(Terminal *terminal, const Question *question)
{
    const bool impatient = question->optional && !console_is_terminal(stdin);

    plain_print_scene(terminal, false);
    if (impatient)
        terminal->time_left = A_MOMENT;
    else
        print_prompt(terminal, question);
    fflush(stdout);

    const bool hidden = question->secret && keyboard_take(KEYBOARD_UNSEEN_LINES, "", "");
    Reply answer = read_line(terminal);
    if (hidden)
        keyboard_release();
    if (impatient && answer.kind == ANSWER_TIMEOUT)
        answer.kind = ANSWER_CLOSED;
    if (question->choices != NULL && answer.kind == ANSWER_LINE && *skip_space(answer.text) == '\0')
        answer.kind = ANSWER_CHOICE;
    return answer;
}
