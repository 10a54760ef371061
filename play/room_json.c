#include "play/room_json.h"

#include "games/view_json.h"
#include "play/outcome_words.h"
#include "play/points.h"
#include "sys/numbers.h"

static const char *const EVENT_NAMES[] = {
    [EVENT_ACTED] = "acted",           [EVENT_UNDONE] = "undone",
    [EVENT_UNDO_ASKED] = "undo-asked", [EVENT_DRAW_OFFERED] = "draw-offered",
    [EVENT_DECLINED] = "declined",     [EVENT_TIME_RAN_OUT] = "time-ran-out",
    [EVENT_ENDED] = "ended",           [EVENT_PREVIEWED] = "previewed",
    [EVENT_HINTED] = "hinted",
};

static void write_optional(Json *json, const char *key, const char *text)
{
    json_string(json, key, text[0] != '\0' ? text : NULL);
}

static void write_verdict(const Verdict *verdict, bool shows_action, int columns, Json *json)
{
    write_optional(json, "action", shows_action ? verdict->action : "");
    json_string(json, "text", verdict->text);
    json_begin_object(json, "effect");
    effect_write_json(&verdict->effect, columns, json);
    json_end_object(json);
}

void event_write_json(const Event *event, const GameRules *rules, Seat viewer, Json *json)
{
    json_string(json, "kind", EVENT_NAMES[event->kind]);
    if (!event_is_answer(event))
        json_integer(json, "number", event->number);
    json_seat(json, "seat", event->seat);
    json_integer(json, "length", event->length);
    if (event->kind == EVENT_ACTED || event_is_answer(event))
        write_verdict(&event->verdict, !event->is_secret || event->seat == viewer, rules->columns, json);
    else
        json_string(json, "text", event->verdict.text);
    if (event->kind == EVENT_ACTED)
        json_boolean(json, "notable", event->is_notable);
    if (event->kind == EVENT_PREVIEWED)
        write_optional(json, "warning", event->warning);
}

static void write_players(const Match *match, Json *json)
{
    json_begin_array(json, "players");
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        json_begin_object(json, NULL);
        json_string(json, "side", match->setup.rules->seat_names[seat]);
        json_string(json, "name", match->setup.players[seat].name);
        write_optional(json, "bot", match->setup.players[seat].bot);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_turn(const Room *room, Json *json)
{
    const Match *match = room->match;
    const Turn turn = match_turn(match);
    const Seat next = room->is_waiting ? NO_SEAT : match_next_seat(match);

    json_begin_array(json, "awaited");
    for (Seat seat = SEAT_FIRST; next != NO_SEAT && seat < NO_SEAT; seat++) {
        if (turn.awaited[seat])
            json_seat(json, NULL, seat);
    }
    json_end_array(json);
    json_seat(json, "next", next);
    json_integer(json, "turn", turn.number);
    json_boolean(json, "secret", next != NO_SEAT && turn.secret);
    json_boolean(json, "private", room_needs_privacy(room));
    json_seat(json, "draw_offered_by", match->draw_offered_by);
    json_seat(json, "undo_asked_by", room->undo_asked_by);
}

static void write_actions(const Room *room, Seat viewer, Json *json)
{
    const GameRules *rules = room->match->setup.rules;
    RoomRefusal unused;
    ActionList list;

    list.count = 0;
    if (room_awaits(room, viewer, &unused))
        rules->actions(room->match->state, viewer, &list);
    actions_write_json(&list, rules->columns, json);
}

static void write_log(const Match *match, Seat viewer, int start, Json *json)
{
    json_begin_array(json, "log");
    for (int i = start; i < match->length; i++) {
        json_begin_object(json, NULL);
        json_seat(json, "seat", match->log[i].seat);
        json_string(json, "action", match_shows_action(match, i, viewer) ? match->log[i].text : NULL);
        json_integer(json, "turn", match->log[i].turn);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_time(Json *json, Milliseconds time, Milliseconds uncharged)
{
    if (time == NO_DEADLINE)
        json_null(json, NULL);
    else
        json_integer(json, NULL, max_int64(0, time - uncharged));
}

static void write_clocks(const Room *room, Milliseconds now, Json *json)
{
    const Match *match = room->match;
    const bool runs[SEAT_COUNT] = {room_clock_runs(room, SEAT_FIRST), room_clock_runs(room, SEAT_SECOND)};
    const Milliseconds uncharged = max_int64(0, now - room->charged_until);

    json_begin_array(json, "clocks");
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        write_time(json, match_has_clock(match) ? match->clocks[seat] : NO_DEADLINE,
                   runs[seat] ? uncharged : 0);
    json_end_array(json);
    json_begin_array(json, "time_left");
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        write_time(json, runs[seat] ? match_time_left(match, seat) : NO_DEADLINE, uncharged);
    json_end_array(json);
}

static void write_hint(const Room *room, Seat viewer, Json *json)
{
    const int left = viewer == NO_SEAT ? 0 : match_hints_left(room->match, viewer);

    if (left == UNLIMITED_HINTS)
        json_null(json, "hints_left");
    else
        json_integer(json, "hints_left", left);
    if (viewer == NO_SEAT || room->hints[viewer] == NULL) {
        json_null(json, "hint");
        return;
    }
    json_begin_object(json, "hint");
    write_verdict(room->hints[viewer], true, room->match->setup.rules->columns, json);
    json_end_object(json);
}

static void write_view(const Match *match, Seat viewer, Json *json)
{
    View view;

    match->setup.rules->view(match->state, viewer, &view);
    json_begin_object(json, "view");
    view_write_json(&view, json);
    match->setup.rules->write_details(match->state, viewer, json);
    json_end_object(json);
}

static void write_outcome(const Match *match, Json *json)
{
    const Outcome outcome = match_outcome(match);

    if (!outcome.over) {
        json_null(json, "outcome");
        return;
    }
    json_begin_object(json, "outcome");
    json_seat(json, "winner", outcome.winner);
    json_string(json, "cause", outcome.cause);
    json_string(json, "score", match->ending == ENDING_ABORT ? "*" : outcome_score(outcome));
    json_string(json, "text", outcome_words(match).text);
    json_integer(json, "points", match_points(match));
    json_end_object(json);
}

void room_write_json(const Room *room, Seat viewer, Milliseconds now, Json *json)
{
    room_write_json_from(room, viewer, now, 0, json);
}

void room_write_json_from(const Room *room, Seat viewer, Milliseconds now, int log_start, Json *json)
{
    const Match *match = room->match;

    json_string(json, "variant", match->setup.rules->name);
    json_seat(json, "seat", viewer);
    json_integer(json, "last_event", room->last_event);
    json_boolean(json, "kids", match->setup.kids);
    write_players(match, json);
    write_turn(room, json);
    write_actions(room, viewer, json);
    write_log(match, viewer, log_start, json);
    write_clocks(room, now, json);
    write_hint(room, viewer, json);
    write_view(match, viewer, json);
    write_outcome(match, json);
}
