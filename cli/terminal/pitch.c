#include <ctype.h>

#include "cli/terminal/painter.h"

enum { MARGIN = 3, FRAME_LINES = 3 };

/* Every square has its own background, so the pitch looks the same on light and dark terminals. */
enum {
    GRASS = 28,
    MOWN_GRASS = 22,
    AREA_GRASS = 71,
    MOWN_AREA_GRASS = 65,
    PATH_PAPER = 178,
    TARGET_PAPER = 114,
    CURSOR_PAPER = 51,
    ALERT_PAPER = 208,
    STAMINA_BAR = 214,
    NET = 252,
    CHALK = 151,
    FLAG_YELLOW = 226,
    WHITE_INK = 231,
    BLACK_INK = 16,
    LABEL = 244
};

typedef struct {
    Shade fresh;
    Shade spent;
    Shade ink;
} Kit;

/* Light against dark, as well as white against blue, so that they differ for every eye. */
static const Kit KITS[SEAT_COUNT] = {{231, 249, BLACK_INK}, {20, 60, WHITE_INK}};

/* The larger needs colour. */
static const Size LARGE_SQUARE = {6, 2};
static const Size SMALL_SQUARE = {4, 1};

typedef struct {
    Canvas *canvas;
    const Picture *picture;
    Size size;
    Point corner;
    Cell cell;
    CellView content;
} Patch;

static const char *either(const Picture *picture, const char *decorated, const char *plain)
{
    return picture->decorated ? decorated : plain;
}

static Style style_in(const Picture *picture, Shade ink, Shade paper)
{
    return picture->decorated ? (Style){.ink = ink, .paper = paper, .bold = true} : (Style){0};
}

static void put(const Patch *square, Point at, Shade ink, Shade paper, const char *text)
{
    canvas_print(square->canvas, (Point){square->corner.x + at.x, square->corner.y + at.y},
                 style_in(square->picture, ink, paper), "%s", text);
}

static void fill_line(const Patch *square, int y, Shade ink, Shade paper, const char *text)
{
    for (int x = 0; x < square->size.width; x++)
        put(square, (Point){x, y}, ink, paper, text);
}

static Shade grass_of(const Patch *square)
{
    const bool is_mown = square->cell % 2 != 0;

    if (square->cell == square->picture->cursor)
        return CURSOR_PAPER;
    if (square->content.marks & MARK_PATH)
        return PATH_PAPER;
    if (square->content.marks & MARK_AREA)
        return is_mown ? MOWN_AREA_GRASS : AREA_GRASS;
    return is_mown ? MOWN_GRASS : GRASS;
}

/* Along the far edge of the last row that is onside. */
static void paint_offside_line(const Patch *square, Shade grass)
{
    const Picture *picture = square->picture;
    const bool attacks_up = picture->view->attacker == picture->bottom;

    fill_line(square, attacks_up ? 0 : square->size.height - 1, FLAG_YELLOW, grass,
              either(picture, attacks_up ? "\u2594" : "\u2581", "-"));
}

/* NULL for bare grass. */
static const char *grass_sign(const Patch *square)
{
    const Picture *picture = square->picture;
    const unsigned marks = square->content.marks;

    if (picture->targets[square->cell] != TARGET_NONE || (marks & MARK_PATH))
        return either(picture, "\u2022", "*");
    if (marks & MARK_ROUTE_END)
        return either(picture, "\u00d7", "x");
    if (marks & MARK_ROUTE)
        return ":";
    if (picture->decorated)
        return marks & MARK_OPEN ? "+" : marks & MARK_LAST_MOVE ? "\u00b7" : NULL;
    return marks & MARK_OPEN ? "+" : marks & MARK_AREA ? "," : ".";
}

static void paint_grass(const Patch *square)
{
    const Picture *picture = square->picture;
    const View *view = picture->view;
    const Point middle = {square->size.width / 2 - 1, 0};
    const int row = square->cell / view->columns;
    const Shade grass = grass_of(square);
    const char *sign = grass_sign(square);

    for (int y = 0; y < square->size.height; y++)
        fill_line(square, y, CHALK, grass, " ");
    if (picture->decorated && row == view->rows / 2)
        fill_line(square, 0, CHALK, grass, square->size.height == 1 ? "\u2500" : "\u2581");
    if (view->attacker != NO_SEAT && row == view->offside_row)
        paint_offside_line(square, grass);
    if (sign != NULL)
        put(square, middle, grass == PATH_PAPER || grass == CURSOR_PAPER ? BLACK_INK : WHITE_INK, grass,
            sign);
    if (square->content.marks & MARK_BALL)
        put(square, middle, BLACK_INK, FLAG_YELLOW, either(picture, "\u25cf ", "o "));
}

/* Before the letter. NULL if there is nothing to tell. */
static const char *player_sign(const Patch *square)
{
    const unsigned marks = square->content.marks;

    if ((marks & MARK_REACTS) || square->picture->targets[square->cell] == TARGET_CAPTURE)
        return "?";
    return marks & MARK_PROTECTED ? "+"
           : marks & MARK_OFFSIDE ? "!"
           : marks & MARK_ROUTE   ? ">"
           : marks & MARK_MARKING ? "~"
                                  : NULL;
}

static void paint_player(const Patch *square)
{
    const Picture *picture = square->picture;
    const CellView *player = &square->content;
    const Kit *kit = &KITS[player->owner];
    const bool is_chosen = square->cell == picture->selected || (player->marks & MARK_PATH);
    const bool is_pointed_at = square->cell == picture->cursor;
    const Shade shirt = is_pointed_at ? CURSOR_PAPER : player->marks & MARK_SPENT ? kit->spent : kit->fresh;
    const Shade ink = is_pointed_at ? BLACK_INK : kit->ink;
    const int left = square->size.width / 2 - 2;
    const char *sign = player_sign(square);
    const char badge[] = {
        (char)(player->owner == SEAT_FIRST || picture->decorated ? player->symbol : tolower(player->symbol)),
        (char)('0' + player->stamina), '\0'};

    for (int y = 0; y < square->size.height; y++)
        fill_line(square, y, ink, shirt, " ");
    put(square, (Point){left + 1, 0}, ink, shirt, badge);
    for (int x = 0; square->size.height > 1 && x < player->stamina; x++)
        put(square, (Point){x, 1}, STAMINA_BAR, shirt, "\u2582");
    if (sign != NULL)
        put(square, (Point){left, 0}, BLACK_INK,
            player->marks & (MARK_REACTS | MARK_OFFSIDE) ? ALERT_PAPER : TARGET_PAPER, sign);
    else if (is_chosen)
        put(square, (Point){left, 0}, BLACK_INK, PATH_PAPER, either(picture, "\u2022", "*"));
    if (player->marks & MARK_BALL)
        put(square, (Point){left + 3, 0}, BLACK_INK, FLAG_YELLOW, either(picture, "\u25cf", "o"));
}

/* `place` counts squares from the top left of the screen. */
static Cell cell_shown_at(const Picture *picture, Point place)
{
    const View *view = picture->view;
    const Cell cell = (view->rows - 1 - place.y) * view->columns + place.x;

    return picture->bottom == SEAT_FIRST ? cell : view->rows * view->columns - 1 - cell;
}

static void paint_square(Canvas *canvas, Point corner, Size size, const Picture *picture, Cell cell)
{
    const Patch square = {canvas, picture, size, corner, cell, picture->view->cells[cell]};

    (square.content.owner == NO_SEAT ? paint_grass : paint_player)(&square);
    if (!picture->decorated && cell == picture->cursor)
        put(&square, (Point){0, 0}, 0, 0, "[");
    canvas_tag(canvas, corner, size, cell);
}

/* The letters of the columns, with the goal's net behind three of them. */
static void paint_goal_line(Canvas *canvas, Point corner, Size size, const Picture *picture, int y)
{
    for (int x = 0; x < picture->view->columns; x++) {
        const Cell cell = cell_shown_at(picture, (Point){x, y});
        const Patch square = {canvas, picture, {size.width, 1}, {corner.x + x * size.width, corner.y},
                              cell,   {0}};
        const bool is_goal = picture->view->cells[cell].marks & MARK_GOAL_MOUTH;
        const char letter[] = {(char)('a' + cell % picture->view->columns), '\0'};

        if (is_goal)
            fill_line(&square, 0, LABEL, NET, either(picture, "\u2591", "="));
        put(&square, (Point){size.width / 2 - 1, 0}, is_goal ? BLACK_INK : LABEL, is_goal ? NET : 0, letter);
    }
}

static void paint_row_numbers(Canvas *canvas, Point corner, Size size, const Picture *picture)
{
    const View *view = picture->view;
    const Style label = {.ink = picture->decorated ? LABEL : 0};

    for (int y = 0; y < view->rows; y++) {
        const int number = cell_shown_at(picture, (Point){0, y}) / view->columns + 1;

        canvas_print(canvas, (Point){corner.x - MARGIN, corner.y + y * size.height}, label, "%2d", number);
        canvas_print(canvas, (Point){corner.x + view->columns * size.width + 1, corner.y + y * size.height},
                     label, "%d", number);
    }
}

/* The key to the letters. */
static void paint_roles(Canvas *canvas, Point at, const Picture *picture)
{
    static const char ROLES[] = "Keeper Back Holder Midfield Winger Striker";
    const Style initial = {.bold = picture->decorated};
    const Style rest = {.ink = picture->decorated ? LABEL : 0};

    for (int x = 0; ROLES[x] != '\0'; x++)
        canvas_print(canvas, (Point){at.x + x, at.y}, isupper((unsigned char)ROLES[x]) ? initial : rest, "%c",
                     ROLES[x]);
}

static Size size_with(const View *view, Size square)
{
    return (Size){2 * MARGIN + view->columns * square.width, view->rows * square.height + FRAME_LINES};
}

Size paint_pitch(Canvas *canvas, Point corner, Size room, const Picture *picture)
{
    const View *view = picture->view;
    const Size large = size_with(view, LARGE_SQUARE);
    const bool is_large = picture->decorated && large.width <= room.width && large.height <= room.height;
    const Size square = is_large ? LARGE_SQUARE : SMALL_SQUARE;
    const Size whole = size_with(view, square);
    const Point first = {corner.x + MARGIN, corner.y + 1};

    for (int y = 0; y < view->rows; y++) {
        for (int x = 0; x < view->columns; x++)
            paint_square(canvas, (Point){first.x + x * square.width, first.y + y * square.height}, square,
                         picture, cell_shown_at(picture, (Point){x, y}));
    }
    paint_goal_line(canvas, (Point){first.x, corner.y}, square, picture, 0);
    paint_goal_line(canvas, (Point){first.x, first.y + view->rows * square.height}, square, picture,
                    view->rows - 1);
    paint_row_numbers(canvas, first, square, picture);
    paint_roles(canvas, (Point){corner.x + (is_large ? MARGIN : 0), corner.y + whole.height - 1}, picture);
    return whole;
}
