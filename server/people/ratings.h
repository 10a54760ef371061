/* Ratings between people, points against the bots, and the leaderboards of both. */
#pragma once

#include "server/call.h"
#include "server/people/glicko.h"

enum { PROVISIONAL_DEVIATION = 110 };

/* As it stands today: the deviation grows without games. */
Glicko ratings_read(Referee *referee, int64_t player, const char *variant);

void ratings_apply(Referee *referee, const char *variant, const int64_t players[SEAT_COUNT], Seat winner,
                   int changes[SEAT_COUNT]);

void ratings_award_points(Referee *referee, int64_t game, int64_t player, const char *variant, int points);

/* Takes away up to `most` awards that are too old, and returns how many. */
int ratings_expire_points(Referee *referee, int most);

void ratings_write_player(Call *call);
bool route_leaderboard(Call *call);
