/* Every size and time that the server enforces. docs/server.md lists them. Rates are in rate_limit.c. */
#pragma once

#include "sys/clock.h"

enum {
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,

    LARGEST_BODY = 4096, /* and WebSocket message */
    LARGEST_HEADERS = 8192,
    LARGEST_BACKLOG = 1 << 20, /* of bytes that a socket has not read */
    MOST_PEERS = 1 << 16,
    MOST_SOCKETS_AN_ADDRESS = 100,
    MOST_SOCKETS_A_PLAYER = 16,
    MOST_WATCHED_GAMES = 8,
    MOST_OPEN_GAMES = 20,
    MOST_STEPS_A_GAME = 20000,
    MOST_WAITING_REQUESTS = 30000,
    MOST_WAITING_PASSWORDS = 200,
    MOST_WAITING_BOTS = 200,
    LONGEST_KEY = 64,

    LONGEST_SOCKET_SILENCE = 45 * SECOND,
    MOST_LAG = SECOND,
    PRESENCE_AFTER_REQUEST = 10 * SECOND,
    ABSENCE_BEFORE_CLAIM = MINUTE,
    FIRST_ACTION_WAIT = 2 * MINUTE,
    FIRST_ACTION_WAIT_WITHOUT_CLOCK = 10 * MINUTE,
    INVITATION_LIFE = DAY,
    LONGEST_IDLE_GAME = 7 * DAY,
    REMATCH_WINDOW = HOUR,
    SEEK_LIFE = 30 * SECOND
};

static const Milliseconds TOKEN_LIFE = 30 * (Milliseconds)DAY;
static const Milliseconds LEADERBOARD_SPAN = 90 * (Milliseconds)DAY;
