/* A room and its events as JSON, with only what the viewer may know: no sealed bid, unrevealed lineup or
 * seed. NO_SEAT is an onlooker. Both write fields into an open object. docs/room.md lists them. */
#pragma once

#include "play/room.h"

/* The clocks are as they stand at `now`. */
void room_write_json(const Room *room, Seat viewer, Milliseconds now, Json *json);

/* For a viewer who already has the log up to `log_start`. */
void room_write_json_from(const Room *room, Seat viewer, Milliseconds now, int log_start, Json *json);

/* For an event that event_is_for the viewer. */
void event_write_json(const Event *event, const GameRules *rules, Seat viewer, Json *json);
