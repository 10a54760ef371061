/* A minimax over needs. Each call has a `ceiling`: a need up to it is exact, and one above it may be too
 * high. Most lines end at once, since a side that cannot afford to lose an auction must outbid the whole of
 * the other purse, and few purses can do that twice. */
#include "games/bidding/forced.h"

#include "sys/numbers.h"

enum { DEEPEST_PROOF = 7 };

typedef struct {
    const BiddingGame *game;
    ProofLimits limits;
    Color attacker;
    RepetitionKeys trail;
    int64_t nodes_left;
} Prover;

static Need need_at(Prover *prover, const Position *position, int depth, int ceiling);

static Need need_after(Prover *prover, const Position *turned, Move move, int depth, int ceiling)
{
    Position after;

    if (depth == 0)
        return NEED_TOO_MUCH;
    position_play(&after, turned, move);
    prover->nodes_left--;
    return need_at(prover, &after, depth, ceiling);
}

static Need need_after_attacker_moves(Prover *prover, const Position *position, int depth, int ceiling)
{
    Need least = NEED_TOO_MUCH;
    MoveList list;

    if (bidding_attacks_king(position, prover->attacker))
        return NEED_NOTHING;
    if (ceiling < 0 || depth == 1)
        return least;

    const Position turned = bidding_turned_to(position, prover->attacker);
    moves_legal(&turned, &list);
    for (int i = 0; i < list.count && ceiling >= 0; i++) {
        least = need_lesser(least, need_after(prover, &turned, list.moves[i], depth - 1, ceiling));
        ceiling = min_int(ceiling, max_int(least.without_star, least.with_star) - 1);
    }
    return least;
}

static Need need_after_defender_moves(Prover *prover, const Position *position, int depth, int ceiling)
{
    const Color defender = opponent_of(prover->attacker);
    Need most = NEED_NOTHING;
    MoveList list;

    if (bidding_attacks_king(position, defender))
        return NEED_TOO_MUCH;

    const Position turned = bidding_turned_to(position, defender);
    moves_legal(&turned, &list);
    for (int i = 0; i < list.count; i++) {
        most = need_greater(most, need_after(prover, &turned, list.moves[i], depth - 1, ceiling));
        if (min_int(most.without_star, most.with_star) > min_int(ceiling, ALL_POINTS))
            return NEED_TOO_MUCH;
    }
    return most;
}

static Need need_of_next_move(Prover *prover, const Position *position, int depth, int ceiling)
{
    const bool attacker_can = bidding_can_move(position, prover->attacker);

    if (!bidding_can_move(position, opponent_of(prover->attacker)))
        return need_after_attacker_moves(prover, position, depth, ceiling);
    if (!attacker_can)
        return need_after_defender_moves(prover, position, depth, ceiling);

    /* The need is at least halfway between the two, so each one limits what the other can usefully be. */
    const Need lost = need_after_defender_moves(prover, position, depth, 2 * ceiling + 1);
    const Need won = need_after_attacker_moves(prover, position, depth,
                                               min_int(ceiling, 2 * ceiling + 1 - lost.with_star));
    return need_before_auction((Stakes){won, lost});
}

static Need need_at(Prover *prover, const Position *position, int depth, int ceiling)
{
    if ((depth == 1 && !bidding_attacks_king(position, prover->attacker)) || prover->nodes_left < 0 ||
        bidding_draw_by_rule(position, &prover->trail) != BIDDING_ONGOING)
        return NEED_TOO_MUCH;

    prover->trail.keys[prover->trail.count++] = bidding_key(position);
    const Need need = need_of_next_move(prover, position, depth, ceiling);
    prover->trail.count--;
    return need;
}

static Prover prover_for(const BiddingGame *game, Color attacker, ProofLimits limits)
{
    Prover prover = {game, limits, attacker, game->earlier, INT64_MAX};

    prover.trail.keys[prover.trail.count++] = bidding_key(&game->position);
    return prover;
}

/* A search that runs out of nodes misses captures, but never invents one. Each depth costs many times the
 * last, so none is begun without nearly all of the nodes. */
static bool may_deepen(Prover *prover, int depth)
{
    if (depth == prover->limits.sure_depth + 1)
        prover->nodes_left = prover->limits.nodes;
    return depth <= DEEPEST_PROOF && prover->nodes_left > prover->limits.nodes / 10 * 9;
}

typedef bool (*BidTest)(Stakes stakes, Purses purses, Color bidder, Bid bid);

/* Both of these keep what passes, and return how many did. If none does, the list stays as it was. */
static int narrow_bids(Prover *prover, int depth, Color bidder, BidList *list)
{
    const BiddingGame *game = prover->game;
    const BidTest passes = bidder == prover->attacker ? bid_secures : bid_thwarts;
    const Stakes stakes = {
        need_after_attacker_moves(prover, &game->position, depth, game->purses.points[prover->attacker]),
        need_after_defender_moves(prover, &game->position, depth, ALL_POINTS)};
    int passed = 0;

    for (int i = 0; i < list->count; i++) {
        if (passes(stakes, game->purses, bidder, list->bids[i]))
            list->bids[passed++] = list->bids[i];
    }
    list->count = passed > 0 ? passed : list->count;
    return passed;
}

static int narrow_moves(Prover *prover, int depth, MoveList *list)
{
    const BiddingGame *game = prover->game;
    const Position turned = bidding_turned_to(&game->position, game->mover);
    const bool attacking = game->mover == prover->attacker;
    const int points = game->purses.points[prover->attacker];
    int passed = 0;

    for (int i = 0; i < list->count; i++) {
        const Move move = list->moves[i];

        if (bidding_takes_king(&turned, move) ||
            need_is_met(need_after(prover, &turned, move, depth - 1, points), game->purses,
                        prover->attacker) == attacking)
            list->moves[passed++] = move;
    }
    list->count = passed > 0 ? passed : list->count;
    return passed;
}

Proof forced_bids(const BiddingGame *game, Color bidder, ProofLimits limits, BidList *bids)
{
    Prover attack = prover_for(game, bidder, limits);
    Prover defence = prover_for(game, opponent_of(bidder), limits);
    Proof proof = {0};

    bids_allowed(game->purses, bidder, bids);
    for (int depth = 1; may_deepen(&attack, depth); depth++) {
        if (narrow_bids(&attack, depth, bidder, bids) > 0)
            return (Proof){.wins_within = depth};
    }
    for (int depth = 1; proof.loses_within == 0 && may_deepen(&defence, depth); depth++) {
        const int choices = bids->count;
        const int safe = narrow_bids(&defence, depth, bidder, bids);

        proof.loses_within = safe == 0 ? depth : 0;
        if (proof.threat == 0 && safe < choices)
            proof.threat = depth;
    }
    return proof;
}

Proof forced_moves(const BiddingGame *game, ProofLimits limits, MoveList *moves)
{
    /* The defender's move is one more than the attacker needs from where it leads. */
    const ProofLimits one_further = {limits.sure_depth + 1, limits.nodes};
    Prover attack = prover_for(game, game->mover, limits);
    Prover defence = prover_for(game, opponent_of(game->mover), one_further);
    Proof proof = {0};

    bidding_moves(&game->position, game->mover, moves);
    for (int depth = 1; may_deepen(&attack, depth); depth++) {
        if (narrow_moves(&attack, depth, moves) > 0)
            return (Proof){.wins_within = depth};
    }
    for (int depth = 2; proof.loses_within == 0 && may_deepen(&defence, depth); depth++) {
        const int choices = moves->count;
        const int safe = narrow_moves(&defence, depth, moves);

        proof.loses_within = safe == 0 ? depth : 0;
        if (proof.threat == 0 && safe < choices)
            proof.threat = depth;
    }
    return proof;
}
