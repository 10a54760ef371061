#include "server/rate_limit.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <string.h>

#include "server/limits.h"
#include "sys/numbers.h"

static const struct {
    int burst;
    Milliseconds interval;
} RATES[RATE_COUNT] = {
    [RATE_REQUESTS] = {600, 10},
    [RATE_MESSAGES] = {100, 50},
    [RATE_NEW_PLAYERS] = {40, MINUTE},
    [RATE_PASSWORDS] = {20, 10 * SECOND},
    [RATE_WRONG_CODES] = {15, 10 * SECOND},
    [RATE_NEW_GAMES] = {60, 2 * SECOND},
    [RATE_DOWNLOADS] = {10, MINUTE},
};

static unsigned char secret[crypto_shorthash_KEYBYTES];

bool allowance_has_room(Allowance allowance, Rate rate, Milliseconds now)
{
    return allowance - now <= (RATES[rate].burst - 1) * RATES[rate].interval;
}

bool allowance_take(Allowance *allowance, Rate rate, Milliseconds now)
{
    if (!allowance_has_room(*allowance, rate, now))
        return false;
    *allowance = max_int64(*allowance, now) + RATES[rate].interval;
    return true;
}

void keyed_hash_init(void)
{
    crypto_shorthash_keygen(secret);
}

uint64_t keyed_hash(const void *bytes, size_t size)
{
    uint64_t hash;

    crypto_shorthash((unsigned char *)&hash, bytes, size, secret);
    return hash;
}

int address_slot(const char *address)
{
    struct in6_addr wide;

    if (inet_pton(AF_INET6, address, &wide) == 1 && !IN6_IS_ADDR_V4MAPPED(&wide))
        return (int)(keyed_hash(&wide, sizeof wide / 2) % ADDRESS_SLOTS);
    return (int)(keyed_hash(address, strlen(address)) % ADDRESS_SLOTS);
}
