#include "coach/puzzles/miner.h"

#include "coach/features.h"
#include "coach/puzzles/compose.h"
#include "coach/puzzles/difficulty.h"
#include "sys/numbers.h"
#include "sys/rng.h"

enum {
    WEAKEST_PLAYER = 1100,
    PLAYER_RANGE = 1000,
    TEMPTING_MOVES = 16,
    DECIDING_POINTS = 7, /* a lead at which a game is given up */
    FIRST_MINED_PLY = 14,
    LONGEST_GAME = 150,
    PLIES_BETWEEN_PUZZLES = 3,
    SCREENING_DEPTH = 4,
    PROMISING_SCORE = 200,
    BALANCED_SCORE = 150,
    CLEAR_GAIN = 2
};

/* Each kind has a share, or the commonest would crowd out the rest. */
typedef enum { VEIN_MATE_IN_ONE, VEIN_FREE_PIECE, VEIN_DEFENCE, VEIN_CHECK, VEIN_OTHER, VEIN_COUNT } Vein;

static const int MOST_PERCENT[VEIN_COUNT] = {3, 3, 12, 45, 100};
static const double OBVIOUS_CHANCE = 0.6;

typedef struct {
    const MiningOrder *order;
    Engine *engine;
    Skill *skill;
    Rng rng;
    GameRecord game;
    Key *known; /* a signature of each puzzle */
    int found;
    int found_in[VEIN_COUNT];
} Mine;

/* The same tactic is often missed for several moves, so a puzzle is new only if its pawns or move are. */
static Key signature_of(const Puzzle *puzzle)
{
    return puzzle->position.pawn_key + puzzle->moves[0];
}

static bool is_known(const Mine *mine, const Puzzle *puzzle)
{
    for (int i = 0; i < mine->found; i++) {
        if (mine->known[i] == signature_of(puzzle))
            return true;
    }
    return false;
}

static Vein vein_of(const Puzzle *puzzle)
{
    const Position after = puzzle_position_at(puzzle, 1);

    return is_checkmate(&after)                                                 ? VEIN_MATE_IN_ONE
           : puzzle->goal == GOAL_DEFENCE                                       ? VEIN_DEFENCE
           : exchange_points(&puzzle->position, puzzle->moves[0]) >= CLEAR_GAIN ? VEIN_FREE_PIECE
           : position_in_check(&after)                                          ? VEIN_CHECK
                                                                                : VEIN_OTHER;
}

static bool has_room(const Mine *mine, Vein vein)
{
    return 100 * mine->found_in[vein] <= MOST_PERCENT[vein] * mine->found &&
           mine->found < mine->order->wanted;
}

static bool is_obvious(const Mine *mine, const Puzzle *puzzle)
{
    const GameRecord record = {.start = puzzle->position, .position = puzzle->position};
    Likely likely;

    skill_likely(mine->skill, WEAKEST_PLAYER + PLAYER_RANGE / 2, &record, &likely);
    return likely_chance(&likely, puzzle->moves[0]) >= OBVIOUS_CHANCE;
}

static bool dig(Mine *mine, const Position *position, Move last_move)
{
    Puzzle puzzle;

    if (!puzzle_sketch(mine->engine, position, &puzzle) || !has_room(mine, vein_of(&puzzle)) ||
        is_known(mine, &puzzle) || (puzzle.goal == GOAL_DEFENCE && is_obvious(mine, &puzzle)) ||
        !puzzle_compose(mine->engine, &puzzle) || !has_room(mine, vein_of(&puzzle)))
        return false;
    puzzle.last_move = last_move;
    puzzle.rating = difficulty_estimate(mine->skill, &puzzle);
    mine->found_in[vein_of(&puzzle)]++;
    mine->known[mine->found++] = signature_of(&puzzle);
    mine->order->deliver(mine->order->context, &puzzle);
    return true;
}

/* Where the side to move is ahead already, or only takes back, there is nothing to find. */
static bool may_hold_win(const Mine *mine, const Position *after, Move move)
{
    const GameRecord record = {.start = *after, .position = *after};
    SearchLimits limits = search_limits_none();

    if (position_in_check(after) || points_ahead(after, after->side) >= CLEAR_GAIN ||
        (best_grab(after, ALL_SQUARES).points >= CLEAR_GAIN &&
         (position_is_capture(&mine->game.position, move) || !has_room(mine, VEIN_FREE_PIECE))))
        return false;
    limits.depth = SCREENING_DEPTH;
    return engine_evaluate(mine->engine, after) <= BALANCED_SCORE &&
           engine_search(mine->engine, &record, &limits, NULL).lines[0].score >= PROMISING_SCORE;
}

/* Where nearly every tempting move loses, there may be one defence. */
static bool mine_turn(Mine *mine, const Line *tempting, int count)
{
    const GameRecord *game = &mine->game;
    bool is_promising[TEMPTING_MOVES];
    int holding = 0;

    for (int i = 0; i < count; i++) {
        const Move move = tempting[i].moves[0];
        const Position after = after_move(&game->position, move);

        is_promising[i] = may_hold_win(mine, &after, move);
        holding += !is_promising[i] && !position_in_check(&after) &&
                   best_grab(&after, ALL_SQUARES).points < points_of_move(&game->position, move) + CLEAR_GAIN;
    }
    if (holding <= 2 && has_room(mine, VEIN_DEFENCE) && best_grab(&game->position, ALL_SQUARES).points == 0 &&
        dig(mine, &game->position, game->played[game->length - 1].move))
        return true;
    for (int i = 0; i < count; i++) {
        const Position after = after_move(&game->position, tempting[i].moves[0]);

        if (is_promising[i] && dig(mine, &after, tempting[i].moves[0]))
            return true;
    }
    return false;
}

/* False only when memory runs out. */
static bool mine_game(Mine *mine)
{
    const Strength players = {WEAKEST_PLAYER + rng_below(&mine->rng, PLAYER_RANGE), rng_next(&mine->rng)};
    SearchLimits limits = search_limits_none();
    GameRecord *game = &mine->game;
    int next_ply = FIRST_MINED_PLY;
    Line tempting[TEMPTING_MOVES] = {0};

    limits.line_count = TEMPTING_MOVES;
    limits.depth = 1;
    game_record_truncate(game, 0);
    while (game->length < LONGEST_GAME && game_record_status(game) == STATUS_ONGOING &&
           abs(points_ahead(&game->position, WHITE)) <
               DECIDING_POINTS + best_grab(&game->position, ALL_SQUARES).points) {
        const SearchReport report = skill_search(mine->skill, players, game, &limits, NULL);
        const int count = min_int(report.line_count, TEMPTING_MOVES);
        int kept = 0;

        for (int i = 0; i < count; i++)
            tempting[i] = report.lines[i];
        if (game->length >= next_ply && engine_evaluate(mine->engine, &game->position) > -BALANCED_SCORE &&
            mine_turn(mine, tempting, count))
            next_ply = game->length + PLIES_BETWEEN_PUZZLES;
        /* Games that stay level go on to endings, so a move that throws one away is passed over. */
        while (kept + 1 < count && exchange_points(&game->position, tempting[kept].moves[0]) <= -CLEAR_GAIN)
            kept++;
        if (!game_record_play(game, tempting[kept].moves[0]))
            return false;
    }
    return true;
}

bool puzzles_mine(const MiningOrder *order, Error *error)
{
    Mine mine = {.order = order, .rng = rng_seeded(order->seed)};
    Position start;

    position_start(&start, STANDARD_START);
    game_record_reset(&mine.game, &start);
    mine.engine = engine_create(1, 1, error);
    mine.skill = mine.engine != NULL ? skill_create(clock_now, error) : NULL;
    mine.known = calloc((size_t)order->wanted, sizeof *mine.known);

    bool sound = mine.skill != NULL && (mine.known != NULL || FAIL(error, "out of memory"));
    while (sound && mine.found < order->wanted && order->goes_on(order->context))
        sound = mine_game(&mine) || FAIL(error, "out of memory");
    free(mine.known);
    game_record_free(&mine.game);
    skill_destroy(mine.skill);
    engine_destroy(mine.engine);
    return sound;
}
