#include "coach/puzzle_miner.h"

#include "coach/material.h"
#include "engine/levels/skill.h"
#include "sys/numbers.h"
#include "sys/rng.h"

enum {
    /* The games. */
    PLAYER_ELO = 1200,
    TEMPTING_MOVES = 2,
    DECIDING_POINTS = 12, /* a lead at which a game is given up */
    FIRST_MINED_PLY = 16,
    LONGEST_GAME = 120,
    PLIES_BETWEEN_PUZZLES = 8,
    MOST_PERCENT_IN_ONE = 9,

    /* A position is looked at three times, each more costly and more rarely reached. */
    SCREENING_CHECKS = 3,
    SCREENING_NODES = 300,
    TRIAL_NODES = 1500,
    PROOF_NODES = 10000,

    PROMISING_SCORE = 200,  /* after the first look */
    WINNING_SCORE = 230,    /* that the solution must reach */
    NOT_WINNING_SCORE = 60, /* that no other move may pass */
    LEAST_LEAD = 220,       /* of the solution over the next best move */
    CLEAR_GAIN = 2          /* in points of material */
};

enum { HARDER_A_MOVE = 10, HARDER_IF_QUIET = 9, HARDER_IF_SACRIFICE = 9, HARDER_A_DEPTH = 2 };

typedef struct {
    Line best;
    bool is_only_win;
    int found_at_depth; /* from which the search knew that the move wins */
} Step;

static void note_depth(void *context, const SearchReport *report)
{
    Step *step = context;
    const Line *line = &report->lines[0];

    if (line->moves[0] != step->best.moves[0] || step->best.score < WINNING_SCORE)
        step->found_at_depth = line->depth;
    step->best = *line;
}

static Step examine(Engine *engine, const Position *position, int line_count, int nodes)
{
    const GameRecord record = {.start = *position, .position = *position};
    SearchLimits limits = search_limits_none();
    Step step = {0};

    limits.line_count = line_count;
    limits.nodes = nodes;

    const SearchReport report =
        engine_search(engine, &record, &limits, &(SearchListener){.context = &step, .report = note_depth});
    step.is_only_win = step.best.score >= WINNING_SCORE &&
                       (report.line_count == 1 ||
                        report.lines[1].score <= min_int(NOT_WINNING_SCORE, step.best.score - LEAST_LEAD));
    return step;
}

static int difficulty_of_move(const Position *position, Move move)
{
    Position after;

    position_play(&after, position, move);
    return HARDER_A_MOVE +
           HARDER_IF_QUIET * (!position_is_noisy(position, move) && !position_in_check(&after)) +
           HARDER_IF_SACRIFICE * (exchange_points(position, move) < 0);
}

static void extend(Puzzle *puzzle, Position *position, Move move)
{
    if (position->side == puzzle->position.side)
        puzzle->difficulty += difficulty_of_move(position, move);
    puzzle->moves[puzzle->length++] = move;
    position_advance(position, move);
}

/* The solver has gained material and is not behind, even after the opponent's best capture. */
static bool has_cashed_in(const Position *start, const Position *now)
{
    const int lead = points_ahead(now, start->side) - best_grab(now, ALL_SQUARES).points;

    return lead >= 0 && lead - points_ahead(start, start->side) >= CLEAR_GAIN;
}

/* Taking what merely hangs is no puzzle. */
static bool is_plain_capture(const Position *position, const Line *line)
{
    return !score_is_mate(line->score) && exchange_points(position, line->moves[0]) >= CLEAR_GAIN;
}

static bool is_promising(Engine *engine, const Position *position, Puzzle *puzzle)
{
    const Step trial = examine(engine, position, 2, TRIAL_NODES);

    puzzle->difficulty = HARDER_A_DEPTH * trial.found_at_depth;
    return trial.is_only_win && !is_plain_capture(position, &trial.best);
}

bool puzzle_compose(Engine *engine, const Position *position, Puzzle *puzzle)
{
    Position now = *position;

    *puzzle = (Puzzle){.position = *position};
    engine_clear(engine); /* or the depth at which the move is found would say nothing */
    if (position_in_check(position) || !is_promising(engine, position, puzzle))
        return false;
    for (;;) {
        const Move mate = mate_in_one(&now);

        if (mate != NO_MOVE) {
            extend(puzzle, &now, mate);
            return true;
        }

        const Step step = examine(engine, &now, 2, PROOF_NODES);
        if (!step.is_only_win)
            return false;
        extend(puzzle, &now, step.best.moves[0]);
        if (!score_is_mate(step.best.score) && has_cashed_in(position, &now))
            return puzzle->length > 1;
        if (step.best.length < 2 || puzzle->length == MOST_PUZZLE_PLIES)
            return false;
        extend(puzzle, &now, step.best.moves[1]);
    }
}

typedef struct {
    const MiningOrder *order;
    Engine *engine;
    Skill *skill;
    Rng rng;
    GameRecord game;
    Puzzle *puzzles;
    int found;
} Mine;

/* The same tactic is often missed for several moves, so a puzzle is new only if its pawns or move are. */
static bool is_known(const Mine *mine, const Puzzle *puzzle)
{
    for (int i = 0; i < mine->found; i++) {
        const Puzzle *known = &mine->puzzles[i];

        if (known->position.pawn_key == puzzle->position.pawn_key && known->moves[0] == puzzle->moves[0])
            return true;
    }
    return false;
}

/* Mates in one are so common that they would crowd out the rest. */
static bool has_room_for(const Mine *mine, const Puzzle *puzzle)
{
    int as_long = 0;

    for (int i = 0; i < mine->found; i++)
        as_long += mine->puzzles[i].length == puzzle->length;
    return mine->found < mine->order->wanted &&
           (puzzle->length > 1 || 100 * as_long < MOST_PERCENT_IN_ONE * mine->found);
}

static bool dig(Mine *mine, const Position *position)
{
    Puzzle puzzle;

    if (!puzzle_compose(mine->engine, position, &puzzle) || !has_room_for(mine, &puzzle) ||
        is_known(mine, &puzzle))
        return false;
    mine->puzzles[mine->found++] = puzzle;
    mine->order->deliver(mine->order->context, &puzzle);
    return true;
}

/* Whether checks alone bring mate, or a lead of `target` points. Far cheaper than any search. */
static bool checks_win(const Position *position, int target, int checks_left);

static bool every_answer_loses(const Position *checked, int target, int checks_left)
{
    MoveList answers;

    moves_legal(checked, &answers);
    for (int i = 0; i < answers.count; i++) {
        Position next;

        position_play_unkeyed(&next, checked, answers.moves[i]);
        if (points_ahead(&next, next.side) + best_grab(&next, ALL_SQUARES).points < target &&
            !checks_win(&next, target, checks_left))
            return false;
    }
    return true;
}

static bool checks_win(const Position *position, int target, int checks_left)
{
    MoveList moves;

    if (checks_left == 0)
        return false;
    moves_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        Position after;

        position_play_unkeyed(&after, position, moves.moves[i]);
        if (position_in_check(&after) && every_answer_loses(&after, target, checks_left - 1))
            return true;
    }
    return false;
}

/* Where the side to move is ahead already, or can simply take something, many moves win. */
static bool may_hold_puzzle(Engine *engine, const Position *position, bool is_tempting)
{
    const int lead = points_ahead(position, position->side);

    if (position_in_check(position) || lead >= CLEAR_GAIN ||
        best_grab(position, ALL_SQUARES).points >= CLEAR_GAIN ||
        !(is_tempting || checks_win(position, max_int(0, lead + CLEAR_GAIN), SCREENING_CHECKS)))
        return false;
    return engine_evaluate(engine, position) <= NOT_WINNING_SCORE &&
           examine(engine, position, 1, SCREENING_NODES).best.score >= PROMISING_SCORE;
}

static bool mine_move(Mine *mine, Move move, bool is_tempting)
{
    Position after;

    position_play(&after, &mine->game.position, move);
    return may_hold_puzzle(mine->engine, &after, is_tempting) && dig(mine, &after);
}

/* The moves that tempt the player are searched for any tactic, and the others only for a run of checks. */
static bool mine_turn(Mine *mine, const SearchReport *tempting)
{
    MoveList moves;

    for (int i = 0; i < tempting->line_count; i++) {
        if (mine_move(mine, tempting->lines[i].moves[0], true))
            return true;
    }
    moves_legal(&mine->game.position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (mine_move(mine, moves.moves[i], false))
            return true;
    }
    return false;
}

/* False only when memory runs out. */
static bool mine_game(Mine *mine)
{
    const Strength players = {PLAYER_ELO, rng_next(&mine->rng)};
    SearchLimits limits = search_limits_none();
    GameRecord *game = &mine->game;
    int next_ply = FIRST_MINED_PLY;

    limits.line_count = TEMPTING_MOVES;
    game_record_truncate(game, 0);
    while (game->length < LONGEST_GAME && game_record_status(game) == STATUS_ONGOING &&
           abs(points_ahead(&game->position, WHITE)) < DECIDING_POINTS) {
        const SearchReport tempting = skill_search(mine->skill, players, game, &limits, NULL);

        if (game->length >= next_ply && mine_turn(mine, &tempting))
            next_ply = game->length + PLIES_BETWEEN_PUZZLES;
        if (!game_record_play(game, tempting.lines[0].moves[0]))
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
    mine.puzzles = calloc((size_t)order->wanted, sizeof *mine.puzzles);

    bool sound = mine.skill != NULL && (mine.puzzles != NULL || FAIL(error, "out of memory"));
    while (sound && mine.found < order->wanted && order->goes_on(order->context))
        sound = mine_game(&mine) || FAIL(error, "out of memory");
    free(mine.puzzles);
    game_record_free(&mine.game);
    skill_destroy(mine.skill);
    engine_destroy(mine.engine);
    return sound;
}
