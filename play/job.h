/* Work that takes too long for a room: a bot's action, its answer to an offer, a hint. The front end runs a
 * job where it likes, on a copy of the match, and hands the command that comes of it back to the room. */
#pragma once

#include "play/room.h"

typedef enum { JOB_ACT, JOB_ANSWER_DRAW, JOB_HINT } JobKind;

/* A plain value. */
typedef struct {
    JobKind kind;
    Seat seat; /* whose command the answer is */
    int revision;
    Milliseconds time_left; /* 0 with no clock */
} Job;

/* False if no bot has anything to do. */
bool room_bot_job(const Room *room, Job *job);
bool room_hint_job(const Room *room, Seat seat, Job *job, RoomRefusal *refusal);

/* The bot for one of the match's seats. Destroy it through the rules. */
GameBot *job_create_bot(const Match *match, Seat seat, Error *error);

/* `bot` is NULL for a hint. The match must not change meanwhile: see match_copy. */
void job_run(const Job *job, const Match *match, GameBot *bot, RoomCommand *answer);

/* How long after the last action a bot's should be shown, so that a person can follow the game. */
Milliseconds job_pause(const Job *job, const Match *match);
