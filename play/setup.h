/* From a person's choices to a new match. */
#pragma once

#include "play/match.h"

enum { USUAL_HINTS = -2 };

/* Any text may be NULL for its default. */
typedef struct {
    const char *variant;
    const char *level; /* by its name, or by the points that it is worth */
    int elo;           /* in place of a level; 0 for none */
    bool two_players;
    const char *side; /* "white", "black", a seat's own name or "random"; by default the one to move */
    const char *clock;
    int hints; /* a number, UNLIMITED_HINTS or USUAL_HINTS */
    bool kids;
    const char *position;
    const char *moves;  /* played from there, as match_play_opening takes them */
    const char *option; /* the game's own, such as "star=black" */
    uint64_t seed;
} MatchRequest;

/* The caller frees the match, after a failure too. */
bool match_set_up(Match *match, const MatchRequest *request, Error *error);
