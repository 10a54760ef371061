#include "play/profile.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "sys/numbers.h"
#include "sys/words.h"

#define SIGNATURE "luft-profile"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789.-"

enum { FORMAT_VERSION = 1 };

static const int64_t LARGEST_VALUE = INT64_MAX / 2;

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

ProfileCondition profile_read(const char *text, size_t size, Profile *profile)
{
    const char *cursor = text;
    int64_t version = 0;
    bool sound = strlen(cursor) == size;
    bool ended = false;

    profile->count = 0;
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

void profile_write(const Profile *profile, TextBuffer *text)
{
    text_buffer_add(text, SIGNATURE " %d\n", FORMAT_VERSION);
    for (int i = 0; i < profile->count; i++)
        text_buffer_add(text, "%s %" PRId64 "\n", profile->counters[i].name, profile->counters[i].value);
    text_buffer_add(text, "end\n");
}
