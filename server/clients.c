#include "server/clients.h"

#include <string.h>

#include "server/games/commands.h"
#include "server/games/game_json.h"
#include "server/games/presence.h"
#include "server/memory.h"
#include "server/routes.h"

static void send_text(Referee *referee, PeerId peer, const TextBuffer *text)
{
    list_add(&referee->replies, &reply_create(REPLY_MESSAGE, peer, 0, text)->link);
}

static void send_close(Referee *referee, PeerId peer, CloseCode code)
{
    list_add(&referee->replies, &reply_create(REPLY_CLOSE, peer, (int)code, NULL)->link);
}

static Client **bucket_of(Referee *referee, int64_t player)
{
    return &referee->clients_by_player[player % CLIENT_BUCKETS];
}

static Client *client_of(const Referee *referee, PeerId peer)
{
    Client *client = referee->clients[peer.slot];

    return client != NULL && client->peer.generation == peer.generation ? client : NULL;
}

static void unwatch(Referee *referee, Watch *watch)
{
    Game *game = watch->game;

    if (game == NULL)
        return;

    Watch **place = &game->watches;
    while (*place != watch)
        place = &(*place)->next;
    *place = watch->next;
    watch->game = NULL;
    presence_count_socket(referee, game, watch->seat, -1);
}

static void sign_out(Referee *referee, Client *client)
{
    for (int i = 0; i < MOST_WATCHED_GAMES; i++)
        unwatch(referee, &client->watches[i]);
    if (client->player != 0) {
        Client **place = bucket_of(referee, client->player);

        while (*place != client)
            place = &(*place)->next;
        *place = client->next;
    }
    client->player = 0;
    client->token_hash[0] = '\0';
}

/* With a token that is no good, the client is an onlooker. */
static bool sign_in(Call *call, Client *client, const char *token)
{
    Referee *referee = call->referee;
    int sockets = 0;

    sign_out(referee, client);
    token_hash(token, call->token_hash);

    const Player player = players_sign_in(referee, call->token_hash);
    const bool is_good = player.id != 0 && !player.is_banned;
    json_string(&call->json, "type", "hello");
    json_string(&call->json, "name", is_good ? player.name : NULL);
    if (!is_good)
        return true;
    for (const Client *other = *bucket_of(referee, player.id); other != NULL; other = other->next)
        sockets += other->player == player.id;
    if (sockets >= MOST_SOCKETS_A_PLAYER)
        return REFUSE(call, "too-many-sockets", "You have too many pages open.");
    COPY_TEXT(client->token_hash, call->token_hash);
    client->player = player.id;
    client->next = *bucket_of(referee, player.id);
    *bucket_of(referee, player.id) = client;
    return true;
}

void clients_open(Referee *referee, const Request *request)
{
    Client *client = referee->clients[request->peer.slot] = NEW(Client);
    Call call = {.referee = referee};

    referee->metrics.sockets++;
    client->peer = request->peer;
    call.json = json_begin_text(&call.text);
    if (sign_in(&call, client, request->token)) {
        json_end_object(&call.json);
        send_text(referee, client->peer, &call.text);
    } else {
        send_close(referee, client->peer, CLOSE_LIMIT);
    }
    text_buffer_free(&call.text);
}

void clients_close(Referee *referee, PeerId peer)
{
    Client *client = client_of(referee, peer);

    if (client == NULL)
        return;
    sign_out(referee, client);
    referee->clients[peer.slot] = NULL;
    referee->metrics.sockets--;
    free(client);
}

void clients_free(Referee *referee)
{
    for (int slot = 0; referee->metrics.sockets > 0; slot++) {
        referee->metrics.sockets -= referee->clients[slot] != NULL;
        free(referee->clients[slot]);
    }
}

void clients_check_player(Referee *referee, int64_t player)
{
    for (Client *client = *bucket_of(referee, player), *next; client != NULL; client = next) {
        next = client->next;
        if (client->player != player)
            continue;

        const Player now = players_sign_in(referee, client->token_hash);
        if ((now.id == 0 || now.is_banned) && !db_has_failed(referee->db)) {
            sign_out(referee, client);
            send_close(referee, client->peer, CLOSE_SIGNED_OUT);
        }
    }
}

void clients_tell_start(Referee *referee, const Game *game)
{
    TextBuffer text = {0};
    Json json = json_begin_text(&text);

    json_string(&json, "type", "started");
    json_string(&json, "id", game->id);
    json_end_object(&json);
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        const int64_t player = game->people[seat].id;

        for (const Client *client = *bucket_of(referee, player); client != NULL; client = client->next) {
            if (client->player == player)
                send_text(referee, client->peer, &text);
        }
    }
    text_buffer_free(&text);
}

static Watch *watch_of(Client *client, const Game *game)
{
    for (int i = 0; i < MOST_WATCHED_GAMES; i++) {
        if (client->watches[i].game == game)
            return &client->watches[i];
    }
    return NULL;
}

static bool watch(Call *call, Client *client, Game *game)
{
    if (watch_of(client, game) == NULL) {
        Watch *added = watch_of(client, NULL);

        if (added == NULL)
            return REFUSE(call, "too-many-games", "A socket watches at most %d games.", MOST_WATCHED_GAMES);

        const Seat seat = game_seat_of(game, client->player);
        presence_count_socket(call->referee, game, seat, 1);
        *added = (Watch){client, game, seat, game->watches};
        game->watches = added;
    }
    json_string(&call->json, "type", "game");
    game_write_field(call->referee, game, game_seat_of(game, client->player), &call->json);
    return true;
}

static bool run_on_game(Call *call, Client *client, const char *command)
{
    const char *id;
    Game *game = call_required_text(call, "game", &id) ? commands_find_game(call, id) : NULL;

    if (game == NULL)
        return false;
    if (strcmp(command, "watch") == 0)
        return watch(call, client, game);
    events_clear(&call->referee->events);
    if (strcmp(command, "unwatch") != 0) {
        if (!commands_run(call, game))
            return false;
    } else if (watch_of(client, game) != NULL) {
        unwatch(call->referee, watch_of(client, game));
    }
    json_string(&call->json, "type", "done");
    game_write_events(game, &call->referee->events, game_seat_of(game, client->player), EVENTS_ANSWERS,
                      &call->json);
    return true;
}

static bool run_route(Call *call)
{
    static const char *const METHODS[] = {
        [METHOD_GET] = "GET", [METHOD_POST] = "POST", [METHOD_DELETE] = "DELETE"};
    const char *name;
    const char *path;
    Method method = METHOD_GET;

    if (!call_required_text(call, "method", &name) || !call_required_text(call, "path", &path))
        return false;
    while (method < METHOD_OTHER && strcmp(name, METHODS[method]) != 0)
        method++;
    call->body = value_field(call->body, "body");
    json_string(&call->json, "type", "answer");
    json_begin_object(&call->json, "body");
    if (!routes_run(call, method, path))
        return false;
    json_end_object(&call->json);
    return true;
}

static bool run(Call *call, Client *client)
{
    const char *command;
    const char *token;

    if (!call_required_text(call, "command", &command))
        return false;
    if (strcmp(command, "ping") == 0) {
        json_string(&call->json, "type", "pong");
        return true;
    }
    if (strcmp(command, "sign-in") == 0)
        return call_required_text(call, "token", &token) && sign_in(call, client, token);
    COPY_TEXT(call->token_hash, client->token_hash);
    call->player.id = client->player;
    return strcmp(command, "request") == 0 ? run_route(call) : run_on_game(call, client, command);
}

static void begin_answer(Call *call, const Value *message)
{
    int64_t ref;

    text_buffer_clear(&call->text);
    call->json = json_begin_text(&call->text);
    if (value_integer(value_field(message, "ref"), &ref))
        json_integer(&call->json, "ref", ref);
}

void clients_refuse(Referee *referee, const Request *request, const char *code, const char *text)
{
    Value *message = value_parse(&request->body);
    Call call = {0};

    begin_answer(&call, message);
    json_string(&call.json, "type", "refused");
    json_string(&call.json, "error", code);
    json_string(&call.json, "text", text);
    json_end_object(&call.json);
    send_text(referee, request->peer, &call.text);
    referee->metrics.refusals++;
    text_buffer_free(&call.text);
    value_free(message);
}

void clients_answer(Referee *referee, Request *request)
{
    Client *client = client_of(referee, request->peer);

    if (client == NULL)
        return;

    Call call = {.referee = referee, .db = referee->db, .request = request};
    Value *message = call_parse_body(&call);
    call.body = message;
    begin_answer(&call, message);
    if (message != NULL && run(&call, client)) {
        json_end_object(&call.json);
        send_text(referee, client->peer, &call.text);
    } else if (call.refusal.code != NULL) {
        clients_refuse(referee, request, call.refusal.code, call.refusal.text);
    }
    referee->metrics.requests++;
    text_buffer_free(&call.text);
    value_free(message);
}
