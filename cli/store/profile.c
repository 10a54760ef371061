#include "cli/store/profile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "sys/numbers.h"
#include "sys/words.h"

#define SIGNATURE "luft-profile"
#define LOCK_NAME "profile"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789.-"

enum { FORMAT_VERSION = 1, LARGEST_FILE = 1 << 24 };

static const int64_t LARGEST_VALUE = INT64_MAX / 2;

typedef enum { PROFILE_SOUND, PROFILE_DAMAGED, PROFILE_UNUSABLE } Condition;

static int place_of(const Profile *profile, const char *name)
{
    int place = 0;

    while (place < profile->count && strcmp(profile->counters[place].name, name) != 0)
        place++;
    return place;
}

int64_t profile_get(const Profile *profile, const char *name)
{
    const int place = place_of(profile, name);

    return place < profile->count ? profile->counters[place].value : 0;
}

void profile_set(Profile *profile, const char *name, int64_t value)
{
    const int place = place_of(profile, name);

    if (place == MAX_COUNTERS)
        return;
    profile->count = max_int(profile->count, place + 1);
    snprintf(profile->counters[place].name, COUNTER_NAME_SIZE, "%s", name);
    profile->counters[place].value = clamp_int64(value, -LARGEST_VALUE, LARGEST_VALUE);
}

void profile_add(Profile *profile, const char *name, int64_t amount)
{
    profile_set(profile, name, profile_get(profile, name) + amount);
}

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

static bool parse_counter(const char *line, Profile *profile)
{
    const Word name = word_next(&line);
    char text[COUNTER_NAME_SIZE];
    int64_t value;

    if (name.length >= COUNTER_NAME_SIZE || (int)strspn(name.start, NAME_CHARACTERS) != name.length ||
        !word_to_integer(word_next(&line), &value) || word_next(&line).length > 0 ||
        profile->count == MAX_COUNTERS)
        return false;
    snprintf(text, sizeof text, "%.*s", name.length, name.start);
    profile_set(profile, text, value);
    return true;
}

static Condition parse(const Bytes *bytes, Profile *profile)
{
    const char *cursor = (const char *)bytes->data;
    int64_t version = 0;
    bool sound = strlen(cursor) == bytes->size;
    bool ended = false;

    if (!word_is(word_next(&cursor), SIGNATURE) || !word_to_integer(word_next(&cursor), &version) ||
        version < 1)
        sound = false;
    if (version > FORMAT_VERSION)
        return PROFILE_UNUSABLE;
    for (cursor = skip_space(cursor); *cursor != '\0'; cursor = skip_space(cursor)) {
        const size_t length = strcspn(cursor, "\r\n");
        char line[4 * COUNTER_NAME_SIZE];
        const char *rest = line;

        snprintf(line, sizeof line, "%.*s", (int)length, cursor);
        cursor += length;
        ended = word_is(word_next(&rest), "end") && word_next(&rest).length == 0;
        if (!ended && !parse_counter(line, profile))
            sound = false;
    }
    return sound && ended ? PROFILE_SOUND : PROFILE_DAMAGED;
}

static Condition load_generation(const Store *store, int generation, Profile *profile, Error *error)
{
    const StorePath path = generation_path(store, generation);
    Bytes bytes;

    profile->count = 0;
    if (!file_exists(path.text))
        return PROFILE_SOUND;
    if (!file_read_all(path.text, LARGEST_FILE, &bytes, error))
        return PROFILE_UNUSABLE;

    const Condition condition = parse(&bytes, profile);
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
    Replacement file;

    if (!replacement_begin(&file, path, error))
        return false;
    fprintf(file.stream, SIGNATURE " %d\n", FORMAT_VERSION);
    for (int i = 0; i < profile->count; i++)
        fprintf(file.stream, "%s %" PRId64 "\n", profile->counters[i].name, profile->counters[i].value);
    fprintf(file.stream, "end\n");
    return replacement_commit(&file, error);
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
    const Condition condition = load_generation(store, generation, &profile, error);
    bool saved = false;
    if (condition != PROFILE_UNUSABLE) {
        change(&profile, context);
        saved =
            save(&profile, generation_path(store, generation + (condition == PROFILE_DAMAGED)).text, error);
    }
    store_unlock(store, LOCK_NAME);
    return saved;
}
