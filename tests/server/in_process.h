/* A referee on a database in memory, spoken to through sockets that exist only as numbers. */
#pragma once

#include <sodium.h>
#include <string.h>

#include "server/memory.h"
#include "server/referee.h"

static inline void submit(Referee *referee, RequestKind kind, int socket, const char *bytes, size_t size)
{
    Request *request = request_create(kind);
    List batch = {0};

    request->peer.slot = socket;
    if (size > 0)
        text_buffer_append(&request->body, bytes, size);
    replies_free(&referee->outbox.items);
    list_add(&batch, &request->link);
    referee_run_batch(referee, &batch);
}

/* The last reply. It lasts until the next request. */
static inline const char *last_reply(const Referee *referee)
{
    const Reply *reply = (const Reply *)referee->outbox.items.last;

    return referee->outbox.items.count > 0 ? (const char *)reply->bytes + REPLY_HEADROOM : "";
}

/* Single quotes stand for double ones. */
PRINTF_LIKE(3, 4) static inline const char *say(Referee *referee, int socket, const char *format, ...)
{
    char text[LARGEST_BODY];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    submit(referee, REQUEST_SOCKET_MESSAGE, socket, text, strlen(text));
    return last_reply(referee);
}

#define POST(path, fields)                                                                                   \
    "{'command': 'request', 'method': 'POST', 'path': '/api/" path "', 'body': {" fields "}}"

/* False if the message has no such text. */
static inline bool find_text(const char *message, const char *field, char text[TOKEN_SIZE])
{
    char marker[TOKEN_SIZE];

    snprintf(marker, sizeof marker, "\"%s\": \"", field);

    const char *found = strstr(message, marker);
    if (found != NULL)
        snprintf(text, TOKEN_SIZE, "%.*s", (int)strcspn(found + strlen(marker), "\""),
                 found + strlen(marker));
    return found != NULL;
}

/* Sockets 0 and 1 are accounts with 1,000 coins each, and socket 2 is an onlooker. */
static inline Referee *referee_with_two_accounts(void)
{
    Error error;
    char token[TOKEN_SIZE] = "";
    Db *db = or_abort(sodium_init() >= 0 ? db_open(":memory:", &error) : NULL);
    Referee *referee = or_abort(referee_create(db, (RefereeSettings){.has_test_clock = true}, &error));

    for (int socket = 0; socket < 3; socket++) {
        submit(referee, REQUEST_SOCKET_OPENED, socket, NULL, 0);
        if (socket < 2 && find_text(say(referee, socket, POST("guests", "")), "token", token))
            say(referee, socket, "{'command': 'sign-in', 'token': '%s'}", token);
    }
    db_begin(db);
    db_query(db, "UPDATE players SET name_key = name, coins = 1000", NULL);
    db_query(db, "INSERT INTO ledger SELECT id, 1, 0, coins, coins, 'welcome', NULL FROM players", NULL);
    db_commit(db, &error);
    return referee;
}

static inline int64_t stored_number(Referee *referee, const char *sql)
{
    Error error;

    db_begin(referee->db);

    const int64_t number = db_number(referee->db, sql, NULL);
    return db_commit(referee->db, &error) ? number : -1;
}

/* Every coin is in a purse or at stake in a running game, and the ledger says how it came to be. */
static inline bool coins_add_up(Referee *referee)
{
    return stored_number(referee, "SELECT (SELECT SUM(coins) FROM players) + (SELECT TOTAL(2 * stake) FROM "
                                  "games WHERE status = 1)"
                                  " = (SELECT SUM(amount) FROM ledger WHERE game IS NULL)") == 1;
}
