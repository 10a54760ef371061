#include <string.h>

#include "cli/terminal/display.h"
#include "cli/terminal/wrap.h"
#include "sys/numbers.h"

enum {
    USUAL_STAGE_LINES = 18,
    FEWEST_MESSAGE_LINES = 2,
    USUAL_MESSAGE_LINES = 4,
    MOST_MESSAGE_LINES = 8,
    PROMPT_LINES = 2,
    LONGEST_PROMPT = 44,
    WIDEST_PAGE = 88
};

static const Style BUTTON = {.ink = 16, .paper = 252};
static const Style CHOSEN_BUTTON = {.ink = 231, .paper = 29, .bold = true};

/* The lines below the board or page. */
typedef struct {
    Canvas *canvas;
    int x;
    int width;
    int top;
    int prompt_line;
} Footer;

static bool prompt_is_long(const Question *question)
{
    return question->prompt != NULL && text_columns(question->prompt) > LONGEST_PROMPT;
}

/* Draws the lines of a text that fall within the footer, and returns the line after the last. */
static int paint_message(const Footer *footer, int y, Style style, const char *text)
{
    for (; *text != '\0'; y++) {
        const Word line = wrap_next_line(&text, footer->width);

        if (y >= footer->top && y < footer->prompt_line)
            canvas_print(footer->canvas, (Point){footer->x, y}, style, "%.*s", line.length, line.start);
    }
    return y;
}

/* The newest messages win the room. Returns whether any had to be left out. */
static bool paint_messages(Footer footer, const Terminal *terminal, const Question *question)
{
    int lines = 0;
    int last_lines = 0;

    if (prompt_is_long(question)) {
        const int top = footer.prompt_line - wrap_count_lines(question->prompt, footer.width);

        paint_message(&footer, top, (Style){.bold = true}, question->prompt);
        footer.prompt_line = top;
    }
    for (int i = 0; i < terminal->message_count; i++) {
        last_lines = wrap_count_lines(terminal->messages[i].text, footer.width);
        lines += last_lines;
    }

    const int room = footer.prompt_line - footer.top;
    int y = lines < room ? footer.top + 1 : footer.prompt_line - lines + max_int(0, last_lines - room);
    for (int i = 0; i < terminal->message_count; i++)
        y = paint_message(&footer, y, tone_style(terminal->messages[i].tone), terminal->messages[i].text);
    return lines > room;
}

static Point paint_prompt(const Footer *footer, const LineEditor *editor, const Question *question)
{
    const bool named = question->prompt != NULL && question->prompt[0] != '\0' && !prompt_is_long(question);
    Point at = {footer->x, footer->prompt_line};
    const char *shown = editor->text;

    at.x += canvas_print(footer->canvas, at, (Style){.bold = true}, "%s%s> ", named ? question->prompt : "",
                         named ? " " : "");
    if (question->secret) {
        /* Even the length of a bid would give something away. */
        at.x += canvas_print(footer->canvas, at, tone_style(TONE_QUIET),
                             *shown == '\0' ? "(what you type is hidden) " : "(hidden; press Enter) ");
        return at;
    }

    int caret = text_columns(shown) - text_columns(shown + editor->caret);
    for (; caret > 0 && at.x + caret >= footer->x + footer->width; caret--)
        shown += character_length(shown);
    canvas_print(footer->canvas, at, (Style){0}, "%s", shown);
    return (Point){at.x + caret, at.y};
}

static void paint_choices(const Footer *footer, const Terminal *terminal, const Question *question)
{
    Point at = {footer->x, footer->prompt_line + 1};

    for (int i = 0; i < choice_count(question); i++) {
        const bool chosen = i == terminal->highlighted_choice;
        const char *frame = chosen && !terminal->decorated ? "[]" : "  ";
        const int width = canvas_print(footer->canvas, at, chosen ? CHOSEN_BUTTON : BUTTON, "%c%s%c",
                                       frame[0], question->choices[i].label, frame[1]);

        canvas_tag(footer->canvas, at, (Size){width, 1}, FIRST_BUTTON + i);
        at.x += width + 1;
    }
    canvas_print(footer->canvas, at, tone_style(TONE_QUIET), " Arrows and Enter, or type it");
}

static void paint_commands(const Footer *footer, const Question *question, bool more_to_read)
{
    const char *cursor = question->commands != NULL ? question->commands : "";
    Point at = {footer->x, footer->prompt_line + 1};
    int button = FIRST_BUTTON;

    for (Word word; (word = word_next(&cursor)).length > 0; at.x += word.length + 2) {
        canvas_print(footer->canvas, at, tone_style(TONE_QUIET), "%.*s", word.length, word.start);
        canvas_tag(footer->canvas, at, (Size){word.length, 1}, button++);
    }
    if (more_to_read)
        canvas_print(footer->canvas, (Point){at.x + 1, at.y}, tone_style(TONE_GOOD), "Tab: read all");
}

static Point layout_page(Terminal *terminal, const Question *question)
{
    Canvas *canvas = &terminal->canvas;
    Page *page = &terminal->page;
    const int width = min_int(canvas->size.width - 2, WIDEST_PAGE);
    const int x = (canvas->size.width - width) / 2;
    const int lines = wrap_count_lines(text_buffer_text(&page->text), width);
    const int room = clamp_int(canvas->size.height - PROMPT_LINES - 3, 1, max_int(lines, 1));
    const Footer body = {canvas, x, width, 2, 2 + room};
    const Footer footer = {canvas, x, width, .prompt_line = 3 + room};

    page->scroll = clamp_int(page->scroll, 0, max_int(0, lines - room));
    canvas_print(canvas, (Point){x, 0}, tone_style(TONE_GOOD), "%s", page->title);
    paint_message(&body, body.top - page->scroll, (Style){0}, text_buffer_text(&page->text));
    canvas_print(canvas, (Point){x, footer.prompt_line + 1}, tone_style(TONE_GOOD),
                 "%sEnter: back to the board", page->scroll + room < lines ? "Down or Space: more   " : "");
    return paint_prompt(&footer, &terminal->editor, &(Question){.secret = question->secret});
}

/* Messages give way before the board shrinks: a status bar often takes a line or two of the usual 24. */
static int tableau_lines(int window_lines)
{
    const int lines = window_lines - PROMPT_LINES;

    return lines - FEWEST_MESSAGE_LINES < USUAL_STAGE_LINES
               ? lines - USUAL_MESSAGE_LINES
               : max_int(lines - USUAL_MESSAGE_LINES, USUAL_STAGE_LINES);
}

Point layout_screen(Terminal *terminal, const Question *question, Size window)
{
    Canvas *canvas = &terminal->canvas;
    const Tableau tableau = terminal_tableau(terminal);
    Size used = {window.width, 0};
    Point corner = {0, 0};

    canvas_clear(canvas, window);
    if (terminal->page.open)
        return layout_page(terminal, question);

    window = canvas->size;
    if (terminal->has_scene) {
        /* Painted once to learn its size, and again in the middle. */
        const Size room = {window.width, tableau_lines(window.height)};

        used = tableau_paint(canvas, corner, room, &tableau);
        corner.x = max_int(0, window.width - max_int(used.width, 80)) / 2;
        corner.y = room.height - used.height > 1;
        canvas_clear(canvas, window);
        tableau_paint(canvas, corner, room, &tableau);
    }

    const int top = corner.y + used.height;
    const Footer footer = {canvas, corner.x + 1, max_int(window.width - 2 * corner.x - 2, 1), top,
                           min_int(top + MOST_MESSAGE_LINES, window.height - PROMPT_LINES)};
    canvas_fill(canvas, (Point){0, footer.prompt_line}, (Size){window.width, PROMPT_LINES}, (Style){0});

    const bool more_to_read = paint_messages(footer, terminal, question);
    if (question->choices != NULL)
        paint_choices(&footer, terminal, question);
    else
        paint_commands(&footer, question, more_to_read);
    if (terminal->busy) {
        canvas_print(canvas, (Point){footer.x, footer.prompt_line}, tone_style(TONE_QUIET), "%s",
                     question->prompt);
        return (Point){-1, -1};
    }
    return paint_prompt(&footer, &terminal->editor, question);
}
