/* Between calls a match is the text that `luft play --save` writes. */
#pragma once

#include "play/match.h"
#include "web/wasm/call.h"

/* From the field "match". The caller frees the match, after a failure too. */
bool request_match(const Request *request, Match *match, Error *error);

/* As the field "match". */
bool reply_match(const Match *match, Json *reply, Error *error);

/* Frees the buffer. */
bool reply_buffer(TextBuffer *text, const char *key, Json *reply, Error *error);
