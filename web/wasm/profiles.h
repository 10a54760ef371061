#pragma once

#include "play/profile.h"
#include "web/wasm/call.h"

/* From and as the field "profile". An empty text is a new profile. */
bool request_profile(const Request *request, Profile *profile, Error *error);
bool reply_profile(const Profile *profile, Json *reply, Error *error);
