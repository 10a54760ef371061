/* One request on its way through a route. A route that refuses must do so before it writes. */
#pragma once

#include "play/command.h"
#include "server/people/players.h"
#include "server/value.h"

typedef struct {
    Referee *referee;
    Db *db;
    Request *request;
    const Value *body;
    const char *query;
    char argument[TARGET_SIZE]; /* the part of the path that the route leaves open */
    char token_hash[TOKEN_SIZE];
    Player player; /* its id is 0 if nobody is signed in */

    TextBuffer text;
    Json json; /* the open answer */
    ReplyHeaders headers;
    RoomRefusal refusal;
} Call;

#define REFUSE(call, ...) (room_refuse(&(call)->refusal, __VA_ARGS__), false)

/* The request's body as an object, or NULL and a refusal. */
Value *call_parse_body(Call *call);

/* Each leaves the value alone if the field is absent or null, and refuses one of the wrong kind. */
bool call_text(Call *call, const char *field, const char **value);
bool call_integer(Call *call, const char *field, int64_t least, int64_t most, int64_t *value);
bool call_boolean(Call *call, const char *field, bool *value);

bool call_required_text(Call *call, const char *field, const char **value);

/* Empty if the query lacks it. */
void call_query_text(const Call *call, const char *name, char value[TARGET_SIZE]);
bool call_query_integer(Call *call, const char *name, int64_t least, int64_t most, int64_t *value);

/* Both refuse once the caller's address has done too much of this. Only the second counts. */
bool call_has_allowance(Call *call, Rate rate);
bool call_take_allowance(Call *call, Rate rate);

/* Replaces the JSON answer with whatever is now added to `text`. */
bool call_answer_with_text(Call *call, const char *content_type);

/* Ends a page with the field `next`, which is null for 0. */
bool call_answer_next(Call *call, int64_t next);
