#include "play/points.h"

#include <stdio.h>

#include "games/registry.h"

Seat match_challenger(const Match *match)
{
    if (match_is_bot(match, SEAT_FIRST) == match_is_bot(match, SEAT_SECOND))
        return NO_SEAT;
    return match_is_bot(match, SEAT_FIRST) ? SEAT_SECOND : SEAT_FIRST;
}

bool match_counts(const Match *match)
{
    return match_challenger(match) != NO_SEAT && !match->setup.unrated && match->ending != ENDING_ABORT;
}

int match_points(const Match *match)
{
    const MatchSetup *setup = &match->setup;
    const Seat seat = match_challenger(match);

    if (!match_counts(match) || setup->position[0] != '\0' || setup->has_opening ||
        match_outcome(match).winner != seat)
        return 0;

    const BotLevel *bot = game_bot_named(setup->rules, setup->players[other_seat(seat)].bot);
    return bot != NULL ? bot->points : 0;
}

void profile_count_match(Profile *profile, const Match *match)
{
    const Seat winner = match_outcome(match).winner;
    char name[COUNTER_NAME_SIZE];

    profile_add(profile,
                winner == NO_SEAT                   ? "draws"
                : winner == match_challenger(match) ? "wins"
                                                    : "losses",
                1);
    profile_add(profile, "points", match_points(match));
    snprintf(name, sizeof name, "points.%s", match->setup.rules->name);
    profile_add(profile, name, match_points(match));
}
