#include "games/superking/bots.h"

#include <stdatomic.h>
#include <string.h>

#include "games/superking/evaluation.h"
#include "sys/numbers.h"

typedef enum { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_RANDOM, LEVEL_COUNT } Level;

typedef struct {
    int64_t nodes;
    Score noise;                    /* even hard has a little, so that its games differ */
    int lapse_percent[COLOR_COUNT]; /* how often it plays at random */
    int hash_megabytes;
} Strength;

const BotLevel SUPER_BOT_LEVELS[LEVEL_COUNT + 1] = {
    [LEVEL_EASY] = {"easy", 1},
    [LEVEL_MEDIUM] = {"medium", 2},
    [LEVEL_HARD] = {"hard", 3},
    [LEVEL_RANDOM] = {"random", 0},
};

/* A beginner loses to nearly any White that looks ahead, so White has more lapses. */
static const Strength STRENGTHS[LEVEL_COUNT] = {
    [LEVEL_EASY] = {1, 300, {65, 15}, 1},
    [LEVEL_MEDIUM] = {1000, 150, {10, 0}, 1},
    [LEVEL_HARD] = {200000, 4, {0, 0}, 16},
    [LEVEL_RANDOM] = {1, 0, {100, 100}, 1},
};

enum {
    /* On a clock a turn takes a small part of the time left, even on a machine ten times slower than most. */
    NODES_A_MILLISECOND_LEFT = 10,
    DRAW_NODES = 10000,
    DRAW_WELCOME_BELOW = -150
};

struct SuperBot {
    const Strength *strength;
    SuperSearch *search;
    Rng rng;
    uint64_t noise_seed;
    atomic_bool hurried;
};

SuperBot *super_bot_create(const char *level, uint64_t seed, Error *error)
{
    int index = 0;

    while (index < LEVEL_COUNT && strcmp(SUPER_BOT_LEVELS[index].name, level) != 0)
        index++;
    if (index == LEVEL_COUNT) {
        error_set(error, "Super King has no bot '%.40s'; its bots are easy, medium, hard and random", level);
        return NULL;
    }

    SuperBot *bot = calloc(1, sizeof *bot);
    if (bot == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    bot->strength = &STRENGTHS[index];
    bot->rng = rng_seeded(seed);
    bot->noise_seed = rng_next(&bot->rng);
    bot->search = super_search_create(bot->strength->hash_megabytes, SUPER_WEIGHTS, error);
    if (bot->search != NULL)
        return bot;
    free(bot);
    return NULL;
}

void super_bot_destroy(SuperBot *bot)
{
    if (bot != NULL)
        super_search_destroy(bot->search);
    free(bot);
}

static Move random_move_in(const SuperPosition *position, Rng *rng)
{
    MoveList list;

    super_moves(position, &list);
    return list.moves[rng_below(rng, list.count)];
}

SuperTurn super_random_turn(const SuperPosition *position, Rng *rng)
{
    SuperTurn turn = {random_move_in(position, rng), NO_MOVE};
    SuperPosition after;

    super_play(&after, position, turn.first);
    if (after.mid_turn)
        turn.second = random_move_in(&after, rng);
    return turn;
}

static bool is_hurried(void *context)
{
    return ((SuperBot *)context)->hurried;
}

static const SuperLine *think(SuperBot *bot, const SuperRecord *record, int64_t nodes)
{
    SuperLimits limits = super_limits_of_nodes(nodes);

    limits.noise = bot->strength->noise;
    limits.seed = bot->noise_seed;
    limits.should_stop = is_hurried;
    limits.context = bot;
    bot->hurried = false;
    return super_search_run(bot->search, record, &limits).lines;
}

SuperTurn super_bot_choose(SuperBot *bot, const SuperRecord *record, Milliseconds time_left)
{
    const int64_t nodes = bot->strength->nodes;

    if (rng_below(&bot->rng, 100) < bot->strength->lapse_percent[record->position.board.side])
        return super_random_turn(&record->position, &bot->rng);
    return think(bot, record, time_left > 0 ? min_int64(nodes, time_left * NODES_A_MILLISECOND_LEFT) : nodes)
        ->turns[0];
}

void super_bot_hurry(SuperBot *bot)
{
    bot->hurried = true;
}

bool super_bot_accepts_draw(SuperBot *bot, const SuperRecord *record, Color side)
{
    const Score score = think(bot, record, DRAW_NODES)->score;

    return (side == record->position.board.side ? score : -score) < DRAW_WELCOME_BELOW;
}
