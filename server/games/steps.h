/* A game's log in the database. Each step holds its time and its dice, so every process that replays the
 * steps gets the same room and the same events. */
#pragma once

#include "server/games/game.h"

typedef struct {
    Seat seat;
    const char *command; /* one of the room's, or tick, abort, claim, rematch or no-rematch */
    const char *action;  /* these three may be NULL */
    const char *promotions;
    const char *key;
    Milliseconds at;
    Milliseconds lag; /* how much of the time before `at` is charged to nobody */
    uint64_t dice;
} Step;

/* Applies a step, stores it, settles a game that it ends, and tells everyone. Its events stay in
 * `referee->events`. A refused step and a preview change nothing. */
bool steps_take(Referee *referee, Game *game, Step step, RoomRefusal *refusal);

/* Applies the steps that this process has not seen. False if one does not fit. */
bool steps_replay(Referee *referee, Game *game, bool keeps_events);

bool steps_have_key(const Game *game, Seat seat, const char *key);

/* For RoomSettings: the dice of the step that is being applied. */
uint64_t steps_dice(void);
