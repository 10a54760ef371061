#include "server/call.h"

#include <inttypes.h>
#include <string.h>

#include "sys/numbers.h"

Value *call_parse_body(Call *call)
{
    Value *body = value_parse(&call->request->body);

    if (body == NULL)
        room_refuse(&call->refusal, "bad-json", "That is not a JSON object.");
    return body;
}

bool call_text(Call *call, const char *field, const char **value)
{
    const Value *given = value_field(call->body, field);

    return given == NULL || value_text(given, value) ||
           REFUSE(call, "bad-request", "`%s` must be text.", field);
}

bool call_required_text(Call *call, const char *field, const char **value)
{
    *value = NULL;
    return call_text(call, field, value) &&
           (*value != NULL || REFUSE(call, "bad-request", "`%s` is missing.", field));
}

static bool refuse_integer(Call *call, const char *name, int64_t least, int64_t most)
{
    return REFUSE(call, "bad-request", "`%s` must be a whole number from %" PRId64 " to %" PRId64 ".", name,
                  least, most);
}

bool call_integer(Call *call, const char *field, int64_t least, int64_t most, int64_t *value)
{
    const Value *given = value_field(call->body, field);

    return given == NULL || (value_integer(given, value) && *value >= least && *value <= most) ||
           refuse_integer(call, field, least, most);
}

bool call_boolean(Call *call, const char *field, bool *value)
{
    const Value *given = value_field(call->body, field);

    return given == NULL || value_boolean(given, value) ||
           REFUSE(call, "bad-request", "`%s` must be true or false.", field);
}

void call_query_text(const Call *call, const char *name, char value[TARGET_SIZE])
{
    const size_t length = strlen(name);

    value[0] = '\0';
    for (const char *at = call->query; at != NULL; at = strchr(at + 1, '&')) {
        if (strncmp(at + 1, name, length) == 0 && at[1 + length] == '=')
            snprintf(value, TARGET_SIZE, "%.*s", (int)strcspn(at + length + 2, "&"), at + length + 2);
    }
}

bool call_query_integer(Call *call, const char *name, int64_t least, int64_t most, int64_t *value)
{
    char text[TARGET_SIZE];

    call_query_text(call, name, text);
    return text[0] == '\0' || (parse_integer(text, value) && *value >= least && *value <= most) ||
           refuse_integer(call, name, least, most);
}

static Allowance *allowance_of(const Call *call, Rate rate)
{
    return &call->referee->allowances[rate][address_slot(call->request->address)];
}

bool call_has_allowance(Call *call, Rate rate)
{
    return !call->referee->settings.limits_rates ||
           allowance_has_room(*allowance_of(call, rate), rate, call->referee->date) ||
           REFUSE(call, "rate-limited", "That was too many tries. Wait a minute, and try again.");
}

bool call_take_allowance(Call *call, Rate rate)
{
    /* A request that is back from a pool has been counted. */
    if (call->request->work != NULL)
        return true;
    if (!call_has_allowance(call, rate))
        return false;
    allowance_take(allowance_of(call, rate), rate, call->referee->date);
    return true;
}

bool call_answer_with_text(Call *call, const char *content_type)
{
    if (call->request->kind != REQUEST_HTTP)
        return REFUSE(call, "bad-request", "That is not JSON: ask for it over HTTP.");
    text_buffer_clear(&call->text);
    call->headers.content_type = content_type;
    return true;
}

bool call_answer_next(Call *call, int64_t next)
{
    if (next != 0)
        json_integer(&call->json, "next", next);
    else
        json_null(&call->json, "next");
    return true;
}
