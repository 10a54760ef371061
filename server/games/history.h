/* Lists of a player's games, and the records of finished ones. */
#pragma once

#include "server/call.h"

/* As the field `open`. */
void history_write_open_games(Call *call);

bool route_my_games(Call *call);
bool route_my_data(Call *call);
bool route_record(Call *call);
