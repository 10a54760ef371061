/* Virtual coins. A balance changes only together with an entry in the ledger. */
#pragma once

#include "server/call.h"

enum { STARTING_COINS = 1000, DAILY_COINS = 100, LARGEST_STAKE = 1000000000 };

/* Adding none leaves no entry. `game` may be NULL. */
void coins_add(Referee *referee, int64_t player, int64_t amount, const char *reason, const char *game);
void coins_top_up(Referee *referee, Player *player);

/* Returns the `before` of the next page, or 0. */
int64_t coins_write_ledger(Call *call, const char *key, int64_t before, int most);

bool route_ledger(Call *call);
