/* The profile, which the page stores as the text that the terminal does. */
#include <string.h>

#include "play/points.h"
#include "web/wasm/profiles.h"
#include "web/wasm/saved_match.h"

bool request_profile(const Request *request, Profile *profile, Error *error)
{
    const char *text = request_string(request, "profile");

    *profile = (Profile){0};
    return text[0] == '\0' || profile_read(text, strlen(text), profile) != PROFILE_UNUSABLE ||
           FAIL(error, "the profile is from a newer version of Luft");
}

bool reply_profile(const Profile *profile, Json *reply, Error *error)
{
    TextBuffer text = {0};

    profile_write(profile, &text);
    return reply_buffer(&text, "profile", reply, error);
}

EXPORTED_CALL(profile_counters)
{
    Profile profile;

    if (!request_profile(request, &profile, error))
        return false;
    json_begin_object(reply, "counters");
    for (int i = 0; i < profile.count; i++)
        json_integer(reply, profile.counters[i].name, profile.counters[i].value);
    json_end_object(reply);
    return true;
}

EXPORTED_CALL(profile_count_match)
{
    Profile profile;
    Match match;
    const bool read = request_match(request, &match, error) && request_profile(request, &profile, error);

    if (read && match_counts(&match))
        profile_count_match(&profile, &match);
    match_free(&match);
    return read && reply_profile(&profile, reply, error);
}
