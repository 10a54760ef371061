/* The player's named counters: points, streaks, stars. A name is lower-case letters, digits, dots and
 * hyphens, and a counter that was never set is zero. */
#pragma once

#include <stdint.h>

#include "sys/text_buffer.h"

enum { COUNTER_NAME_SIZE = 48, MAX_COUNTERS = 256 };

typedef struct {
    char name[COUNTER_NAME_SIZE];
    int64_t value;
} Counter;

typedef struct {
    int count;
    Counter counters[MAX_COUNTERS];
} Profile;

int64_t profile_get(const Profile *profile, const char *name);
void profile_set(Profile *profile, const char *name, int64_t value);
void profile_add(Profile *profile, const char *name, int64_t amount);

/* Of a damaged text, whatever can be read is. An unusable one is from a newer version. */
typedef enum { PROFILE_SOUND, PROFILE_DAMAGED, PROFILE_UNUSABLE } ProfileCondition;

/* The text has `size` bytes, and a zero after them. */
ProfileCondition profile_read(const char *text, size_t size, Profile *profile);
void profile_write(const Profile *profile, TextBuffer *text);
