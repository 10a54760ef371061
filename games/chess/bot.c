#include "games/chess/bot.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/engine.h"
#include "engine/levels/skill.h"
#include "games/chess/chess.h"
#include "notation/san.h"
#include "sys/numbers.h"

const BotLevel CHESS_BOTS[] = {{"1", 1}, {"2", 2},    {"3", 3},      {"4", 4},
                               {"5", 5}, {"kids", 0}, {"random", 0}, {NULL, 0}};

/* A draw is taken when behind, or when a level game has gone on for long enough to show it. */
enum { DRAW_NODES = 30000, DRAW_WHEN_BEHIND = -100, DRAW_WHEN_LEVEL = 15, DRAW_FROM_MOVE = 30 };

/* Full strength would think for ever, so it gets as many nodes as keep a person waiting only briefly. */
enum { FULL_NODES = 2000000, FULL_TIME = 2500, FULL_NODES_ON_CLOCK = 12000000, FULL_TIME_ON_CLOCK = 10000 };
enum { LEVEL_TIME = 900, OVERHEAD = 20 };

typedef struct {
    Engine *engine; /* at full strength */
    Skill *skill;   /* below it; with neither, the moves are random */
    Book *book;     /* so that games vary at full strength too */
    Strength strength;
    Rng rng;
    atomic_bool hurried;
} ChessBot;

const BotLevel *chess_level_of_rating(int elo)
{
    int level = LEVEL_FULL;

    while (level > 0 && elo_of_level(level) > elo)
        level--;
    return level > 0 ? &CHESS_BOTS[level - 1] : NULL;
}

static bool read_rating(const char *level, int *elo, Error *error)
{
    const bool says_elo = strncmp(level, "elo", 3) == 0;
    int64_t number;

    if (strcmp(level, "kids") == 0) {
        *elo = ELO_KIDS;
        return true;
    }
    if (parse_integer(level + (says_elo ? 3 : 0), &number)) {
        const bool is_level = !says_elo && number >= 1 && number <= LEVEL_FULL;

        *elo = is_level ? elo_of_level((int)number) : (int)number;
        if (is_level || (number >= ELO_WEAKEST && number <= ELO_FULL))
            return true;
    }
    return FAIL(error,
                "a chess bot is a level from 1 to %d, a rating from %d to %d, kids or random; not '%.40s'",
                LEVEL_FULL, ELO_WEAKEST, ELO_FULL, level);
}

static bool equip(ChessBot *bot, const char *level, Error *error)
{
    if (!read_rating(level, &bot->strength.elo, error))
        return false;
    if (bot->strength.elo < ELO_FULL) {
        bot->skill = skill_create(clock_now, error);
        return bot->skill != NULL;
    }
    bot->engine = engine_create(DEFAULT_HASH_MB, 1, error);
    bot->book = bot->engine != NULL ? book_open(NULL, error) : NULL;
    return bot->book != NULL;
}

static bool plays_at_random(const ChessBot *bot)
{
    return bot->engine == NULL && bot->skill == NULL;
}

GameBot *chess_bot_create(const char *level, uint64_t seed, Error *error)
{
    ChessBot *bot = calloc(1, sizeof *bot);

    if (bot == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    bot->rng = rng_seeded(seed);
    bot->strength.seed = seed;
    if (strcmp(level, "random") == 0 || equip(bot, level, error))
        return (GameBot *)bot;
    chess_bot_destroy((GameBot *)bot);
    return NULL;
}

void chess_bot_destroy(GameBot *opaque)
{
    ChessBot *bot = (ChessBot *)opaque;

    book_close(bot->book);
    skill_destroy(bot->skill);
    engine_destroy(bot->engine);
    free(bot);
}

void chess_bot_hurry(GameBot *bot)
{
    ((ChessBot *)bot)->hurried = true;
}

static SearchOrder poll_for_hurry(void *bot)
{
    return ((ChessBot *)bot)->hurried ? ORDER_STOP : ORDER_SEARCH;
}

static Move think(ChessBot *bot, const GameRecord *record, Milliseconds time_left)
{
    const SearchListener listener = {.context = bot, .poll = poll_for_hurry};
    SearchLimits limits = search_limits_none();

    limits.overhead = OVERHEAD;
    if (time_left > 0)
        limits.time_left = time_left;
    if (bot->skill != NULL) {
        limits.move_time = LEVEL_TIME;
        return skill_search(bot->skill, bot->strength, record, &limits, &listener).lines[0].moves[0];
    }
    limits.nodes = time_left > 0 ? FULL_NODES_ON_CLOCK : FULL_NODES;
    limits.move_time = time_left > 0 ? FULL_TIME_ON_CLOCK : FULL_TIME;
    limits.book = bot->book;
    limits.book_seed = bot->strength.seed;
    return engine_search(bot->engine, record, &limits, &listener).lines[0].moves[0];
}

void chess_bot_choose(GameBot *opaque, const GameState *state, Seat seat, Milliseconds time_left,
                      char action[ACTION_SIZE])
{
    ChessBot *bot = (ChessBot *)opaque;
    const GameRecord *record = chess_record(state);
    MoveList moves;

    (void)seat;
    moves_legal(&record->position, &moves);

    const Move move = plays_at_random(bot) || moves.count == 1
                          ? moves.moves[rng_below(&bot->rng, moves.count)]
                          : think(bot, record, time_left);
    bot->hurried = false;
    snprintf(action, ACTION_SIZE, "%s", san_of(&record->position, move).text);
}

bool chess_bot_accepts_draw(GameBot *opaque, const GameState *state, Seat seat)
{
    const ChessBot *bot = (const ChessBot *)opaque;
    const GameRecord *record = chess_record(state);
    SearchLimits limits = search_limits_none();
    Error error;
    Engine *judge = plays_at_random(bot) ? NULL : engine_create_small(&error);

    if (judge == NULL)
        return false;
    limits.nodes = DRAW_NODES;

    const Score for_mover = engine_search(judge, record, &limits, NULL).lines[0].score;
    engine_destroy(judge);

    const Score score = seat == (Seat)record->position.side ? for_mover : -for_mover;
    return score <= (record->position.move_number >= DRAW_FROM_MOVE ? DRAW_WHEN_LEVEL : DRAW_WHEN_BEHIND);
}
