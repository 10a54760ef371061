/* A match in a room, for tests to send commands to. */
#pragma once

#include "play/job.h"
#include "play/setup.h"

typedef struct {
    Match match;
    Room room;
    Events events; /* of the last command */
    RoomRefusal refusal;
    Milliseconds now;
} TestRoom;

/* The room must not move afterwards. */
void test_room_open(TestRoom *test, MatchRequest request, RoomSettings settings);
void test_room_close(TestRoom *test);

/* The refusal's code, or "" if the command was taken. `text` may be NULL. */
const char *test_room_send(TestRoom *test, Seat seat, const char *command, const char *text);

/* Runs a hint job, and returns the hint's words. */
const char *test_room_hint(TestRoom *test, Seat seat);

/* The room and the last command's events, as the viewer gets them. The caller frees the text. */
TextBuffer test_room_seen_by(const TestRoom *test, Seat viewer);
