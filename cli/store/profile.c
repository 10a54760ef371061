#include "cli/store/profile.h"

#include <stdlib.h>
#include <string.h>

#include "sys/numbers.h"
#include "sys/replacement.h"

#define LOCK_NAME "profile"

enum { LARGEST_FILE = 1 << 24 };

static StorePath generation_path(const Store *store, int generation)
{
    return generation == 1 ? store_path(store, "profile.txt")
                           : store_path(store, "profile-%d.txt", generation);
}

static int generation_named(const char *name)
{
    char *end = NULL;
    const long number = strncmp(name, "profile-", 8) == 0 ? strtol(name + 8, &end, 10) : 0;

    return number > 1 && number < INT16_MAX && strcmp(end, ".txt") == 0 ? (int)number : 1;
}

/* The highest, since the user may well have deleted the damaged ones before it. */
static int newest_generation(const Store *store)
{
    FolderListing listing;
    Error error;
    int newest = 1;

    folder_list(store->folder, &listing, &error);
    for (int i = 0; i < listing.count; i++)
        newest = max_int(newest, generation_named(listing.entries[i].name));
    free(listing.entries);
    return newest;
}

static ProfileCondition load_generation(const Store *store, int generation, Profile *profile, Error *error)
{
    const StorePath path = generation_path(store, generation);
    Bytes bytes;

    profile->count = 0;
    if (!file_exists(path.text))
        return PROFILE_SOUND;
    if (!file_read_all(path.text, LARGEST_FILE, &bytes, error))
        return PROFILE_UNUSABLE;

    const ProfileCondition condition = profile_read((const char *)bytes.data, bytes.size, profile);
    free(bytes.data);
    if (condition == PROFILE_UNUSABLE)
        error_set(error, "the profile '%s' is from a newer version of Luft, and is left as it is", path.text);
    if (condition == PROFILE_DAMAGED) {
        error_set(error, "the profile '%s' is damaged; it is kept, and what can be read of it carries over",
                  path.text);
        store_warn(store, error);
    }
    return condition;
}

bool profile_load(const Store *store, Profile *profile, Error *error)
{
    return load_generation(store, newest_generation(store), profile, error) != PROFILE_UNUSABLE;
}

static bool save(const Profile *profile, const char *path, Error *error)
{
    TextBuffer text = {0};

    profile_write(profile, &text);

    const bool saved =
        text.failed ? FAIL(error, "out of memory") : file_replace(path, text.data, text.length, error);
    text_buffer_free(&text);
    return saved;
}

/* Safe only under the lock: then no living process is writing one. */
static void remove_half_written(const Store *store)
{
    FolderListing listing;
    Error error;

    folder_list(store->folder, &listing, &error);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;

        if (strncmp(name, "profile", 7) == 0 && strstr(name, ".txt.") != NULL &&
            strstr(name, PART_SUFFIX) != NULL)
            file_remove(store_path(store, "%s", name).text);
    }
    free(listing.entries);
}

bool profile_update(Store *store, ProfileChange change, void *context, Error *error)
{
    Profile profile;

    if (!store_make_folder(store, ".", error) || !store_wait_for_lock(store, LOCK_NAME, error))
        return false;
    remove_half_written(store);

    const int generation = newest_generation(store);
    const ProfileCondition condition = load_generation(store, generation, &profile, error);
    bool saved = false;
    if (condition != PROFILE_UNUSABLE) {
        change(&profile, context);
        saved =
            save(&profile, generation_path(store, generation + (condition == PROFILE_DAMAGED)).text, error);
    }
    store_unlock(store, LOCK_NAME);
    return saved;
}
