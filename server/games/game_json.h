/* A game as one viewer may see it, and the messages that bring it to its watchers. */
#pragma once

#include "server/games/game.h"

typedef enum { EVENTS_NUMBERED, EVENTS_ANSWERS, EVENTS_ALL } EventChoice;

/* Into an open object: the game's fields, the game as the field `game`, and other fields. */
void game_write_json(const Referee *referee, const Game *game, Seat viewer, Json *json);
void game_write_field(const Referee *referee, const Game *game, Seat viewer, Json *json);
void game_write_events(const Game *game, const Events *events, Seat viewer, EventChoice choice, Json *json);
void game_write_person(const Referee *referee, const Game *game, Seat seat, const char *key, Json *json);
void terms_write_json(const Terms *terms, Json *json);
const char *game_status_name(GameStatus status);

/* `known_length` is that of the log before the events. */
void game_send_updates(Referee *referee, const Game *game, const Events *events, int known_length);
void game_send_snapshots(Referee *referee, const Game *game);
