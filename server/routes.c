#include "server/routes.h"

#include <string.h>

#include "server/games/commands.h"
#include "server/games/history.h"
#include "server/games/lobby.h"
#include "server/games/seeks.h"
#include "server/people/accounts.h"
#include "server/people/coins.h"
#include "server/people/ratings.h"
#include "server/status.h"

typedef enum { FOR_ANYONE, FOR_PLAYERS } Access;

static const struct {
    Method method;
    const char *path; /* a star stands for one segment */
    Access access;
    bool (*run)(Call *call);
} ROUTES[] = {
    {METHOD_GET, "/api/about", FOR_ANYONE, route_about},
    {METHOD_POST, "/api/guests", FOR_ANYONE, route_new_guest},
    {METHOD_POST, "/api/accounts", FOR_ANYONE, route_new_account},
    {METHOD_POST, "/api/sessions", FOR_ANYONE, route_sign_in},
    {METHOD_DELETE, "/api/sessions", FOR_PLAYERS, route_sign_out},
    {METHOD_GET, "/api/me", FOR_PLAYERS, route_me},
    {METHOD_DELETE, "/api/me", FOR_PLAYERS, route_delete_me},
    {METHOD_POST, "/api/me/password", FOR_PLAYERS, route_change_password},
    {METHOD_GET, "/api/me/games", FOR_PLAYERS, route_my_games},
    {METHOD_GET, "/api/me/ledger", FOR_PLAYERS, route_ledger},
    {METHOD_GET, "/api/me/data", FOR_PLAYERS, route_my_data},
    {METHOD_GET, "/api/leaderboards/*", FOR_ANYONE, route_leaderboard},
    {METHOD_POST, "/api/games", FOR_PLAYERS, route_new_game},
    {METHOD_GET, "/api/invitations/*", FOR_ANYONE, route_invitation},
    {METHOD_POST, "/api/games/join", FOR_PLAYERS, route_join},
    {METHOD_POST, "/api/seeks", FOR_PLAYERS, route_new_seek},
    {METHOD_GET, "/api/seeks", FOR_PLAYERS, route_seek},
    {METHOD_DELETE, "/api/seeks", FOR_PLAYERS, route_cancel_seek},
    {METHOD_GET, "/api/games/*", FOR_ANYONE, route_game},
    {METHOD_POST, "/api/games/*", FOR_PLAYERS, route_command},
    {METHOD_GET, "/api/games/*/record", FOR_ANYONE, route_record},
    {METHOD_GET, "/api/games/*/story", FOR_ANYONE, route_story},
    {METHOD_GET, "/healthz", FOR_ANYONE, route_health},
    {METHOD_GET, "/metrics", FOR_ANYONE, route_metrics},
    {METHOD_POST, "/api/test/clock", FOR_ANYONE, route_test_clock},
};

static bool matches(const char *pattern, const char *target, char argument[TARGET_SIZE])
{
    for (; *pattern != '\0'; pattern++) {
        const int length = *pattern == '*' ? (int)strcspn(target, "/?") : *target == *pattern;

        if (length == 0)
            return false;
        if (*pattern == '*')
            snprintf(argument, TARGET_SIZE, "%.*s", length, target);
        target += length;
    }
    return *target == '\0' || *target == '?';
}

static bool is_plain(const char *text)
{
    while (*text >= ' ' && *text <= '~')
        text++;
    return *text == '\0';
}

bool routes_run(Call *call, Method method, const char *target)
{
    bool has_path = false;

    call->query = strchr(target, '?');
    for (int i = 0; i < COUNT_OF(ROUTES); i++) {
        if (!matches(ROUTES[i].path, target, call->argument) || !is_plain(target))
            continue;
        has_path = true;
        if (ROUTES[i].method != method)
            continue;
        call->player = players_sign_in(call->referee, call->token_hash);
        if (ROUTES[i].access == FOR_PLAYERS && call->player.id == 0)
            return REFUSE(call, "not-signed-in", "Sign in, or play as a guest, first.");
        if (ROUTES[i].access == FOR_PLAYERS && call->player.is_banned)
            return REFUSE(call, "banned", BANNED_TEXT);
        return ROUTES[i].run(call);
    }
    return has_path ? REFUSE(call, "wrong-method", "That route does not take this method.")
                    : REFUSE(call, "not-found", "There is no such route.");
}

void routes_answer(Referee *referee, Request *request)
{
    Call call = {.referee = referee, .db = referee->db, .request = request};
    Value *body = call_parse_body(&call);

    call.body = body;
    call.json = json_begin_text(&call.text);
    token_hash(request->token, call.token_hash);
    if (body != NULL && routes_run(&call, request->method, request->target)) {
        if (call.headers.content_type == NULL)
            json_end_object(&call.json);

        Reply *reply = reply_create(REPLY_HTTP, request->peer, 200, &call.text);
        reply->headers = call.headers;
        list_add(&referee->replies, &reply->link);
    } else if (call.refusal.code != NULL) {
        referee->metrics.refusals++;
        list_add(&referee->replies,
                 &reply_refusal(request->peer, call.refusal.code, call.refusal.text)->link);
    }
    referee->metrics.requests++;
    text_buffer_free(&call.text);
    value_free(body);
}
