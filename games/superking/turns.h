/* Whole turns: what the search, the hints and the bots choose among. */
#pragma once

#include "games/superking/rules.h"

/* All that the side to move still has to play. Only White at the start of its turn has a second move. */
typedef struct {
    Move first;
    Move second;
} SuperTurn;

enum { MAX_TURNS = MAX_MOVES * MAX_MOVES };

typedef enum {
    TURNS_ALL,
    TURNS_DISTINCT, /* leaves out nearly all that reach the same position as an earlier one */
    TURNS_NOISY     /* of those, the ones that capture or make a queen */
} TurnFilter;

/* Writes legal turns, at most MAX_TURNS, and returns how many. */
int super_turns(const SuperPosition *position, TurnFilter filter, SuperTurn *turns);

/* `after` and `before` must be different objects. */
void super_play_turn(SuperPosition *after, const SuperPosition *before, SuperTurn turn);

static inline bool turns_equal(SuperTurn a, SuperTurn b)
{
    return a.first == b.first && a.second == b.second;
}
