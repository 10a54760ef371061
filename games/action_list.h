/* Several actions in one text, with or without move numbers. */
#pragma once

#include "games/game.h"

/* Between actions that may hold spaces, and between those that are single words. */
#define SEPARATOR_OF_PHRASES ";"
#define SEPARATORS_OF_WORDS " \t\r\n"

typedef bool (*ActionTaker)(void *context, const char *action, Verdict *verdict);

/* Hands each action to `take`, and stops at the first that it refuses. */
bool action_list_play(const char *text, const char *separators, ActionTaker take, void *context,
                      Error *error);
