#include "tests/support/rooms.h"

#include "play/room_json.h"
#include "tests/support/testing.h"

void test_room_open(TestRoom *test, MatchRequest request, RoomSettings settings)
{
    Error error;

    *test = (TestRoom){0};
    if (!match_set_up(&test->match, &request, &error))
        fail_msg("%s", error.cause);
    room_open(&test->room, &test->match, settings, 0);
}

void test_room_close(TestRoom *test)
{
    room_close(&test->room);
    events_free(&test->events);
    match_free(&test->match);
}

const char *test_room_send(TestRoom *test, Seat seat, const char *command, const char *text)
{
    RoomCommand read;

    events_clear(&test->events);
    return room_command_read(command, text, &read, &test->refusal) &&
                   room_handle(&test->room, seat, &read, test->now, &test->events, &test->refusal)
               ? ""
               : test->refusal.code;
}

const char *test_room_hint(TestRoom *test, Seat seat)
{
    RoomCommand answer;
    Job job;

    events_clear(&test->events);
    assert_true(room_hint_job(&test->room, seat, &job, &test->refusal));
    job_run(&job, &test->match, NULL, &answer);
    assert_true(room_handle(&test->room, seat, &answer, test->now, &test->events, &test->refusal));
    return test->room.hints[seat]->text;
}

TextBuffer test_room_seen_by(const TestRoom *test, Seat viewer)
{
    TextBuffer text = {0};
    Json json = json_begin_text(&text);

    room_write_json(&test->room, viewer, test->now, &json);
    json_begin_array(&json, "events");
    for (int i = 0; i < test->events.count; i++) {
        if (!event_is_for(&test->events.items[i], viewer))
            continue;
        json_begin_object(&json, NULL);
        event_write_json(&test->events.items[i], test->match.setup.rules, viewer, &json);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
    return text;
}
