/* Games at one device. The page holds each room by its address, and passes the time. */
#include <stdio.h>
#include <stdlib.h>

#include "games/view_json.h"
#include "play/job.h"
#include "play/points.h"
#include "play/replay.h"
#include "play/room_json.h"
#include "web/wasm/job_answer.h"
#include "web/wasm/saved_match.h"

typedef struct {
    Room room;
    Match match;
} LocalRoom;

static LocalRoom *local_room(const Request *request)
{
    return (LocalRoom *)(uintptr_t)request_integer(request, "room", 0); // NOLINT(performance-no-int-to-ptr)
}

static Milliseconds now_of(const Request *request)
{
    return request_integer(request, "now", 0);
}

/* The one person; or of two, whoever is to act. */
static Seat viewer_of(const Match *match)
{
    const Seat next = match_next_seat(match);

    if (match_challenger(match) != NO_SEAT)
        return match_challenger(match);
    return next != NO_SEAT || match->length == 0 ? next : match->log[match->length - 1].seat;
}

static void write_job(const Job *job, const Match *match, Json *json)
{
    json_begin_object(json, "job");
    json_integer(json, "kind", job->kind);
    json_seat(json, "seat", job->seat);
    json_integer(json, "revision", job->revision);
    json_integer(json, "time_left", job->time_left);
    json_integer(json, "pause", job_pause(job, match));
    json_end_object(json);
}

/* What happened, how things stand, and what must happen next. Frees the events. */
static bool write_update(LocalRoom *local, Milliseconds now, Events *events, Json *reply, Error *error)
{
    const Milliseconds deadline = room_tick(&local->room, now, events);
    const Seat viewer = viewer_of(&local->match);
    Job job;

    json_begin_array(reply, "events");
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (!event_is_for(event, viewer))
            continue;
        json_begin_object(reply, NULL);
        event_write_json(event, local->match.setup.rules, viewer, reply);
        json_end_object(reply);
    }
    json_end_array(reply);
    events_free(events);

    json_begin_object(reply, "state");
    room_write_json(&local->room, viewer, now, reply);
    json_end_object(reply);
    if (deadline != NO_DEADLINE)
        json_integer(reply, "deadline", deadline);
    if (room_bot_job(&local->room, &job))
        write_job(&job, &local->match, reply);
    return reply_match(&local->match, reply, error);
}

static void write_refusal(const RoomRefusal *refusal, Json *json)
{
    json_begin_object(json, "refusal");
    json_string(json, "code", refusal->code);
    json_string(json, "text", refusal->text);
    json_end_object(json);
}

static bool carry_out(const Request *request, const RoomCommand *command, Json *reply, Error *error)
{
    LocalRoom *local = local_room(request);
    const Seat seat = (Seat)request_integer(request, "seat", viewer_of(&local->match));
    Events events = {0};
    RoomRefusal refusal;

    if (!room_handle(&local->room, seat, command, now_of(request), &events, &refusal))
        write_refusal(&refusal, reply);
    return write_update(local, now_of(request), &events, reply, error);
}

EXPORTED_CALL(room_open)
{
    LocalRoom *local = calloc(1, sizeof *local);

    if (local == NULL)
        return FAIL(error, "out of memory");
    if (!request_match(request, &local->match, error)) {
        match_free(&local->match);
        free(local);
        return false;
    }
    room_open(&local->room, &local->match, (RoomSettings){0}, now_of(request));
    json_unsigned(reply, "room", (uintptr_t)local);
    return write_update(local, now_of(request), &(Events){0}, reply, error);
}

EXPORTED_CALL(room_close)
{
    LocalRoom *local = local_room(request);

    room_close(&local->room);
    match_free(&local->match);
    free(local);
    return true;
}

EXPORTED_CALL(room_tick)
{
    return write_update(local_room(request), now_of(request), &(Events){0}, reply, error);
}

EXPORTED_CALL(room_command)
{
    RoomCommand command;
    RoomRefusal refusal;

    if (!room_command_read(request_string(request, "name"), request_text(request, "text"), &command,
                           &refusal)) {
        write_refusal(&refusal, reply);
        return write_update(local_room(request), now_of(request), &(Events){0}, reply, error);
    }
    snprintf(command.promotions, sizeof command.promotions, "%s", request_string(request, "promotions"));
    return carry_out(request, &command, reply, error);
}

EXPORTED_CALL(room_answer)
{
    RoomCommand answer;

    return job_answer_read(request_string(request, "answer"), &answer, error) &&
           carry_out(request, &answer, reply, error);
}

EXPORTED_CALL(room_hint_job)
{
    const LocalRoom *local = local_room(request);
    RoomRefusal refusal;
    Job job;

    if (room_hint_job(&local->room, viewer_of(&local->match), &job, &refusal))
        write_job(&job, &local->match, reply);
    else
        write_refusal(&refusal, reply);
    return true;
}

EXPORTED_CALL(room_view_at)
{
    const Match *match = &local_room(request)->match;
    Match earlier;
    View view;
    const bool done = replay_until(match, (int)request_integer(request, "length", 0), &earlier, error);

    if (done) {
        match->setup.rules->view(earlier.state, viewer_of(match), &view);
        view_write_json(&view, reply);
        match->setup.rules->write_details(earlier.state, viewer_of(match), reply);
    }
    match_free(&earlier);
    return done;
}

EXPORTED_CALL(room_story)
{
    return replay_write_story(&local_room(request)->match, reply, error);
}
