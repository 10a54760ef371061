/* How the page calls C: named texts go in, and one JSON object comes out. src/wasm/instance.ts is the other
 * side. */
#pragma once

#include "sys/error.h"
#include "sys/json.h"

/* Names and values in turn, each ending with a zero byte. */
typedef struct {
    const char *bytes;
    size_t size;
} Request;

/* NULL if it was not given. */
const char *request_text(const Request *request, const char *name);
/* Empty if it was not given. */
const char *request_string(const Request *request, const char *name);
int64_t request_integer(const Request *request, const char *name, int64_t otherwise);
bool request_flag(const Request *request, const char *name);

/* Writes fields into the open `reply`. If it fails, the page gets only the error. */
typedef bool CallHandler(const Request *request, Json *reply, Error *error);

/* The text lasts until the next call. */
const char *call_answer(CallHandler *handler, Request request);

/* Starts the definition of a CallHandler, which the page then calls by `name`. */
#define EXPORTED_CALL(name)                                                                                  \
    static CallHandler handle_##name;                                                                        \
    __attribute__((export_name(#name))) const char *call_##name(const char *bytes, size_t size);             \
    const char *call_##name(const char *bytes, size_t size)                                                  \
    {                                                                                                        \
        return call_answer(handle_##name, (Request){bytes, size});                                           \
    }                                                                                                        \
    static bool handle_##name(__attribute__((unused)) const Request *request,                                \
                              __attribute__((unused)) Json *reply, __attribute__((unused)) Error *error)

/* A slow call tells the page how far it is: open an object, add fields, and send it. */
Json call_progress_begin(void);
void call_progress_send(Json *progress);
