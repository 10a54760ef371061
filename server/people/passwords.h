/* Argon2id. A route that needs it runs twice: once to hand the work to a pool, and again with the result. */
#pragma once

#include "server/call.h"

enum { SHORTEST_PASSWORD = 8, LONGEST_PASSWORD = 200, PASSWORD_HASH_SIZE = 128 };

bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE]);

/* Checks `password` against the player's and hashes `new_password`; either may be NULL. False with no refusal
 * means that the call will be made again. */
bool passwords_settle(Call *call, int64_t player, const char *password, const char *new_password);
const char *passwords_new_hash(const Call *call);

void passwords_work(Request *request);
