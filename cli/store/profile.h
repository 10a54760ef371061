/* The profile in the store. */
#pragma once

#include "cli/store/store.h"
#include "play/profile.h"

/* A damaged profile is reported to the store's listener, and whatever can be read of it is used. It is then
 * left as it is, and the next change goes to a new file beside it. False, with an empty profile, if the file
 * cannot be opened or is from a newer version. */
bool profile_load(const Store *store, Profile *profile, Error *error);

typedef void (*ProfileChange)(Profile *profile, void *context);

/* Loads, changes and saves as one step that no other process can come between. */
bool profile_update(Store *store, ProfileChange change, void *context, Error *error);
