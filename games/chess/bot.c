#include "games/chess/bot.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/engine.h"
#include "games/chess/chess.h"
#include "notation/san.h"

const BotLevel CHESS_BOTS[] = {{"1", 1}, {"2", 2},    {"3", 3},      {"4", 4},
                               {"5", 5}, {"kids", 0}, {"random", 0}, {NULL, 0}};

/* A draw is taken when behind, or when a level game has gone on for long enough to show it. */
enum { DRAW_NODES = 30000, DRAW_WHEN_BEHIND = -100, DRAW_WHEN_LEVEL = 15, DRAW_FROM_MOVE = 30 };

typedef struct {
    Engine *engine; /* NULL for random moves */
    int64_t nodes;
    Rng rng;
    atomic_bool hurried;
} ChessBot;

GameBot *chess_bot_create(const char *level, uint64_t seed, Error *error)
{
    ChessBot *bot = calloc(1, sizeof *bot);

    if (bot == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    bot->rng = rng_seeded(seed);
    if (strcmp(level, "random") == 0)
        return (GameBot *)bot;
    bot->nodes = level[0] >= '1' && level[0] <= '5' ? (int64_t)1 << 4 * (level[0] - '1') : 1;
    bot->engine = engine_create(DEFAULT_HASH_MB, 1, error);
    if (bot->engine != NULL)
        return (GameBot *)bot;
    free(bot);
    return NULL;
}

void chess_bot_destroy(GameBot *opaque)
{
    ChessBot *bot = (ChessBot *)opaque;

    if (bot->engine != NULL)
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

static Move think(ChessBot *bot, const History *history, Milliseconds time_left)
{
    const SearchListener listener = {.context = bot, .poll = poll_for_hurry};
    SearchLimits limits = search_limits_none();

    limits.nodes = bot->nodes;
    if (time_left > 0)
        limits.time_left = time_left;
    return engine_search(bot->engine, history, &limits, &listener).lines[0].moves[0];
}

void chess_bot_choose(GameBot *opaque, const GameState *state, Seat seat, Milliseconds time_left,
                      char action[ACTION_SIZE])
{
    ChessBot *bot = (ChessBot *)opaque;
    const History *history = chess_history(state);
    MoveList moves;

    (void)seat;
    moves_legal(&history->position, &moves);

    const Move move = bot->engine == NULL || moves.count == 1 ? moves.moves[rng_below(&bot->rng, moves.count)]
                                                              : think(bot, history, time_left);
    bot->hurried = false;
    snprintf(action, ACTION_SIZE, "%s", san_of(&history->position, move).text);
}

bool chess_bot_accepts_draw(GameBot *opaque, const GameState *state, Seat seat)
{
    const ChessBot *bot = (const ChessBot *)opaque;
    const History *history = chess_history(state);
    SearchLimits limits = search_limits_none();

    if (bot->engine == NULL)
        return false;
    limits.nodes = DRAW_NODES;

    const Score for_mover = engine_search(bot->engine, history, &limits, NULL).lines[0].score;
    const Score score = seat == (Seat)history->position.side ? for_mover : -for_mover;
    return score <= (history->position.move_number >= DRAW_FROM_MOVE ? DRAW_WHEN_LEVEL : DRAW_WHEN_BEHIND);
}
