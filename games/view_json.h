/* Views and effects as JSON. A cell is written as its name, such as "e4", and a seat as 0, 1 or null. */
#pragma once

#include "games/game.h"
#include "sys/json.h"

void json_seat(Json *json, const char *key, Seat seat);
void json_cell(Json *json, const char *key, Cell cell, int columns);

/* These two write fields into an open object. */
void view_write_json(const View *view, Json *json);
void effect_write_json(const Effect *effect, int columns, Json *json);

/* The same list twice: as text for scripts, and with its squares for a board. */
void actions_write_json(const ActionList *list, int columns, Json *json);
