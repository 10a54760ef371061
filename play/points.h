/* What a game against the computer is worth. */
#pragma once

#include "play/match.h"
#include "play/profile.h"

/* The person's seat; NO_SEAT unless one person plays a bot. */
Seat match_challenger(const Match *match);

/* Whether the result belongs in the profile. */
bool match_counts(const Match *match);

/* A win from the usual start earns the bot's level. */
int match_points(const Match *match);

/* Adds a finished game that counts. The caller sees to it that this happens once. */
void profile_count_match(Profile *profile, const Match *match);
