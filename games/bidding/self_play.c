/* Games in which a coin picks each mover, for fitting the evaluation.
 *
 * The result of such a game is nearly all luck, so it is not the target. The search knows what each toss was
 * worth, and what remains is how much it changed its mind about the move that was played. A position's target
 * is its searched value plus those later corrections, each counting less than the one before. */
#include "games/bidding/self_play.h"

#include "games/bidding/search.h"

enum { LONGEST_GAME = 120, MOST_MEN_IN_ENDING = 6 };

static const double CORRECTION_KEPT = 0.9;

/* Of breaking off after each move. Real games are short, so their first moves matter most. */
static const double BREAK_CHANCE = 0.025;

/* Few games would get that far by themselves. */
static const double ENDING_SHARE = 0.25;

/* The search judges bad moves too, so the fit must see some. */
static const double RANDOM_MOVE_SHARE = 0.15;

typedef struct {
    Position position;
    double value;
    double expected; /* after the move that was played */
    double bearing;  /* how much the next position tells about this one */
} Step;

static Step take_step(BiddingGame *game, const Prospects *prospects, Rng *rng)
{
    Step step = {.position = game->position, .bearing = CORRECTION_KEPT};
    MoveList list;

    if (game->phase == PHASE_FREE_MOVE) {
        step.value = prospects->value_after[game->mover];
    } else {
        /* A capture of the king would teach nothing, so the side in
         * check always wins the toss, and what follows counts half. */
        const bool in_check = position_in_check(&game->position);

        step.value = (prospects->value_after[WHITE] + prospects->value_after[BLACK]) / 2;
        step.bearing /= in_check ? 2 : 1;
        bidding_award(game, in_check ? game->position.side : (Color)rng_below(rng, COLOR_COUNT));
    }
    step.expected = prospects->value_after[game->mover];

    Move move = prospects->best[game->mover];
    if (rng_unit(rng) < RANDOM_MOVE_SHARE) {
        bidding_moves(&game->position, game->mover, &list);
        move = list.moves[rng_below(rng, list.count)];
        step.bearing = 0;
    }
    bidding_play(game, move);
    return step;
}

static void add_samples(const Step *steps, int length, TuningSamples *samples)
{
    const int weight_count = tuning_weight_count(&BIDDING_TUNABLE);
    double target = 0.5;

    for (int i = length - 1; i >= 0; i--) {
        const double correction = i + 1 < length ? steps[i].bearing * (target - steps[i].expected) : 0;
        int counts[MAX_WEIGHTS] = {0};

        target = fmin(fmax(steps[i].value + correction, 0), 1);
        if (position_in_check(&steps[i].position))
            continue;
        bidding_count_terms(&steps[i].position, counts);
        tuning_samples_add(samples, counts, weight_count, target);
    }
}

/* Two kings and a few men, on any squares that chess allows. */
static void set_up_ending(Position *position, Rng *rng)
{
    static const PieceType drawn_from[] = {PAWN, PAWN, PAWN, KNIGHT, BISHOP, ROOK, QUEEN};
    const int men = COLOR_COUNT + 1 + rng_below(rng, MOST_MEN_IN_ENDING);
    Error error;

    do {
        position_clear(position);
        for (int placed = 0; placed < men;) {
            const Square square = (Square)rng_below(rng, SQUARE_COUNT);
            const Color color = (Color)(placed < COLOR_COUNT ? placed : rng_below(rng, COLOR_COUNT));
            const PieceType type =
                placed < COLOR_COUNT ? KING : drawn_from[rng_below(rng, COUNT_OF(drawn_from))];

            if (position->board[square] == NO_PIECE) {
                position_put(position, piece_of(color, type), square);
                placed++;
            }
        }
    } while (!position_finish(position, &error));
}

static bool play_game(const Weight *weights, int64_t nodes, Rng *rng, TuningSamples *samples, Error *error)
{
    const BiddingSearch search = {.weights = weights, .nodes = nodes};
    BiddingTree *tree = bidding_tree_create(nodes);
    Step steps[LONGEST_GAME];
    Position start;
    int length = 0;

    if (tree == NULL)
        return FAIL(error, "out of memory");
    if (rng_unit(rng) < ENDING_SHARE)
        set_up_ending(&start, rng);
    else
        position_start(&start, STANDARD_START);

    BiddingGame game = bidding_begin(&start, purses_of(ALL_POINTS / 2, WHITE));
    while (game.phase != PHASE_OVER && length < LONGEST_GAME && rng_unit(rng) >= BREAK_CHANCE) {
        const Prospects prospects = bidding_search(tree, &game, &search);

        steps[length++] = take_step(&game, &prospects, rng);
    }
    bidding_tree_destroy(tree);
    add_samples(steps, length, samples);
    tuning_samples_end_game(samples, game.status == BIDDING_KING_CAPTURED ? value_for(game.mover, 1) : 0.5);
    return true;
}

const Tunable BIDDING_TUNABLE = {
    .groups = BIDDING_WEIGHT_GROUPS,
    .built_in = BIDDING_WEIGHTS,
    .scale = BIDDING_SCALE,
    .result_share = 0,
    .nodes = 400,
    .play_game = play_game,
};
