/* A match of any game, played at the terminal until the player leaves. */
#pragma once

#include "cli/store/saved_games.h"
#include "cli/terminal/terminal.h"

/* Whatever is not needed stays zero. */
typedef struct {
    const char *title;          /* above the panel, in place of the game's own */
    const char *welcome;        /* in place of the usual first message */
    const char *resume_command; /* in place of "luft play --resume" */
    const char *copy_path;      /* a file to which the game is written as well */
    bool auto_queen;
    bool skips_previews;
    bool already_filed; /* the match is over, and is only being looked at */

    /* Called each time the match ends, which undo can make more than once, just before the result is said. */
    void (*finished)(void *context, const Match *match);
    void *context;
} SessionOptions;

/* Warnings from the store go to the terminal. */
StoreListener session_store_listener(Terminal *terminal);

/* Saves after every action. Afterwards the match tells the outcome and the hints and undos used, and the
 * terminal's farewell is the result or how to resume. False only if a bot cannot be made or cannot play. */
bool session_run(Terminal *terminal, Store *store, Match *match, GameId id, const SessionOptions *options,
                 Error *error);
