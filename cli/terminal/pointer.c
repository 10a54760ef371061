#include "cli/terminal/pointer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct {
    char text[16];
} CellName;

static CellName cell_name(const View *view, Cell cell)
{
    CellName name;

    snprintf(name.text, sizeof name.text, "%c%d", 'a' + cell % view->columns, cell / view->columns + 1);
    return name;
}

static bool is_own(const Pointer *pointer, Cell cell)
{
    return pointer->view->cells[cell].owner == pointer->seat;
}

static bool can_leave(const Pointer *pointer, Cell cell)
{
    for (int i = 0; i < pointer->actions->count; i++) {
        if (pointer->actions->items[i].from == cell && pointer->actions->items[i].to != cell)
            return true;
    }
    return false;
}

/* An action that starts and ends on one cell needs no second choice, unless the first could mean more. */
static PointedActions listed_actions(const Pointer *pointer, Cell to)
{
    const Cell from = pointer->selected != NO_CELL || can_leave(pointer, to) ? pointer->selected : to;
    PointedActions found = {0};

    for (int i = 0; i < pointer->actions->count && found.count < MAX_POINTED_ACTIONS; i++) {
        const Action *action = &pointer->actions->items[i];

        if (action->from == from && action->to == to)
            memcpy(found.texts[found.count++], action->text, ACTION_SIZE);
    }
    return found;
}

static PointedActions as_coordinates(const Pointer *pointer, Cell to)
{
    PointedActions move = {.count = 1};

    snprintf(move.texts[0], ACTION_SIZE, "%s%s", cell_name(pointer->view, pointer->selected).text,
             cell_name(pointer->view, to).text);
    return move;
}

static bool looks_like_castling(const Pointer *pointer, Cell to)
{
    const View *view = pointer->view;
    const int home_row = pointer->seat == SEAT_FIRST ? 0 : view->rows - 1;

    return view->cells[pointer->selected].symbol == 'K' && view->cells[to].symbol == 'R' &&
           pointer->selected / view->columns == home_row && to / view->columns == home_row;
}

PointedActions pointer_choose(Pointer *pointer, Cell cell)
{
    PointedActions found = listed_actions(pointer, cell);

    /* Several moves between two squares are promotions, and asking for the piece is the game's business. */
    if (pointer->view->surface == SURFACE_CHESSBOARD && pointer->selected != NO_CELL && found.count != 1 &&
        (!is_own(pointer, cell) || looks_like_castling(pointer, cell)))
        found = as_coordinates(pointer, cell);

    /* A distant square of a pitch is a route, which no game lists. */
    if (pointer->view->surface == SURFACE_PITCH && pointer->selected != NO_CELL && found.count == 0 &&
        !is_own(pointer, cell))
        found = as_coordinates(pointer, cell);
    pointer->selected =
        found.count == 0 && cell != pointer->selected && is_own(pointer, cell) ? cell : NO_CELL;
    return found;
}

bool pointer_has_use_for(const Pointer *pointer, Cell cell)
{
    if (cell == NO_CELL || cell >= MAX_CELLS)
        return false;
    return pointer->selected == NO_CELL ? is_own(pointer, cell) : listed_actions(pointer, cell).count > 0;
}

void pointer_mark_targets(const Pointer *pointer, Target targets[MAX_CELLS])
{
    for (int i = 0; pointer->selected != NO_CELL && i < pointer->actions->count; i++) {
        const Action *action = &pointer->actions->items[i];

        if (action->from == pointer->selected && action->to != NO_CELL &&
            targets[action->to] != TARGET_CAPTURE)
            targets[action->to] = action->captures ? TARGET_CAPTURE : TARGET_QUIET;
    }
}

static int list_actions(const Pointer *pointer, bool captures, const char *heading, TextBuffer *text)
{
    int listed = 0;

    for (int i = 0; i < pointer->actions->count; i++) {
        const Action *action = &pointer->actions->items[i];

        if (action->from == pointer->selected && action->captures == captures)
            text_buffer_add(text, "%s %s", listed++ == 0 ? heading : ",", action->text);
    }
    text_buffer_add(text, "%s", listed > 0 ? "." : "");
    return listed;
}

void pointer_describe(const Pointer *pointer, TextBuffer *text)
{
    text_buffer_add(text, "From %s:", cell_name(pointer->view, pointer->selected).text);
    if (pointer->view->surface != SURFACE_CHESSBOARD) {
        text_buffer_add(text, " the marked squares are within reach.");
        return;
    }

    const int quiet = list_actions(pointer, false, "", text);
    if (quiet + list_actions(pointer, true, " Captures:", text) == 0)
        text_buffer_add(text, " no move is allowed just now. Try one, and you will be told why.");
}

Cell pointer_own_cell_named(const Pointer *pointer, const char *text)
{
    for (Cell cell = 0; cell < pointer->view->columns * pointer->view->rows; cell++) {
        if (is_own(pointer, cell) && strcasecmp(text, cell_name(pointer->view, cell).text) == 0)
            return cell;
    }
    return NO_CELL;
}
