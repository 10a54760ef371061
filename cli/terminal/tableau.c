#include "cli/terminal/tableau.h"

#include <ctype.h>
#include <stdio.h>

#include "cli/terminal/wrap.h"
#include "sys/numbers.h"

enum { WIDEST_PANEL = 36, CLOCK_WIDTH = 9, SHORT_OF_TIME = 10000 };

static const Style CARDS[SEAT_COUNT] = {{.ink = 16, .paper = 253}, {.ink = 231, .paper = 238}};
static const Style RUNNING_CLOCK = {.ink = 231, .paper = 29, .bold = true};
static const Style ALARM = {.ink = 231, .paper = 160, .bold = true};
static const Shade TRAY = 66;

/* The lines of the panel that are still free. It fills from both ends. */
typedef struct {
    Canvas *canvas;
    const Tableau *tableau;
    int x;
    int width;
    int top;
    int bottom;
} Panel;

typedef struct {
    char text[32];
} ClockFace;

Style tone_style(Tone tone)
{
    static const Style STYLES[] = {[TONE_PLAIN] = {0},
                                   [TONE_QUIET] = {.ink = 244},
                                   [TONE_GOOD] = {.ink = 29, .bold = true},
                                   [TONE_BAD] = {.ink = 167, .bold = true}};

    return STYLES[tone];
}

static ClockFace clock_face(Milliseconds time)
{
    const int tenths = (int)((max_int64(time, 0) + 99) / 100);
    const int seconds = (tenths + 9) / 10;
    ClockFace face;

    if (time < SHORT_OF_TIME)
        snprintf(face.text, sizeof face.text, "0:%02d.%d", tenths / 10, tenths % 10);
    else if (seconds < 3600)
        snprintf(face.text, sizeof face.text, "%d:%02d", seconds / 60, seconds % 60);
    else
        snprintf(face.text, sizeof face.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    return face;
}

static void paint_card(const Panel *panel, int y, Seat seat)
{
    const Scene *scene = panel->tableau->scene;
    const bool to_act = scene->to_act[seat];
    const char *arrow = panel->tableau->picture.decorated ? "\u25b8" : ">";
    const Milliseconds time = scene->clocks[seat] - (to_act ? panel->tableau->elapsed : 0);
    Style style = CARDS[seat];

    if (scene->names[seat][0] == '\0')
        return;
    style.bold = to_act;
    canvas_fill(panel->canvas, (Point){panel->x, y}, (Size){panel->width, 1}, style);
    canvas_print(panel->canvas, (Point){panel->x, y}, style, "%s %s", to_act ? arrow : " ",
                 scene->names[seat]);
    if (scene->timed[seat])
        canvas_print(panel->canvas, (Point){panel->x + panel->width - CLOCK_WIDTH, y},
                     !to_act                ? style
                     : time < SHORT_OF_TIME ? ALARM
                                            : RUNNING_CLOCK,
                     "%*s ", CLOCK_WIDTH - 1, clock_face(time).text);
}

static void paint_captures(const Panel *panel, int y, Seat seat)
{
    const Style style = {.ink = army_ink(other_seat(seat)), .paper = TRAY};
    const char *symbols = panel->tableau->scene->view.captured[seat];
    const bool decorated = panel->tableau->picture.decorated;
    Point at = {panel->x, y};

    if (*symbols != '\0')
        at.x += canvas_print(panel->canvas, at, style, decorated ? " " : "  Captured: ");
    for (; *symbols != '\0'; symbols++) {
        if (decorated)
            at.x += canvas_print(panel->canvas, at, style, "%s ", chess_figure(*symbols));
        else
            at.x += canvas_print(panel->canvas, at, style, "%c",
                                 seat == SEAT_FIRST ? tolower(*symbols) : *symbols);
    }
}

/* The line nearest the panel's top or bottom edge, whichever is the seat's. */
static int take_line(Panel *panel, Seat seat)
{
    return seat == panel->tableau->scene->bottom ? panel->bottom-- : panel->top++;
}

static void paint_player(Panel *panel, Seat seat)
{
    const View *view = &panel->tableau->scene->view;

    paint_card(panel, take_line(panel, seat), seat);
    if (view->standing[seat][0] != '\0')
        canvas_print(panel->canvas, (Point){panel->x + 2, take_line(panel, seat)}, (Style){.bold = true},
                     "%s", view->standing[seat]);
    if (view->surface == SURFACE_CHESSBOARD)
        paint_captures(panel, take_line(panel, seat), seat);
}

static void paint_lines(Panel *panel, Style style, const char *text)
{
    while (*text != '\0' && panel->top <= panel->bottom) {
        const Word line = wrap_next_line(&text, panel->width - 2);

        canvas_print(panel->canvas, (Point){panel->x + 2, panel->top++}, style, "%.*s", line.length,
                     line.start);
    }
}

static void paint_news(Panel *panel)
{
    const Scene *scene = panel->tableau->scene;
    const Milliseconds turn_time = scene->turn_time - panel->tableau->elapsed;
    char line[2 * NOTE_SIZE];

    paint_lines(panel, tone_style(TONE_BAD), scene->view.banner);
    if (scene->turn_time > 0) {
        snprintf(line, sizeof line, "%s left for this turn", clock_face(turn_time).text);
        paint_lines(panel, tone_style(turn_time < SHORT_OF_TIME ? TONE_BAD : TONE_PLAIN), line);
    }
    for (int i = 0; i < scene->view.note_count; i++)
        paint_lines(panel, tone_style(TONE_PLAIN), scene->view.notes[i]);
}

static void paint_moves(Panel *panel)
{
    const char *moves = panel->tableau->scene->moves;

    panel->top++;
    for (int excess = wrap_count_lines(moves, panel->width - 2) - (panel->bottom - panel->top);
         excess > 0 && *moves != '\0'; excess--)
        wrap_next_line(&moves, panel->width - 2);
    paint_lines(panel, tone_style(TONE_PLAIN), moves);
}

static void paint_panel(Panel *panel)
{
    const Scene *scene = panel->tableau->scene;

    paint_player(panel, SEAT_FIRST);
    paint_player(panel, SEAT_SECOND);
    paint_news(panel);
    if (scene->status[0] != '\0' && panel->top <= panel->bottom)
        canvas_print(panel->canvas, (Point){panel->x + 2, panel->bottom--}, tone_style(TONE_QUIET), "%s",
                     scene->status);
    if (panel->tableau->with_moves)
        paint_moves(panel);
}

/* A small board must not cut off what the game has to say. */
static int lines_needed(const Scene *scene, int width)
{
    int lines = 7 + (scene->view.standing[SEAT_FIRST][0] != '\0') * SEAT_COUNT;

    for (int i = 0; i < scene->view.note_count; i++)
        lines += wrap_count_lines(scene->view.notes[i], width - 2);
    return lines + (scene->moves[0] != '\0' || scene->turn_time > 0);
}

Size tableau_paint(Canvas *canvas, Point corner, Size room, const Tableau *tableau)
{
    const Scene *scene = tableau->scene;
    const Size board_room = {room.width - PANEL_GAP - PANEL_WIDTH, room.height};
    const Size board = (scene->view.surface == SURFACE_PITCH ? paint_pitch : paint_chessboard)(
        canvas, corner, board_room, &tableau->picture);
    const int width = clamp_int(room.width - board.width - PANEL_GAP - 1, CLOCK_WIDTH + 4, WIDEST_PANEL);
    const int height = max_int(board.height, min_int(room.height, lines_needed(scene, width)));
    Panel panel = {canvas, tableau,  corner.x + board.width + PANEL_GAP,
                   width,  corner.y, corner.y + height - 1};

    canvas_print(canvas, (Point){panel.x, panel.top++}, tone_style(TONE_QUIET), "%s", scene->title);
    if (scene->view.surface == SURFACE_CHESSBOARD && height > lines_needed(scene, width) + 2)
        panel.bottom -= 2;
    paint_panel(&panel);
    return (Size){board.width + PANEL_GAP + width, height};
}
