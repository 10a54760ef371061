/* From the flags of `luft play` to a new match. */
#pragma once

#include "cli/variant.h"
#include "play/match.h"
#include "sys/args/command.h"

extern const Flag FLAG_PLAY_LEVEL;
extern const Flag FLAG_PLAY_ELO;
extern const Flag FLAG_PLAY_SIDE;
extern const Flag FLAG_TWO_PLAYERS;
extern const Flag FLAG_CLOCK;
extern const Flag FLAG_HINTS;
extern const Flag FLAG_KIDS;
extern const Flag FLAG_TURN_SECONDS;

/* For a command's list of flags. */
#define PLAY_SETUP_FLAGS                                                                                     \
    &FLAG_PLAY_LEVEL, &FLAG_PLAY_ELO, &FLAG_PLAY_SIDE, &FLAG_TWO_PLAYERS, &FLAG_CLOCK, &FLAG_HINTS,          \
        &FLAG_KIDS, &FLAG_STAR, &FLAG_TURN_SECONDS

/* The caller frees the match, after a failure too. */
bool play_setup_begin(const Arguments *arguments, Match *match, Error *error);

/* The first of those flags that was given, or NULL. */
const Flag *play_setup_flag_given(const Arguments *arguments);
