#include "games/superking/self_play.h"

#include "games/superking/bots.h"
#include "games/superking/evaluation.h"
#include "games/superking/ordering.h"

enum { MOST_RANDOM_TURNS = 10, MOST_REMOVED_PIECES = 10, LONGEST_GAME = 300, SELF_PLAY_NODES = 1000 };

/* A position's worth is what the search saw there, blended with what it saw in each later one and at last
 * with the result: each turn further on has this share of the say of the one before. */
static const double FORESIGHT = 0.85;

/* A win counts for a little less with each turn that it takes, so that the weights also tell progress in a
 * won game from shuffling. */
static const double PATIENCE = 0.995;

typedef struct {
    Position board;
    double chance; /* White's */
    bool quiet;
} Step;

typedef struct {
    Step steps[LONGEST_GAME];
    int length;
    double result;
} PlayedGame;

static Square random_square(Bitboard squares, Rng *rng)
{
    for (int skipped = rng_below(rng, bits_count(squares)); skipped > 0; skipped--)
        bits_pop(&squares);
    return bits_first(squares);
}

/* Two games in three lack some pieces, so that the fit sees every balance of material. */
static void start_with_odds(SuperPosition *position, Rng *rng)
{
    super_start(position);
    if (rng_below(rng, 3) == 0)
        return;

    const Position whole = position->board;
    Bitboard kept = position_occupied(&whole);
    for (int removed = rng_below(rng, MOST_REMOVED_PIECES); removed >= 0; removed--)
        kept ^= square_bit(random_square(kept & ~whole.by_type[KING], rng));
    super_keep_pieces(position, &whole, kept);
}

static double chance_for_white(Color side, Score score)
{
    return chance_of_sum(side == WHITE ? score : -score, SUPER_SCORE_SCALE);
}

static void play_out(SuperSearch *search, SuperRecord *record, int64_t nodes, PlayedGame *game)
{
    const SuperLimits limits = super_limits_of_nodes(nodes);
    const Position *board = &record->position.board;

    for (game->length = 0; super_status(record) == STATUS_ONGOING && game->length < LONGEST_GAME;) {
        const SuperLine *line = super_search_run(search, record, &limits).lines;
        const bool forced = board->side == BLACK && super_in_check(&record->position);

        game->steps[game->length++] = (Step){*board, chance_for_white(board->side, line->score),
                                             !forced && turn_gain(board, line->turns[0]) == 0};
        super_record_play_turn(record, line->turns[0]);
    }
    game->result = super_status(record) != STATUS_CHECKMATE ? 0.5 : board->side == BLACK;
}

static void add_samples(const PlayedGame *game, TuningSamples *samples)
{
    double worth = game->result;

    for (int i = game->length - 1; i >= 0; i--) {
        const Step *step = &game->steps[i];
        int counts[MAX_WEIGHTS] = {0};

        worth = FORESIGHT * (0.5 + PATIENCE * (worth - 0.5)) + (1 - FORESIGHT) * step->chance;
        if (step->quiet)
            tuning_samples_add(samples, counts, super_count_terms(&step->board, counts), worth);
    }
    tuning_samples_end_game(samples, game->result);
}

static bool play_game(const Weight *weights, int64_t nodes, Rng *rng, TuningSamples *samples, Error *error)
{
    SuperPosition start;
    SuperRecord record;
    PlayedGame game;
    SuperSearch *search = super_search_create(1, weights, error);

    if (search == NULL)
        return false;
    start_with_odds(&start, rng);
    super_record_begin(&record, &start);
    for (int turns = 2 + rng_below(rng, MOST_RANDOM_TURNS - 1); turns > 0; turns--) {
        if (super_status(&record) == STATUS_ONGOING)
            super_record_play_turn(&record, super_random_turn(&record.position, rng));
    }
    play_out(search, &record, nodes, &game);
    add_samples(&game, samples);
    super_search_destroy(search);
    return true;
}

const Tunable SUPERKING_TUNABLE = {.groups = SUPER_WEIGHT_GROUPS,
                                   .built_in = SUPER_WEIGHTS,
                                   .scale = SUPER_SCORE_SCALE,
                                   .result_share = 0, /* the blend above has the result in it already */
                                   .nodes = SELF_PLAY_NODES,
                                   .play_game = play_game};
