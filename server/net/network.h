/* HTTP and WebSocket, on libwebsockets and libuv. It decides nothing about games: see referee.h. */
#pragma once

#include "server/referee.h"

typedef struct {
    const char *listen;        /* HOST:PORT; port 0 picks a free one */
    const char *site;          /* a folder, or NULL */
    const char *trusted_proxy; /* an address, or NULL */
} NetworkSettings;

/* Prints the address once it is listening, and runs the referee until SIGTERM or SIGINT. */
bool network_serve(Referee *referee, NetworkSettings settings, Error *error);
