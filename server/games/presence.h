/* Who is at a game. A process promises the others, a little at a time, that its sockets are still there. */
#pragma once

#include "server/games/game.h"

/* Each does nothing for an onlooker. */
void presence_count_socket(Referee *referee, Game *game, Seat seat, int change);
void presence_note_request(Referee *referee, Game *game, Seat seat);

void presence_hear(Referee *referee, Game *game, Seat seat, Milliseconds until);

bool presence_is_there(const Referee *referee, const Game *game, Seat seat);

/* How long until the seat may claim the win; NO_DEADLINE while its opponent is there. */
Milliseconds presence_claim_in(const Referee *referee, const Game *game, Seat seat);

/* Shows any change to the watchers, and renews the promises. */
void presence_review(Referee *referee, Game *game);
Milliseconds presence_due(const Referee *referee, const Game *game);
