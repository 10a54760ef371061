#include "games/view_json.h"

#include "sys/compiler.h"

static const struct {
    CellMark mark;
    const char *name;
} MARK_NAMES[] = {
    {MARK_LAST_MOVE, "last_move"}, {MARK_CHECK, "check"},         {MARK_PATH, "path"},
    {MARK_BALL, "ball"},           {MARK_AREA, "area"},           {MARK_GOAL_MOUTH, "goal_mouth"},
    {MARK_OFFSIDE, "offside"},     {MARK_PROTECTED, "protected"}, {MARK_MARKING, "marking"},
    {MARK_SPENT, "spent"},         {MARK_ROUTE, "route"},         {MARK_ROUTE_END, "route_end"},
    {MARK_REACTS, "reacts"},       {MARK_OPEN, "open"},
};

void json_seat(Json *json, const char *key, Seat seat)
{
    if (seat == NO_SEAT)
        json_null(json, key);
    else
        json_integer(json, key, seat);
}

void json_cell(Json *json, const char *key, Cell cell, int columns)
{
    const int row = cell / columns + 1;
    char name[4] = {(char)('a' + cell % columns)};

    if (row >= 10)
        name[1] = (char)('0' + row / 10);
    name[1 + (row >= 10)] = (char)('0' + row % 10);
    json_string(json, key, cell == NO_CELL ? NULL : name);
}

static void write_symbol(Json *json, char symbol)
{
    json_string(json, "symbol", (const char[]){symbol, '\0'});
}

static void write_pieces(const View *view, Json *json)
{
    json_begin_array(json, "pieces");
    for (Cell cell = 0; cell < view->columns * view->rows; cell++) {
        if (view->cells[cell].owner == NO_SEAT)
            continue;
        json_begin_object(json, NULL);
        json_cell(json, "square", cell, view->columns);
        json_seat(json, "seat", view->cells[cell].owner);
        write_symbol(json, view->cells[cell].symbol);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_marks(const View *view, Json *json)
{
    const int cell_count = view->columns * view->rows;
    unsigned used = 0;

    for (Cell cell = 0; cell < cell_count; cell++)
        used |= view->cells[cell].marks;
    json_begin_object(json, "marks");
    for (int i = 0; i < COUNT_OF(MARK_NAMES); i++) {
        if (!(used & MARK_NAMES[i].mark))
            continue;
        json_begin_array(json, MARK_NAMES[i].name);
        for (Cell cell = 0; cell < cell_count; cell++) {
            if (view->cells[cell].marks & MARK_NAMES[i].mark)
                json_cell(json, NULL, cell, view->columns);
        }
        json_end_array(json);
    }
    json_end_object(json);
}

void view_write_json(const View *view, Json *json)
{
    json_string(json, "surface", view->surface == SURFACE_PITCH ? "pitch" : "chessboard");
    json_integer(json, "columns", view->columns);
    json_integer(json, "rows", view->rows);
    write_pieces(view, json);
    write_marks(view, json);
    json_string(json, "banner", view->banner[0] != '\0' ? view->banner : NULL);
    json_begin_array(json, "captured");
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        json_string(json, NULL, view->captured[seat]);
    json_end_array(json);
    json_integer(json, "first_move_number", view->first_move_number);
}

static void write_shifts(const Effect *effect, int columns, Json *json)
{
    json_begin_array(json, "shifts");
    for (const Shift *shift = effect->shifts; shift < effect->shifts + effect->shift_count; shift++) {
        json_begin_object(json, NULL);
        json_string(json, "kind", shift->kind);
        json_seat(json, "seat", shift->owner);
        write_symbol(json, shift->symbol);
        json_cell(json, "from", shift->from, columns);
        json_cell(json, "to", shift->to, columns);
        if (shift->chance < 1)
            json_real(json, "chance", shift->chance);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_risks(const Effect *effect, int columns, Json *json)
{
    json_begin_array(json, "risks");
    for (int i = 0; i < effect->risk_count; i++) {
        json_begin_object(json, NULL);
        json_string(json, "kind", effect->risks[i].kind);
        json_cell(json, "by", effect->risks[i].by, columns);
        json_cell(json, "at", effect->risks[i].at, columns);
        json_integer(json, "percent", effect->risks[i].percent);
        json_boolean(json, "happened", effect->was_stopped && effect->stopped_by == i);
        json_end_object(json);
    }
    json_end_array(json);
    json_real(json, "chance", effect_chance(effect));
}

void effect_write_json(const Effect *effect, int columns, Json *json)
{
    json_string(json, "kind", effect->kind);
    write_shifts(effect, columns, json);
    json_begin_array(json, "path");
    for (int i = 0; i < effect->path_length; i++)
        json_cell(json, NULL, effect->path[i], columns);
    json_end_array(json);
    write_risks(effect, columns, json);
    json_begin_object(json, "figures");
    for (int i = 0; i < effect->figure_count; i++)
        json_integer(json, effect->figures[i].name, effect->figures[i].value);
    json_end_object(json);
}

void actions_write_json(const ActionList *list, int columns, Json *json)
{
    json_begin_array(json, "actions");
    for (int i = 0; i < list->count; i++)
        json_string(json, NULL, list->items[i].text);
    json_end_array(json);
    json_begin_array(json, "targets");
    for (const Action *action = list->items; action < list->items + list->count; action++) {
        json_begin_array(json, NULL);
        json_cell(json, NULL, action->from, columns);
        json_cell(json, NULL, action->to, columns);
        json_boolean(json, NULL, action->captures);
        json_end_array(json);
    }
    json_end_array(json);
}
