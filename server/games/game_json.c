#include "server/games/game_json.h"

#include "games/view_json.h"
#include "play/room_json.h"
#include "server/clients.h"
#include "server/games/deadlines.h"
#include "server/games/presence.h"
#include "sys/numbers.h"

const char *game_status_name(GameStatus status)
{
    return status == STATUS_WAITING ? "waiting" : status == STATUS_PLAYING ? "playing" : "over";
}

static void write_optional(Json *json, const char *key, bool is_there, int64_t value)
{
    if (is_there)
        json_integer(json, key, value);
    else
        json_null(json, key);
}

void terms_write_json(const Terms *terms, Json *json)
{
    json_string(json, "clock", terms->clock);
    json_boolean(json, "rated", terms->is_rated);
    json_integer(json, "stake", terms->stake);
}

void game_write_person(const Referee *referee, const Game *game, Seat seat, const char *key, Json *json)
{
    const Person *person = &game->people[seat];

    if (person->id == 0) {
        json_null(json, key);
        return;
    }
    json_begin_object(json, key);
    json_string(json, "name", game->match.setup.players[seat].name);
    json_boolean(json, "guest", person->is_guest);
    write_optional(json, "rating", !person->is_guest, person->rating);
    json_boolean(json, "provisional", person->is_provisional);
    write_optional(json, "rating_change", person->has_change, person->rating_change);
    json_boolean(json, "connected", presence_is_there(referee, game, seat));
    json_end_object(json);
}

static void write_game(const Referee *referee, const Game *game, Seat viewer, int log_start, Json *json)
{
    const bool is_waiting = game->status == STATUS_WAITING;
    const bool is_early = !game_is_over(game) && !game_has_begun_in_earnest(game);
    const Milliseconds idle_end = deadlines_idle_end(game);
    const Milliseconds claim_in = presence_claim_in(referee, game, viewer);
    Room room = game->room;

    json_string(json, "id", game->id);
    json_string(json, "status", game_status_name(game->status));
    json_integer(json, "date", game->date);
    json_string(json, "code", is_waiting && viewer != NO_SEAT ? game->code : NULL);
    terms_write_json(&game->terms, json);
    json_boolean(json, "takebacks", game_allows_takebacks(game));
    json_begin_array(json, "people");
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        game_write_person(referee, game, seat, NULL, json);
    json_end_array(json);
    json_boolean(json, "can_abort", is_early && viewer != NO_SEAT);
    write_optional(json, "abort_in", is_early && !is_waiting && idle_end != NO_DEADLINE,
                   max_int64(0, idle_end - referee->now));
    write_optional(json, "claim_in", claim_in != NO_DEADLINE, claim_in);
    json_seat(json, "rematch_offered_by", game->rematch[0] == '\0' ? game->rematch_offered_by : NO_SEAT);
    json_string(json, "rematch", game->rematch[0] != '\0' ? game->rematch : NULL);
    json_integer(json, "log_start", log_start);
    room.is_waiting = is_waiting;
    room_write_json_from(&room, viewer, referee->now, log_start, json);
}

void game_write_json(const Referee *referee, const Game *game, Seat viewer, Json *json)
{
    write_game(referee, game, viewer, 0, json);
}

void game_write_field(const Referee *referee, const Game *game, Seat viewer, Json *json)
{
    json_begin_object(json, "game");
    write_game(referee, game, viewer, 0, json);
    json_end_object(json);
}

void game_write_events(const Game *game, const Events *events, Seat viewer, EventChoice choice, Json *json)
{
    json_begin_array(json, "events");
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];

        if (!event_is_for(event, viewer) ||
            choice == (event_is_answer(event) ? EVENTS_NUMBERED : EVENTS_ANSWERS))
            continue;
        json_begin_object(json, NULL);
        event_write_json(event, game->terms.rules, viewer, json);
        json_end_object(json);
    }
    json_end_array(json);
}

/* A secret that the watchers had as null may have been revealed since. */
static int first_change(const Match *match, const Events *events, int known_length)
{
    int start = min_int(known_length, match->length);

    for (int i = 0; i < events->count; i++)
        start = min_int(start, events->items[i].length);

    const int turn = start > 0 ? match->log[start - 1].turn : 0;
    while (start > 0 && match->log[start - 1].secret && match->log[start - 1].turn == turn)
        start--;
    return start;
}

/* With no events, a whole snapshot. */
static void send_to_watchers(Referee *referee, const Game *game, const Events *events, int log_start)
{
    TextBuffer *text = &referee->scratch;

    for (Seat viewer = SEAT_FIRST; viewer <= NO_SEAT; viewer++) {
        text_buffer_clear(text);
        for (const Watch *watch = game->watches; watch != NULL; watch = watch->next) {
            if (watch->seat != viewer)
                continue;
            if (text->length == 0) {
                Json json = json_begin_text(text);

                json_string(&json, "type", events != NULL ? "update" : "game");
                if (events != NULL)
                    game_write_events(game, events, viewer, EVENTS_NUMBERED, &json);
                json_begin_object(&json, "game");
                write_game(referee, game, viewer, log_start, &json);
                json_end_object(&json);
                json_end_object(&json);
            }
            list_add(&referee->replies, &reply_create(REPLY_MESSAGE, watch->client->peer, 0, text)->link);
        }
    }
}

void game_send_updates(Referee *referee, const Game *game, const Events *events, int known_length)
{
    send_to_watchers(referee, game, events, first_change(&game->match, events, known_length));
}

void game_send_snapshots(Referee *referee, const Game *game)
{
    send_to_watchers(referee, game, NULL, 0);
}
