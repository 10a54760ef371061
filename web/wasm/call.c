#include "web/wasm/call.h"

#include <stdlib.h>
#include <string.h>

#include "movegen/position.h"

__attribute__((import_module("page"), import_name("progress"))) void page_progress(const char *json);

static TextBuffer reply_text;
static TextBuffer progress_text;

__attribute__((constructor)) static void start_up(void)
{
    movegen_init();
}

static const char *after(const char *text)
{
    return text + strlen(text) + 1;
}

const char *request_text(const Request *request, const char *name)
{
    for (const char *at = request->bytes; at < request->bytes + request->size; at = after(after(at))) {
        if (strcmp(at, name) == 0)
            return after(at);
    }
    return NULL;
}

const char *request_string(const Request *request, const char *name)
{
    const char *text = request_text(request, name);

    return text != NULL ? text : "";
}

int64_t request_integer(const Request *request, const char *name, int64_t otherwise)
{
    const char *text = request_text(request, name);

    return text != NULL ? strtoll(text, NULL, 10) : otherwise;
}

bool request_flag(const Request *request, const char *name)
{
    return strcmp(request_string(request, name), "true") == 0;
}

static Json begin_again(TextBuffer *text)
{
    text_buffer_clear(text);
    return json_begin_text(text);
}

const char *call_answer(CallHandler *handler, Request request)
{
    Json reply = begin_again(&reply_text);
    Error error = {0};

    if (!handler(&request, &reply, &error)) {
        reply = begin_again(&reply_text);
        json_begin_object(&reply, "failure");
        json_string(&reply, "cause", error.cause);
        json_integer(&reply, "line", error.line);
        json_integer(&reply, "column", error.column);
        json_end_object(&reply);
    }
    json_end_object(&reply);
    return reply_text.failed ? "{\"failure\":{\"cause\":\"out of memory\",\"line\":0,\"column\":0}}"
                             : text_buffer_text(&reply_text);
}

Json call_progress_begin(void)
{
    return begin_again(&progress_text);
}

void call_progress_send(Json *progress)
{
    json_end_object(progress);
    if (!progress_text.failed)
        page_progress(text_buffer_text(&progress_text));
}
