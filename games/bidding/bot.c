#include "games/bidding/bot.h"

#include <stdlib.h>
#include <string.h>

#include "games/bidding/full_width.h"

enum { SHORTFALL_FOR_A_DRAW = 20 };

/* `wide` and `deep` compare the two searches, at about the same cost. */
// clang-format off
static const BiddingLevel LEVELS[] = {
    /* name     style           nodes  plies  proof        noticed  bids */
    {"easy",    BIDS_BY_VALUE,      1, 0,     {1, 0},      0.18,    1,    2.4},
    {"medium",  BIDS_BY_VALUE,   1000, 0,     {2, 0},      0.8,     0.7,  1.3},
    {"hard",    BIDS_BY_VALUE,  60000, 0,     {3, 300000}, 1,       0.85, 1},
    {"random",  BIDS_AT_RANDOM,     0, 0,     {0, 0},      1,       0,    0},
    {"seven",   BIDS_SEVEN,      1000, 0,     {2, 0},      0.8,     0,    0},
    {"share",   BIDS_A_FIFTH,    1000, 0,     {2, 0},      0.8,     0,    0},
    {"wide",    BIDS_BY_VALUE,      1, 2,     {2, 0},      1,       0.85, 1},
    {"deep",    BIDS_BY_VALUE,   1500, 0,     {2, 0},      1,       0.85, 1},
    {"opening", BIDS_IN_TURN,       0, 0,     {0, 0},      1,       0,    0},
};
// clang-format on

const BiddingLevel *bidding_level_named(const char *name, Error *error)
{
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        if (strcmp(LEVELS[i].name, name) == 0)
            return &LEVELS[i];
    }
    error_set(error,
              "Bidding Chess has the bots easy, medium, hard, random, seven and share, but not '%.40s'",
              name);
    return NULL;
}

bool bidding_bot_begin(BiddingBot *bot, const BiddingLevel *level, uint64_t seed)
{
    *bot = (BiddingBot){.level = *level,
                        .search = {.weights = BIDDING_WEIGHTS, .nodes = level->nodes},
                        .tree = bidding_tree_create(level->nodes),
                        .rng = rng_seeded(seed)};
    return bot->tree != NULL;
}

void bidding_bot_end(BiddingBot *bot)
{
    bidding_tree_destroy(bot->tree);
    bot->tree = NULL;
}

/* A side is taken to stand as well as the odds of its purse times the odds of its value, so that it is level
 * when it holds just what theory says it needs. There the price comes to 100 × (if_won − if_lost). Away from
 * there it shrinks with the smaller purse, and with a king at stake it is all of that purse. */
double bidding_worth_of_move(double if_won, double if_lost, int points)
{
    const double share = (double)points / ALL_POINTS;
    const double evenness = share * (1 - share);

    if (if_won <= if_lost)
        return 0;

    const double swing = (if_won - if_lost) / (if_won + if_lost - 2 * if_won * if_lost);
    return ALL_POINTS * 2 * evenness * swing / (1 + sqrt(fmax(1 - 4 * evenness * swing * swing, 0)));
}

static Prospects prospects_of(BiddingBot *bot, const BiddingGame *game, const BiddingSearch *search)
{
    return bot->level.full_width_plies > 0
               ? bidding_search_full_width(game, search, bot->level.full_width_plies)
               : bidding_search(bot->tree, game, search);
}

/* Against a bare king a draw is the worst that can happen, so the whole fight is over the other half. */
static double chance_at_stake(const Position *position, Color side, double value)
{
    const double chance = value_for(side, value);

    if (bidding_has_bare_king(position, side))
        return 2 * chance;
    return bidding_has_bare_king(position, opponent_of(side)) ? 2 * chance - 1 : chance;
}

static double points_needed(const Position *position, Color side, double value)
{
    return ALL_POINTS * (1 - chance_at_stake(position, side, value));
}

static Bid nearest_bid(const BidList *list, double height)
{
    Bid nearest = list->bids[0];

    for (int i = 1; i < list->count; i++) {
        if (fabs(bid_height(list->bids[i]) - height) < fabs(bid_height(nearest) - height))
            nearest = list->bids[i];
    }
    return nearest;
}

static Decision bid_by_value(BiddingBot *bot, const BiddingGame *game, Color bidder)
{
    const BiddingLevel *level = &bot->level;
    const int covering = bid_height(bid_covering(game->purses, bidder));
    const bool in_check = position_in_check(&game->position);
    BidList sound;
    Decision decision = {.proof = forced_bids(game, bidder, level->proof, &sound)};

    if (decision.proof.wins_within > 0) {
        decision.bid = nearest_bid(&sound, in_check ? covering : 0);
        return decision;
    }

    const Prospects prospects = prospects_of(bot, game, &bot->search);
    const double *after = prospects.value_after;
    decision.needed = points_needed(&game->position, bidder, (after[WHITE] + after[BLACK]) / 2);
    decision.worth = bidding_worth_of_move(
        chance_at_stake(&game->position, bidder, after[bidder]),
        chance_at_stake(&game->position, bidder, after[opponent_of(bidder)]), game->purses.points[bidder]);

    /* A bid that varies cannot be read, and undercut by one point. */
    const double share = level->lowest_bid + (level->highest_bid - level->lowest_bid) * rng_unit(&bot->rng);
    decision.bid = nearest_bid(&sound, in_check ? covering : fmin(2 * share * decision.worth, covering));
    return decision;
}

static Bid bid_by_habit(BiddingBot *bot, const BiddingGame *game, Color bidder)
{
    const Purses purses = game->purses;
    BidList list;

    if (bot->level.style == BIDS_IN_TURN)
        return (Bid){0, purses.star == bidder};
    if (bot->level.style == BIDS_AT_RANDOM) {
        bids_allowed(purses, bidder, &list);
        return list.bids[rng_below(&bot->rng, list.count)];
    }
    if (position_in_check(&game->position))
        return bid_all_in(purses, bidder);
    return bot->level.style == BIDS_SEVEN ? bid_overdue(purses, bidder)
                                          : (Bid){purses.points[bidder] / 5, false};
}

Decision bidding_bot_bid(BiddingBot *bot, const BiddingGame *game, Color bidder)
{
    return bot->level.style == BIDS_BY_VALUE ? bid_by_value(bot, game, bidder)
                                             : (Decision){.bid = bid_by_habit(bot, game, bidder)};
}

/* Keeps each move with the given chance, and at least one. */
static void overlook_moves(MoveList *list, double noticed, Rng *rng)
{
    const int surely_seen = rng_below(rng, list->count);
    int kept = 0;

    for (int i = 0; i < list->count; i++) {
        if (i == surely_seen || rng_unit(rng) < noticed)
            list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
}

Decision bidding_bot_move(BiddingBot *bot, const BiddingGame *game)
{
    MoveList sound;
    BiddingSearch search = bot->search;
    Decision decision = {.proof = forced_moves(game, bot->level.proof, &sound)};

    if (decision.proof.wins_within > 0 || bot->level.nodes == 0) {
        decision.move = sound.moves[bot->level.nodes == 0 ? rng_below(&bot->rng, sound.count) : 0];
        return decision;
    }
    overlook_moves(&sound, bot->level.moves_noticed, &bot->rng);
    search.moves = &sound;

    const Prospects prospects = prospects_of(bot, game, &search);
    decision.move = prospects.best[game->mover];
    decision.needed = points_needed(&game->position, game->mover, prospects.value_after[game->mover]);
    return decision;
}

bool bidding_bot_wants_draw(const BiddingGame *game, Color side)
{
    int64_t nodes = 0;
    const double value = bidding_evaluate(&game->position, BIDDING_WEIGHTS, &nodes);

    if (bidding_awaits_move(game) && game->mover == side && bidding_attacks_king(&game->position, side))
        return false;
    return bidding_has_bare_king(&game->position, side) ||
           game->purses.points[side] + SHORTFALL_FOR_A_DRAW < points_needed(&game->position, side, value);
}
