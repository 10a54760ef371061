/* The player's named counters: points, streaks, stars. A name is lower-case letters, digits, dots and
 * hyphens, and a counter that was never set is zero. */
#pragma once

#include "cli/store/store.h"

enum { COUNTER_NAME_SIZE = 48, MAX_COUNTERS = 256 };

typedef struct {
    char name[COUNTER_NAME_SIZE];
    int64_t value;
} Counter;

typedef struct {
    int count;
    Counter counters[MAX_COUNTERS];
} Profile;

/* A damaged profile is reported to the store's listener, and whatever can be read of it is used. It is then
 * left as it is, and the next change goes to a new file beside it. False, with an empty profile, if the file
 * cannot be opened or is from a newer version. */
bool profile_load(const Store *store, Profile *profile, Error *error);

int64_t profile_get(const Profile *profile, const char *name);
void profile_set(Profile *profile, const char *name, int64_t value);
void profile_add(Profile *profile, const char *name, int64_t amount);

typedef void (*ProfileChange)(Profile *profile, void *context);

/* Loads, changes and saves as one step that no other process can come between. */
bool profile_update(Store *store, ProfileChange change, void *context, Error *error);
