#include "cli/terminal/canvas.h"

#include <stdio.h>
#include <string.h>

#include "sys/numbers.h"
#include "sys/utf8.h"

#define TEXT_SELECTOR "\ufe0e"

static bool contains(const Canvas *canvas, Point point)
{
    return point.x >= 0 && point.y >= 0 && point.x < canvas->size.width && point.y < canvas->size.height;
}

void canvas_clear(Canvas *canvas, Size size)
{
    canvas->size = (Size){clamp_int(size.width, 1, CANVAS_WIDTH), clamp_int(size.height, 1, CANVAS_HEIGHT)};
    for (int y = 0; y < canvas->size.height; y++) {
        for (int x = 0; x < canvas->size.width; x++)
            canvas->tiles[y][x] = (Tile){.text = " ", .cell = NO_CELL};
    }
}

int character_length(const char *text)
{
    const int length = max_int(utf8_length(text), 1);
    const size_t selector = strlen(TEXT_SELECTOR);

    return strncmp(text + length, TEXT_SELECTOR, selector) == 0 ? length + (int)selector : length;
}

int text_columns(const char *text)
{
    int columns = 0;

    for (; *text != '\0'; text += character_length(text))
        columns++;
    return columns;
}

/* What a user typed or a file held must not reach the terminal as a command. */
static bool is_printable(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;

    return utf8_length(text) > 0 && bytes[0] >= ' ' && bytes[0] != 0x7f &&
           !(bytes[0] == 0xc2 && bytes[1] < 0xa0);
}

static void put(Canvas *canvas, Point at, Style style, const char *text)
{
    if (!contains(canvas, at))
        return;

    Tile *tile = &canvas->tiles[at.y][at.x];
    const char *shown = is_printable(text) ? text : "?";
    memset(tile->text, 0, sizeof tile->text);
    memcpy(tile->text, shown, (size_t)character_length(shown));
    tile->style = style;
}

int canvas_print(Canvas *canvas, Point at, Style style, const char *format, ...)
{
    char text[4 * CANVAS_WIDTH];
    va_list arguments;
    int columns = 0;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *next = text; *next != '\0'; next += character_length(next))
        put(canvas, (Point){at.x + columns++, at.y}, style, next);
    return columns;
}

void canvas_fill(Canvas *canvas, Point corner, Size size, Style style)
{
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++)
            put(canvas, (Point){corner.x + x, corner.y + y}, style, " ");
    }
}

void canvas_tag(Canvas *canvas, Point corner, Size size, Cell cell)
{
    for (int y = corner.y; y < corner.y + size.height; y++) {
        for (int x = corner.x; x < corner.x + size.width; x++) {
            if (contains(canvas, (Point){x, y}))
                canvas->tiles[y][x].cell = (int16_t)cell;
        }
    }
}

Cell canvas_cell_at(const Canvas *canvas, Point point)
{
    return contains(canvas, point) ? canvas->tiles[point.y][point.x].cell : NO_CELL;
}

static Point find_cell(const Canvas *canvas, Cell cell)
{
    for (int y = 0; y < canvas->size.height; y++) {
        for (int x = 0; x < canvas->size.width; x++) {
            if (canvas->tiles[y][x].cell == cell)
                return (Point){x, y};
        }
    }
    return (Point){-1, -1};
}

Cell canvas_cell_beside(const Canvas *canvas, Cell cell, Point direction)
{
    for (Point at = find_cell(canvas, cell); contains(canvas, at); at.x += direction.x, at.y += direction.y) {
        const Cell found = canvas_cell_at(canvas, at);

        if (found != cell && found != NO_CELL)
            return found;
    }
    return cell;
}

static bool same_style(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold && a.reverse == b.reverse;
}

static void write_style(Style style, TextBuffer *out)
{
    text_buffer_add(out, "\x1b[0%s%s", style.bold ? ";1" : "", style.reverse ? ";7" : "");
    if (style.ink != 0)
        text_buffer_add(out, ";38;5;%d", style.ink);
    if (style.paper != 0)
        text_buffer_add(out, ";48;5;%d", style.paper);
    text_buffer_add(out, "m");
}

static bool is_blank(const Tile *tile, bool styled)
{
    return tile->text[0] == ' ' && (!styled || (tile->style.paper == 0 && !tile->style.reverse));
}

void canvas_write_row(const Canvas *canvas, int y, bool styled, TextBuffer *out)
{
    const Tile *row = canvas->tiles[y];
    const Style plain = {0};
    Style current = plain;
    int width = canvas->size.width;

    while (width > 0 && is_blank(&row[width - 1], styled))
        width--;
    for (int x = 0; x < width; x++) {
        if (styled && !same_style(row[x].style, current)) {
            current = row[x].style;
            write_style(current, out);
        }
        text_buffer_add(out, "%s", row[x].text);
    }
    if (!same_style(current, plain))
        write_style(plain, out);
}
