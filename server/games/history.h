/* Lists of a player's games, the records of finished ones, and the story of any. */
#pragma once

#include "server/call.h"

/* As the field `open`. */
void history_write_open_games(Call *call);

bool route_my_games(Call *call);
bool route_my_data(Call *call);
bool route_record(Call *call);
bool route_story(Call *call);
