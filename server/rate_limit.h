/* How often an address or a socket may do something: a burst, and then a steady rate. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "sys/clock.h"

typedef enum {
    RATE_REQUESTS,
    RATE_MESSAGES,
    RATE_NEW_PLAYERS,
    RATE_PASSWORDS,
    RATE_WRONG_CODES,
    RATE_NEW_GAMES,
    RATE_DOWNLOADS,
    RATE_COUNT
} Rate;

/* When the allowance will be whole again. Starts at zero. */
typedef Milliseconds Allowance;

bool allowance_has_room(Allowance allowance, Rate rate, Milliseconds now);
bool allowance_take(Allowance *allowance, Rate rate, Milliseconds now);

/* Addresses share a fixed number of slots by a keyed hash, so memory is bounded and nobody can choose whom
 * to share with. All of an IPv6 /64 counts as one address. */
enum { ADDRESS_SLOTS = 1 << 15 };

int address_slot(const char *address);

/* Keyed by a secret of this process. */
uint64_t keyed_hash(const void *bytes, size_t size);
void keyed_hash_init(void);
