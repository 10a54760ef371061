#include <stdio.h>
#include <string.h>

#include "cli/terminal/display.h"
#include "sys/keyboard.h"
#include "sys/numbers.h"

/* The second screen, no wrapping at the edge, and mouse clicks; then all of it undone. */
#define ENTER_SCREEN "\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1006h"
#define LEAVE_SCREEN "\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"

/* How often the clocks and the window's size are looked at. */
static const Milliseconds TICK = 100;

enum { PAGE_STEP = 12, WHEEL_STEP = 3 };

bool screen_enter(void)
{
    return keyboard_take(KEYBOARD_KEYS, ENTER_SCREEN, LEAVE_SCREEN);
}

static bool same_size(Size a, Size b)
{
    return a.width == b.width && a.height == b.height;
}

static Size window_size(void)
{
    Size window;

    keyboard_window_size(&window.width, &window.height);
    return window;
}

static void add_changed_rows(Terminal *terminal, bool all, TextBuffer *out)
{
    TextBuffer row = {0};

    for (int y = 0; y < terminal->canvas.size.height; y++) {
        TextBuffer *drawn = &terminal->drawn_rows[y];

        text_buffer_clear(&row);
        canvas_write_row(&terminal->canvas, y, terminal->decorated, &row);
        if (!all && strcmp(text_buffer_text(&row), text_buffer_text(drawn)) == 0)
            continue;
        text_buffer_add(out, "\x1b[%d;1H\x1b[K%s", y + 1, text_buffer_text(&row));
        text_buffer_clear(drawn);
        text_buffer_add(drawn, "%s", text_buffer_text(&row));
    }
    text_buffer_free(&row);
}

void screen_draw(Terminal *terminal, const Question *question)
{
    const Size window = window_size();
    const bool all = keyboard_was_suspended() || !same_size(window, terminal->drawn_size);
    const Point caret = layout_screen(terminal, question, window);
    TextBuffer rows = {0};

    add_changed_rows(terminal, all, &rows);
    if (rows.length > 0 || caret.x != terminal->drawn_caret.x || caret.y != terminal->drawn_caret.y) {
        printf("\x1b[?25l%s%s", all ? "\x1b[2J" : "", text_buffer_text(&rows));
        if (caret.x >= 0)
            printf("\x1b[%d;%dH\x1b[?25h", max_int(caret.y, 0) + 1, caret.x + 1);
        fflush(stdout);
    }
    text_buffer_free(&rows);
    terminal->drawn_size = window;
    terminal->drawn_caret = caret;
    terminal->drawn_time = clock_now();
}

static bool has_gone_stale(Terminal *terminal)
{
    const Scene *scene = &terminal->scene;

    if (keyboard_was_suspended())
        terminal->drawn_size = (Size){0, 0};
    return scene->timed[SEAT_FIRST] || scene->turn_time > 0 ||
           !same_size(window_size(), terminal->drawn_size);
}

static bool answer_with(Reply *answer, const char *text, int length)
{
    *answer = (Reply){.kind = ANSWER_LINE};
    snprintf(answer->text, sizeof answer->text, "%.*s", length, text);
    return true;
}

static bool is_space(KeyPress key)
{
    return key.kind == KEY_CHARACTER && key.text[0] == ' ';
}

/* True if the page has used the key. */
static bool press_on_page(Page *page, KeyPress key)
{
    static const int SCROLLS[] = {[KEY_UP] = -1,
                                  [KEY_DOWN] = 1,
                                  [KEY_EARLIER] = -PAGE_STEP,
                                  [KEY_LATER] = PAGE_STEP,
                                  [KEY_WHEEL_UP] = -WHEEL_STEP,
                                  [KEY_WHEEL_DOWN] = WHEEL_STEP};

    page->scroll += is_space(key) ? PAGE_STEP : SCROLLS[key.kind];
    page->open =
        key.kind != KEY_ENTER && key.kind != KEY_ESCAPE && key.kind != KEY_TAB && key.kind != KEY_CLICK;
    return key.kind != KEY_CHARACTER || is_space(key);
}

static Point direction_of(KeyPress key)
{
    return (Point){(key.kind == KEY_RIGHT) - (key.kind == KEY_LEFT),
                   (key.kind == KEY_DOWN) - (key.kind == KEY_UP)};
}

static void move_cursor(Terminal *terminal, Point direction)
{
    const View *view = &terminal->scene.view;
    const int cells = view->columns * view->rows;
    const Cell home = view->columns + view->columns / 2;

    if (terminal->cursor != NO_CELL) {
        const Cell next = canvas_cell_beside(&terminal->canvas, terminal->cursor, direction);

        terminal->cursor = next < FIRST_BUTTON ? next : terminal->cursor;
    } else if (terminal->pointer.selected != NO_CELL) {
        terminal->cursor = terminal->pointer.selected;
        move_cursor(terminal, direction);
    } else {
        terminal->cursor = terminal->scene.bottom == SEAT_FIRST ? home : home + cells - 3 * view->columns;
    }
}

/* A line that two squares share belongs to whichever of them makes sense, if only one does. */
static Cell clicked_cell(const Terminal *terminal, Point point)
{
    const Cell cell = canvas_cell_at(&terminal->canvas, point);
    const Cell above = canvas_cell_at(&terminal->canvas, (Point){point.x, point.y - 1});
    const Cell below = canvas_cell_at(&terminal->canvas, (Point){point.x, point.y + 1});

    if (cell != NO_CELL || terminal->pointer.actions == NULL)
        return cell;
    if (pointer_has_use_for(&terminal->pointer, above) == pointer_has_use_for(&terminal->pointer, below))
        return NO_CELL;
    return pointer_has_use_for(&terminal->pointer, above) ? above : below;
}

static bool choose_from_menu(Terminal *terminal, const PointedActions *pointed, Reply *answer)
{
    Choice choices[MAX_POINTED_ACTIONS + 1] = {{0}};

    for (int i = 0; i < pointed->count; i++)
        choices[i] = (Choice){pointed->texts[i], ""};
    *answer = screen_ask(terminal, &(Question){.prompt = "Which?", .choices = choices});
    if (answer->kind != ANSWER_CHOICE)
        return true;
    return answer_with(answer, pointed->texts[answer->choice], ACTION_SIZE);
}

static bool choose_cell(Terminal *terminal, Cell cell, Reply *answer)
{
    const bool had_piece = terminal->pointer.selected != NO_CELL;
    const PointedActions pointed = pointer_choose(&terminal->pointer, cell);

    if (pointed.count > 1)
        return choose_from_menu(terminal, &pointed, answer);
    if (pointed.count == 1)
        return answer_with(answer, pointed.texts[0], ACTION_SIZE);
    terminal->message_count = 0;
    if (terminal->pointer.selected != NO_CELL)
        terminal_describe_selection(terminal);
    else if (!had_piece)
        terminal_say(terminal, TONE_PLAIN, "First choose one of your own, and then where it should go.");
    return false;
}

static bool press_button(const Question *question, int button, Reply *answer)
{
    const char *cursor = question->commands;
    Word word = {0};

    if (question->choices != NULL) {
        *answer = (Reply){.kind = ANSWER_CHOICE, .choice = button};
        return true;
    }
    for (int i = 0; i <= button; i++)
        word = word_next(&cursor);
    return answer_with(answer, word.start, word.length);
}

static bool click(Terminal *terminal, const Question *question, Point point, Reply *answer)
{
    const Cell cell = clicked_cell(terminal, point);

    if (cell >= FIRST_BUTTON)
        return press_button(question, cell - FIRST_BUTTON, answer);
    if (cell == NO_CELL || question->actions == NULL)
        return false;
    terminal->cursor = NO_CELL;
    return choose_cell(terminal, cell, answer);
}

static void open_messages(Terminal *terminal)
{
    TextBuffer text = {0};

    for (int i = 0; i < terminal->message_count; i++)
        text_buffer_add(&text, "%s\n", terminal->messages[i].text);
    if (text.length > 0)
        terminal_page(terminal, "Since your last action", text.data);
    text_buffer_free(&text);
}

static bool cancel(Terminal *terminal, const Question *question, Reply *answer)
{
    if (terminal->editor.text[0] != '\0') {
        line_editor_clear(&terminal->editor);
    } else if (question->choices != NULL) {
        return answer_with(answer, "", 0);
    } else if (terminal->pointer.selected != NO_CELL) {
        terminal->pointer.selected = NO_CELL;
        terminal->message_count = 0;
    } else {
        terminal->cursor = NO_CELL;
    }
    return false;
}

static bool submit(Terminal *terminal, const Question *question, Reply *answer)
{
    answer_with(answer, terminal->editor.text, LINE_SIZE);
    if (!question->secret)
        line_editor_remember(&terminal->editor);
    line_editor_clear(&terminal->editor);
    terminal->cursor = NO_CELL;
    return true;
}

/* The arrows, Enter and Space work the board or the choices while nothing is typed. */
static bool steer(Terminal *terminal, const Question *question, KeyPress key, Reply *answer)
{
    const Point direction = direction_of(key);
    const bool moves = direction.x != 0 || direction.y != 0;
    const int choices = choice_count(question);

    if (choices > 0 && !moves)
        return press_button(question, terminal->highlighted_choice, answer);
    if (choices > 0)
        terminal->highlighted_choice =
            (terminal->highlighted_choice + choices + direction.x + direction.y) % choices;
    else if (question->actions == NULL)
        line_editor_press(&terminal->editor, is_space(key) ? (KeyPress){.kind = KEY_NONE} : key);
    else if (moves)
        move_cursor(terminal, direction);
    else if (terminal->cursor != NO_CELL)
        return choose_cell(terminal, terminal->cursor, answer);
    return false;
}

/* True if the key completes an answer. */
static bool press(Terminal *terminal, const Question *question, KeyPress key, Reply *answer)
{
    const bool empty = terminal->editor.text[0] == '\0';
    const Point direction = direction_of(key);

    if (key.kind == KEY_CLOSED || (key.kind == KEY_DELETE_OR_CLOSE && empty)) {
        *answer = (Reply){.kind = ANSWER_CLOSED};
        return true;
    }
    if (key.kind == KEY_REDRAW)
        terminal->drawn_size = (Size){0, 0};
    if (empty && terminal->page.open && press_on_page(&terminal->page, key))
        return false;
    if (empty && (key.kind == KEY_ENTER || is_space(key) || direction.x != 0 || direction.y != 0))
        return steer(terminal, question, key, answer);
    switch (key.kind) {
    case KEY_ENTER:
        return submit(terminal, question, answer);
    case KEY_ESCAPE:
        return cancel(terminal, question, answer);
    case KEY_CLICK:
        return click(terminal, question, key.point, answer);
    case KEY_TAB:
        open_messages(terminal);
        return false;
    default:
        line_editor_press(&terminal->editor, key);
        return false;
    }
}

static KeyPress wait_for_key(Terminal *terminal, const Question *question, Milliseconds timeout)
{
    const Milliseconds started = clock_now();
    const KeyPress key = key_read(&terminal->keys, timeout);
    const Milliseconds free_time =
        terminal->page.open && question->pages_are_free ? clock_now() - started : 0;

    terminal->asked += free_time;
    terminal->scene_time += free_time;
    return key;
}

Reply screen_ask(Terminal *terminal, const Question *question)
{
    Reply answer = {.kind = ANSWER_CLOSED};

    terminal->busy = false;
    terminal->highlighted_choice = 0;
    screen_draw(terminal, question);
    while (!keyboard_interrupted()) {
        const Milliseconds left = time_to_answer(terminal);

        if (left <= 0) {
            line_editor_clear(&terminal->editor);
            return (Reply){.kind = ANSWER_TIMEOUT};
        }

        const KeyPress key = wait_for_key(terminal, question, min_int64(left, TICK));
        if (key.kind != KEY_NONE && press(terminal, question, key, &answer))
            return answer;
        if (key.kind != KEY_NONE || has_gone_stale(terminal))
            screen_draw(terminal, question);
    }
    return (Reply){.kind = ANSWER_CLOSED};
}
