#include <ctype.h>
#include <string.h>

#include "cli/terminal/painter.h"

enum { SIDE = 8, MARGIN = 3, SPRITE_SIZE = 7 };

/* Squares are mid-tones, so that both armies show on them whatever the terminal's own colours are. */
typedef struct {
    Shade light;
    Shade dark;
} SquareShades;

static const SquareShades USUAL = {109, 66};
static const SquareShades LAST_MOVE = {143, 107};
static const SquareShades PROPOSED = {140, 97};
static const SquareShades SELECTED = {71, 71};
static const SquareShades CAPTURABLE = {174, 131};
static const SquareShades CHECKED = {196, 196};
static const SquareShades CURSOR = {172, 172};
enum { DOT = 22, LABEL = 244 };

static const char SYMBOLS[] = "PNBRQK";

// clang-format off
static const char *const SPRITES[SPRITE_SIZE] = {
    "......." "...#..." "...#..." "......." "...#..." "...#...",
    "......." "..####." "..##..." ".#.#.#." "#..#..#" "..###..",
    "..###.." ".#####." ".##.##." ".#####." "#.###.#" "...#...",
    "..###.." "###.##." ".#####." "..###.." ".#####." ".##.##.",
    "...#..." "...###." "..###.." "..###.." ".#####." "#######",
    "..###.." "..####." "...#..." "..###.." "..###.." ".#####.",
    ".#####." ".#####." ".#####." ".#####." ".#####." ".#####.",
};
// clang-format on

static int piece_index(char symbol)
{
    const char *found = symbol != '\0' ? strchr(SYMBOLS, symbol) : NULL;

    return found != NULL ? (int)(found - SYMBOLS) : 0;
}

const char *chess_figure(char symbol)
{
    /* Solid for both sides, since outlines vanish at text size. The selector keeps the pawn from being an
     * emoji. */
    static const char *const FIGURES[] = {"\u265f\ufe0e", "\u265e", "\u265d", "\u265c", "\u265b", "\u265a"};

    return FIGURES[piece_index(symbol)];
}

/* `place` counts squares from the top left of the screen. */
static Cell cell_shown_at(const Picture *picture, Point place)
{
    const Cell cell = (SIDE - 1 - place.y) * SIDE + place.x;

    return picture->bottom == SEAT_FIRST ? cell : SIDE * SIDE - 1 - cell;
}

static Shade shade_of(const Picture *picture, Cell cell)
{
    const unsigned marks = picture->view->cells[cell].marks;
    const SquareShades shades = cell == picture->selected                  ? SELECTED
                                : cell == picture->cursor                  ? CURSOR
                                : picture->targets[cell] == TARGET_CAPTURE ? CAPTURABLE
                                : marks & MARK_CHECK                       ? CHECKED
                                : marks & MARK_PATH                        ? PROPOSED
                                : marks & MARK_LAST_MOVE                   ? LAST_MOVE
                                                                           : USUAL;

    return (cell / SIDE + cell % SIDE) % 2 != 0 ? shades.light : shades.dark;
}

/* The two characters around a piece. They carry every mark where there is no colour. */
static const char *frame_of(const Picture *picture, Cell cell)
{
    const unsigned marks = picture->view->cells[cell].marks;

    if (cell == picture->cursor)
        return "><";
    if (picture->targets[cell] == TARGET_CAPTURE)
        return "()";
    if (picture->decorated)
        return "  ";
    return cell == picture->selected ? "<>"
           : marks & MARK_CHECK      ? "!!"
           : marks & MARK_PATH       ? "{}"
           : marks & MARK_LAST_MOVE  ? "[]"
                                     : "  ";
}

/* One line of a square, with its piece in the middle. */
static void paint_figure(Canvas *canvas, Point corner, int width, const Picture *picture, Cell cell)
{
    const CellView *content = &picture->view->cells[cell];
    const bool empty = content->owner == NO_SEAT;
    const bool target = picture->targets[cell] == TARGET_QUIET;
    const char *frame = frame_of(picture, cell);
    const Point middle = {corner.x + width / 2, corner.y};
    Style style = {0};

    if (picture->decorated)
        style = (Style){
            .ink = empty ? DOT : army_ink(content->owner), .paper = shade_of(picture, cell), .bold = true};
    canvas_fill(canvas, corner, (Size){width, 1}, style);
    canvas_print(canvas, (Point){corner.x, corner.y}, style, "%c", frame[0]);
    canvas_print(canvas, (Point){corner.x + width - 1, corner.y}, style, "%c", frame[1]);
    if (picture->decorated)
        canvas_print(canvas, middle, style, "%s",
                     !empty   ? chess_figure(content->symbol)
                     : target ? "\u25cf"
                              : " ");
    else if (empty)
        canvas_print(canvas, middle, style, target ? "*" : ".");
    else
        canvas_print(canvas, middle, style, "%c",
                     content->owner == SEAT_FIRST ? content->symbol : tolower(content->symbol));
    canvas_tag(canvas, corner, (Size){width, 1}, cell);
}

/* One character as two pixels, either of which may be the terminal's own background. A piece is always the
 * ink, since paper shows round the edges in some fonts. */
static void paint_halves(Canvas *canvas, Point at, Shade upper, Shade lower)
{
    if (upper == lower)
        canvas_print(canvas, at, (Style){.paper = upper}, " ");
    else if (lower == 0)
        canvas_print(canvas, at, (Style){.ink = upper, .reverse = true}, "\u2584");
    else if (upper == army_ink(SEAT_FIRST) || upper == army_ink(SEAT_SECOND) || upper == DOT)
        canvas_print(canvas, at, (Style){.ink = upper, .paper = lower}, "\u2580");
    else
        canvas_print(canvas, at, (Style){.ink = lower, .paper = upper}, "\u2584");
}

static void paint_small_square(Canvas *canvas, Point corner, Size size, const Picture *picture, Point place)
{
    paint_figure(canvas, corner, size.width, picture, cell_shown_at(picture, place));
}

/* A square two lines high has its piece in the middle only if its edges run through the middle of lines. */
static void paint_medium_square(Canvas *canvas, Point corner, Size size, const Picture *picture, Point place)
{
    const Cell cell = cell_shown_at(picture, place);
    const Shade above =
        place.y > 0 ? shade_of(picture, cell_shown_at(picture, (Point){place.x, place.y - 1})) : 0;

    for (int x = corner.x; x < corner.x + size.width; x++) {
        paint_halves(canvas, (Point){x, corner.y}, above, shade_of(picture, cell));
        paint_halves(canvas, (Point){x, corner.y + 2}, shade_of(picture, cell), 0);
    }
    paint_figure(canvas, (Point){corner.x, corner.y + 1}, size.width, picture, cell);
}

static Shade pixel_of(const Picture *picture, Cell cell, int x, int y)
{
    const CellView *content = &picture->view->cells[cell];

    if (content->owner == NO_SEAT) {
        if (picture->targets[cell] == TARGET_QUIET && x >= 3 && x <= 5 && y >= 3 && y <= 4)
            return DOT;
    } else if (x >= 1 && x <= SPRITE_SIZE && y < SPRITE_SIZE &&
               SPRITES[y][piece_index(content->symbol) * SPRITE_SIZE + x - 1] == '#') {
        return army_ink(content->owner);
    }
    return shade_of(picture, cell);
}

static void paint_large_square(Canvas *canvas, Point corner, Size size, const Picture *picture, Point place)
{
    const Cell cell = cell_shown_at(picture, place);

    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++)
            paint_halves(canvas, (Point){corner.x + x, corner.y + y}, pixel_of(picture, cell, x, 2 * y),
                         pixel_of(picture, cell, x, 2 * y + 1));
    }
    canvas_tag(canvas, corner, size, cell);
}

typedef struct {
    Size square;
    int extra_lines;
    void (*paint_square)(Canvas *canvas, Point corner, Size size, const Picture *picture, Point place);
} Scale;

/* The largest first. Only the last works without colour. */
static const Scale SCALES[] = {
    {{9, 4}, 0, paint_large_square},
    {{5, 2}, 1, paint_medium_square},
    {{3, 1}, 0, paint_small_square},
};

static Size size_at(const Scale *scale)
{
    return (Size){MARGIN + SIDE * scale->square.width, SIDE * scale->square.height + scale->extra_lines + 1};
}

static const Scale *scale_for(Size room, bool decorated)
{
    for (const Scale *scale = SCALES; decorated && scale < SCALES + COUNT_OF(SCALES); scale++) {
        if (size_at(scale).width <= room.width && size_at(scale).height <= room.height)
            return scale;
    }
    return &SCALES[COUNT_OF(SCALES) - 1];
}

Size paint_chessboard(Canvas *canvas, Point corner, Size room, const Picture *picture)
{
    const Scale *scale = scale_for(room, picture->decorated);
    const Size square = scale->square;
    const Style label = {.ink = picture->decorated ? LABEL : 0};

    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            scale->paint_square(canvas,
                                (Point){corner.x + MARGIN + x * square.width, corner.y + y * square.height},
                                square, picture, (Point){x, y});
    }
    for (int i = 0; i < SIDE; i++) {
        const Cell cell = cell_shown_at(picture, (Point){i, i});

        canvas_print(canvas, (Point){corner.x + 1, corner.y + i * square.height + square.height / 2}, label,
                     "%d", cell / SIDE + 1);
        canvas_print(canvas,
                     (Point){corner.x + MARGIN + i * square.width + square.width / 2,
                             corner.y + size_at(scale).height - 1},
                     label, "%c", 'a' + cell % SIDE);
    }
    return size_at(scale);
}
