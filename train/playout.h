/* Plausible moves at almost no cost, to reach positions like those deep in a search. */
#pragma once

#include "engine/engine.h"
#include "sys/rng.h"

/* Neither check, nor anything to be won at once: no evaluation can see those. */
bool position_is_quiet(const Position *position);

/* Plays at least `plies` moves, and on until the position is quiet. False if it does not get there. */
bool playout_run(Engine *judge, Position *position, int plies, Rng *rng);

/* Seldom true once the game is decided. */
bool playout_goes_on(Engine *judge, const Position *position, Rng *rng);

/* How many to start from a game's position: 0, 1 or 2. */
int playouts_deserved(const Position *position, int score, Rng *rng);

static inline Move take_random_move(MoveList *list, Rng *rng)
{
    const int index = rng_below(rng, list->count);
    const Move move = list->moves[index];

    list->moves[index] = list->moves[--list->count];
    return move;
}
