/* Between calls a puzzle that is being solved is one line of text, the field `solving`. */
#pragma once

#include "play/practice/solving.h"
#include "web/wasm/call.h"

bool request_solving(const Request *request, Solving *solving, Error *error);

/* That line, and all that the page shows of it. */
bool reply_solving(const Solving *solving, Json *reply, Error *error);
