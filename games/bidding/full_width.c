#include "games/bidding/full_width.h"

static const double CANNOT_MOVE = -1;

typedef struct {
    const Weight *weights;
    RepetitionKeys trail;
    int64_t nodes;
} Walk;

typedef struct {
    double value; /* for the mover */
    Move move;
} Best;

static Best best_of_all(Walk *walk, const Position *position, Color mover, int plies, double enough);

/* For the side that has just moved. A value that cannot beat `to_beat` may come out too high, but still does
 * not beat it. */
static double value_after_move(Walk *walk, const Position *position, int plies, double to_beat)
{
    const Color mover = opponent_of(position->side);

    if (bidding_draw_by_rule(position, &walk->trail) != BIDDING_ONGOING)
        return 0.5;
    if (plies == 0)
        return value_for(mover, bidding_evaluate(position, walk->weights, &walk->nodes));

    walk->trail.keys[walk->trail.count++] = bidding_key(position);
    const double again = best_of_all(walk, position, mover, plies, 1).value;
    const double reply =
        best_of_all(walk, position, position->side, plies, again < 0 ? 1 : again + 1 - 2 * to_beat).value;
    walk->trail.count--;
    if (again < 0)
        return reply < 0 ? 0.5 : 1 - reply;
    return reply < 0 ? again : (again + 1 - reply) / 2;
}

/* Stops at the first move that is worth `enough`. */
static Best best_among(Walk *walk, const Position *position, Color mover, const MoveList *list, int plies,
                       double enough)
{
    const Position turned = bidding_turned_to(position, mover);
    Best best = {CANNOT_MOVE, NO_MOVE};

    for (int i = 0; i < list->count && (i == 0 || best.value < enough); i++) {
        Position after;

        if (bidding_takes_king(&turned, list->moves[i]))
            return (Best){1, list->moves[i]};
        position_play(&after, &turned, list->moves[i]);

        const double value = value_after_move(walk, &after, plies - 1, best.value);
        if (value > best.value)
            best = (Best){value, list->moves[i]};
    }
    return best;
}

static Best best_of_all(Walk *walk, const Position *position, Color mover, int plies, double enough)
{
    MoveList list;

    bidding_moves(position, mover, &list);
    return best_among(walk, position, mover, &list, plies, enough);
}

Prospects bidding_search_full_width(const BiddingGame *game, const BiddingSearch *search, int plies)
{
    Walk walk = {search->weights, game->earlier, 0};
    Prospects prospects = {0};

    walk.trail.keys[walk.trail.count++] = bidding_key(&game->position);
    for (Color mover = WHITE; mover < (Color)COLOR_COUNT; mover++) {
        if (game->phase != PHASE_AUCTION && game->mover != mover)
            continue;

        const Best best = search->moves != NULL
                              ? best_among(&walk, &game->position, mover, search->moves, plies, 1)
                              : best_of_all(&walk, &game->position, mover, plies, 1);
        prospects.value_after[mover] = value_for(mover, best.value);
        prospects.best[mover] = best.move;
    }
    prospects.nodes = walk.nodes;
    return prospects;
}
