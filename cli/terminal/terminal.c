#include "cli/terminal/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/terminal/display.h"
#include "sys/console.h"
#include "sys/keyboard.h"

static const Milliseconds REDRAW_WHILE_BUSY = 100;

static bool can_fill_the_screen(void)
{
    const char *kind = getenv("TERM");

    return console_is_terminal(stdin) && console_is_terminal(stdout) &&
           (kind == NULL || strcmp(kind, "dumb") != 0);
}

Terminal *terminal_open(Error *error)
{
    Terminal *terminal = calloc(1, sizeof *terminal);

    if (terminal == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    keyboard_catch_interrupt();
    terminal->full_screen = can_fill_the_screen() && screen_enter();
    terminal->decorated = terminal->full_screen && console_allows_decoration(stdout);
    terminal->pointer = (Pointer){.view = &terminal->scene.view, .selected = NO_CELL};
    terminal->keys.read = keyboard_read;
    terminal->cursor = NO_CELL;
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->full_screen) {
        keyboard_release();
        terminal->cursor = terminal->pointer.selected = NO_CELL;
        if (terminal->drawn_size.width >= 80)
            plain_print_scene(terminal, true);
    }
    if (terminal->farewell[0] != '\0' && strcmp(terminal->farewell, terminal->last_said) != 0)
        printf("%s\n", terminal->farewell);
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        text_buffer_free(&terminal->drawn_rows[y]);
    text_buffer_free(&terminal->printed_scene);
    text_buffer_free(&terminal->page.text);
    free(terminal);
}

void terminal_set_farewell(Terminal *terminal, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(terminal->farewell, sizeof terminal->farewell, format, arguments);
    va_end(arguments);
}

bool terminal_is_full_screen(const Terminal *terminal)
{
    return terminal->full_screen;
}

void terminal_show(Terminal *terminal, const Scene *scene)
{
    /* When the board turns, the cursor would be left among the other side's pieces. */
    if (scene->bottom != terminal->scene.bottom || scene->view.surface != terminal->scene.view.surface)
        terminal->cursor = NO_CELL;
    terminal->scene = *scene;
    terminal->has_scene = true;
    terminal->scene_time = clock_now();
    terminal->drawn_time = 0;
}

void terminal_print_scene(Terminal *terminal)
{
    if (!terminal->full_screen)
        plain_print_scene(terminal, true);
}

Tableau terminal_tableau(const Terminal *terminal)
{
    const bool pointing = terminal->pointer.actions != NULL;
    Tableau tableau = {.scene = &terminal->scene,
                       .picture = {.view = &terminal->scene.view,
                                   .bottom = terminal->scene.bottom,
                                   .decorated = terminal->decorated,
                                   .cursor = pointing ? terminal->cursor : NO_CELL,
                                   .selected = terminal->pointer.selected},
                       .elapsed = clock_now() - terminal->scene_time,
                       .with_moves = terminal->full_screen};

    if (pointing)
        pointer_mark_targets(&terminal->pointer, tableau.picture.targets);
    return tableau;
}

static void add_message(Terminal *terminal, const Message *message)
{
    if (terminal->message_count == MAX_MESSAGES)
        memmove(terminal->messages, terminal->messages + 1,
                (size_t)--terminal->message_count * sizeof *message);
    terminal->messages[terminal->message_count++] = *message;
    terminal->drawn_time = 0;
}

void terminal_say(Terminal *terminal, Tone tone, const char *format, ...)
{
    Message message = {.tone = tone};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    if (terminal->full_screen) {
        add_message(terminal, &message);
    } else {
        printf("%s\n", message.text);
        memcpy(terminal->last_said, message.text, MESSAGE_SIZE);
    }
}

void terminal_warn(Terminal *terminal, const Error *error)
{
    if (terminal->full_screen) {
        terminal_say(terminal, TONE_BAD, "Warning: %s", error->cause);
    } else {
        fflush(stdout);
        fprintf(stderr, "luft: %s\n", error->cause);
    }
}

void terminal_page(Terminal *terminal, const char *title, const char *text)
{
    Page *page = &terminal->page;

    if (!terminal->full_screen) {
        printf("\n%s\n\n", title);
        plain_print_wrapped(text);
        terminal_say(terminal, TONE_PLAIN, "%s", "");
        return;
    }
    page->open = true;
    page->scroll = 0;
    snprintf(page->title, sizeof page->title, "%s", title);
    text_buffer_clear(&page->text);
    text_buffer_add(&page->text, "%s", text);
}

void terminal_describe_selection(Terminal *terminal)
{
    TextBuffer text = {0};

    pointer_describe(&terminal->pointer, &text);
    terminal_say(terminal, TONE_PLAIN, "%s", text_buffer_text(&text));
    text_buffer_free(&text);
}

static void trim(char *text)
{
    const char *start = skip_space(text);
    size_t length = strlen(start);

    while (length > 0 && start[length - 1] == ' ')
        length--;
    memmove(text, start, length);
    text[length] = '\0';
}

static void match_choice(const Question *question, Reply *answer)
{
    const Word typed = {answer->text, (int)strlen(answer->text)};

    for (int i = 0; i < choice_count(question); i++) {
        const char *cursor = question->choices[i].words;
        bool fits =
            word_is(typed, question->choices[i].label) || (typed.length == 1 && *typed.start == '1' + i);

        for (Word word; !fits && (word = word_next(&cursor)).length > 0;)
            fits =
                word.length == typed.length && strncasecmp(word.start, typed.start, (size_t)word.length) == 0;
        if (fits) {
            answer->kind = ANSWER_CHOICE;
            answer->choice = i;
            return;
        }
    }
}

static Reply next_answer(Terminal *terminal, const Question *question)
{
    Reply answer = {.kind = terminal->closed ? ANSWER_CLOSED : ANSWER_LINE};

    if (terminal->put_back[0] != '\0') {
        memcpy(answer.text, terminal->put_back, LINE_SIZE);
        terminal->put_back[0] = '\0';
    } else if (!terminal->closed) {
        answer = (terminal->full_screen ? screen_ask : plain_ask)(terminal, question);
    }
    terminal->closed = answer.kind == ANSWER_CLOSED;
    terminal->message_count = 0;
    terminal->page.open = false;
    terminal->pointer.selected = NO_CELL;
    trim(answer.text);
    if (answer.kind == ANSWER_LINE)
        match_choice(question, &answer);
    return answer;
}

Reply terminal_ask(Terminal *terminal, const Question *question)
{
    Pointer *pointer = &terminal->pointer;
    Reply answer;

    terminal->asked = clock_now();
    terminal->time_left = question->timed ? question->time_left : NO_DEADLINE;
    pointer->actions = question->actions;
    pointer->seat = question->seat;
    do {
        answer = next_answer(terminal, question);
        if (answer.kind == ANSWER_LINE && question->actions != NULL)
            pointer->selected = pointer_own_cell_named(pointer, answer.text);
        if (pointer->selected != NO_CELL)
            terminal_describe_selection(terminal);
    } while (pointer->selected != NO_CELL ||
             (answer.kind == ANSWER_LINE && answer.text[0] == '\0' && question->choices == NULL));
    pointer->actions = NULL;
    answer.waited = clock_now() - terminal->asked;
    return answer;
}

void terminal_put_back(Terminal *terminal, const char *line)
{
    snprintf(terminal->put_back, sizeof terminal->put_back, "%s", line);
}

bool terminal_keep_alive(Terminal *terminal, const char *activity)
{
    if (terminal->full_screen && clock_now() - terminal->drawn_time >= REDRAW_WHILE_BUSY) {
        terminal->busy = true;
        screen_draw(terminal, &(Question){.prompt = activity});
    }
    fflush(stdout);
    return !keyboard_interrupted();
}

void terminal_linger(Terminal *terminal, Milliseconds duration)
{
    if (terminal->full_screen && duration > 0 && terminal_keep_alive(terminal, ""))
        keyboard_has_input(duration);
}
