/* The table of routes. docs/routes.md describes them. */
#pragma once

#include "server/call.h"

/* Signs the caller in by `token_hash` and runs the route. */
bool routes_run(Call *call, Method method, const char *target);

void routes_answer(Referee *referee, Request *request);
