#include "server/message.h"

#include <string.h>

#include "server/memory.h"
#include "sys/json.h"

Request *request_create(RequestKind kind)
{
    Request *request = NEW(Request);

    request->kind = kind;
    return request;
}

void request_free(Request *request)
{
    if (request == NULL)
        return;
    text_buffer_free(&request->body);
    free(request->work);
    free(request);
}

void requests_free(List *requests)
{
    while (requests->count > 0)
        request_free(list_take(requests));
}

Reply *reply_create(ReplyKind kind, PeerId peer, int status, const TextBuffer *text)
{
    const size_t length = text != NULL ? text->length : 0;
    Reply *reply =
        or_abort(text != NULL && text->failed ? NULL : malloc(sizeof *reply + REPLY_HEADROOM + length + 1));

    *reply = (Reply){.kind = kind, .peer = peer, .status = status, .length = length};
    memcpy(reply->bytes + REPLY_HEADROOM, text != NULL ? text_buffer_text(text) : "", length + 1);
    return reply;
}

/* Any other code is a conflict with the state of a game or an account. */
static int status_of(const char *code)
{
    static const struct {
        const char *code;
        int status;
    } STATUSES[] = {
        {"bad-json", 400},         {"bad-request", 400},    {"bad-name", 400},       {"bad-password", 400},
        {"unknown-command", 400},  {"not-signed-in", 401},  {"wrong-password", 401}, {"banned", 403},
        {"needs-account", 403},    {"not-a-player", 403},   {"other-origin", 403},   {"not-found", 404},
        {"no-such-game", 404},     {"no-such-code", 404},   {"wrong-method", 405},   {"length-required", 411},
        {"too-large", 413},        {"rate-limited", 429},   {"too-many-games", 429}, {"busy", 429},
        {"too-many-sockets", 429}, {"storage-failed", 503},
    };

    for (int i = 0; i < COUNT_OF(STATUSES); i++) {
        if (strcmp(STATUSES[i].code, code) == 0)
            return STATUSES[i].status;
    }
    return 409;
}

Reply *reply_refusal(PeerId peer, const char *code, const char *text)
{
    TextBuffer body = {0};
    Json json = json_begin_text(&body);

    json_string(&json, "error", code);
    json_string(&json, "text", text);
    json_end_object(&json);

    Reply *reply = reply_create(REPLY_HTTP, peer, status_of(code), &body);
    text_buffer_free(&body);
    return reply;
}

void replies_free(List *replies)
{
    while (replies->count > 0)
        free(list_take(replies));
}
