/* From what a person typed to the actions that a game reads: "knight to f3", or a hint as it was printed. */
#pragma once

#include "play/command.h"
#include "play/match.h"

enum { MOST_TYPED_ACTIONS = 40, TYPED_ACTION_SIZE = 160 };

typedef struct {
    int count; /* at least one; more for a plan */
    char texts[MOST_TYPED_ACTIONS][TYPED_ACTION_SIZE];
} TypedActions;

/* Text that the game allows as it stands is never read in another way. `hint` is the one in view, or NULL. */
void typed_actions_read(const Match *match, Seat seat, const RoomCommand *command, const Verdict *hint,
                        TypedActions *typed);
