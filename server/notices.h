/* How one process tells the others what it has changed: numbered rows, which each reads as a batch begins. */
#pragma once

#include "server/referee.h"

/* The numbers are stored. */
typedef enum {
    NOTICE_GAME = 0,
    NOTICE_STARTED = 1,
    NOTICE_PRESENCE = 2, /* of the seat that is the subject */
    NOTICE_PLAYER = 3,   /* the subject's name, tokens or standing have changed */
    NOTICE_TIME = 4      /* the test clock has moved */
} NoticeKind;

typedef struct {
    NoticeKind kind;
    const char *game;
    int64_t subject;
    Milliseconds until;
} Notice;

/* Does nothing if no other server can exist. */
void notices_post(Referee *referee, Notice notice);

/* Acts on it in this process too. */
void notices_player_changed(Referee *referee, int64_t player);

/* For the operator's commands, which run beside a server on any database. */
void notices_post_from_outside(Db *db, int64_t player);

void notices_read(Referee *referee, int64_t last_heard);
