#include "coach/puzzles/compose.h"

#include "coach/features.h"
#include "coach/forecast.h"
#include "coach/whole_line.h"
#include "sys/numbers.h"

enum {
    SKETCH_NODES = 1200,
    PROOF_NODES = 7000,
    SOLUTION_NODES = 400000,
    WINNING_SCORE = 240,    /* that the solution must reach */
    NOT_WINNING_SCORE = 80, /* that no other move may pass */
    HOLDING_SCORE = -70,
    LOSING_SCORE = -240,
    LEAST_LEAD = 230, /* of the solution over the next best move */
    CLEAR_GAIN = 2,   /* in points of material */
    LONGEST_SOLUTION = 11,
    ENDING_PIECES = 2
};

typedef struct {
    Line best;
    bool is_only_win;
    bool is_only_defence;
} Finding;

static Finding examine(Engine *engine, const Position *position, int nodes)
{
    const GameRecord record = {.start = *position, .position = *position};
    SearchLimits limits = search_limits_none();

    limits.line_count = 2;
    limits.nodes = nodes;

    const SearchReport report = engine_search(engine, &record, &limits, NULL);
    const Score best = report.lines[0].score;
    const Score second = report.line_count > 1 ? report.lines[1].score : -SCORE_INFINITE;
    return (Finding){
        report.lines[0], best >= WINNING_SCORE && second <= min_int(NOT_WINNING_SCORE, best - LEAST_LEAD),
        best >= HOLDING_SCORE && best < WINNING_SCORE / 2 && second <= LOSING_SCORE && report.line_count > 1};
}

bool puzzle_sketch(Engine *engine, const Position *position, Puzzle *puzzle)
{
    const Finding finding = examine(engine, position, SKETCH_NODES);
    const Move mate = mate_in_one(position);

    *puzzle = (Puzzle){.position = *position, .goal = finding.is_only_defence ? GOAL_DEFENCE : GOAL_MATERIAL};
    puzzle_set_solution(puzzle, mate != NO_MOVE ? &mate : finding.best.moves, finding.best.length > 0);
    return moves_count(position) > 2 && (finding.is_only_win || finding.is_only_defence);
}

/* The solver has gained material and is not behind, even after the opponent's best capture. */
static bool has_cashed_in(const Position *start, const Position *now)
{
    const int lead = points_ahead(now, start->side) - best_grab(now, ALL_SQUARES).points;

    return lead >= 0 && lead - points_ahead(start, start->side) >= CLEAR_GAIN;
}

static bool finish(Puzzle *puzzle, int plies)
{
    puzzle_set_solution(puzzle, puzzle->moves, plies);
    puzzle->themes = themes_of_solution(&puzzle->position, puzzle->moves, plies) |
                     (puzzle->goal == GOAL_DEFENCE ? theme_bit(THEME_DEFENSIVE_MOVE) : 0);
    return true;
}

/* A defence is over once there is a choice again, and so is an ending that has been won by technique. */
static bool may_end_early(const Puzzle *puzzle, const Position *now, const Finding *next, int plies)
{
    if (puzzle->goal == GOAL_DEFENCE)
        return plies > 0 && next->best.score >= HOLDING_SCORE;
    return plies >= 4 && next->best.score >= WINNING_SCORE &&
           bits_count(officers_of(now, WHITE) | officers_of(now, BLACK)) <= ENDING_PIECES;
}

bool puzzle_compose(Engine *engine, Puzzle *puzzle)
{
    Position now = puzzle->position;

    for (int ply = 0; ply < LONGEST_SOLUTION; ply += 2) {
        puzzle->moves[ply] = mate_in_one(&now);
        if (puzzle->moves[ply] != NO_MOVE)
            return finish(puzzle, ply + 1);

        const Finding finding = examine(engine, &now, PROOF_NODES);
        if (!(puzzle->goal == GOAL_DEFENCE ? finding.is_only_defence && ply <= 2 : finding.is_only_win))
            return may_end_early(puzzle, &now, &finding, ply) && finish(puzzle, ply - 1);
        puzzle->moves[ply] = finding.best.moves[0];
        position_advance(&now, puzzle->moves[ply]);
        if (puzzle->goal != GOAL_DEFENCE && !score_is_mate(finding.best.score) &&
            has_cashed_in(&puzzle->position, &now))
            return finish(puzzle, ply + 1);
        if (finding.best.length < 2)
            return false;
        puzzle->moves[ply + 1] = finding.best.moves[1];
        position_advance(&now, puzzle->moves[ply + 1]);
    }
    return false;
}

void puzzle_complete(Engine *engine, Puzzle *puzzle)
{
    const GameRecord record = {.start = puzzle->position, .position = puzzle->position};
    SearchLimits limits = search_limits_none();
    Forecast forecast;

    if (puzzle->length > 0)
        return;
    limits.nodes = SOLUTION_NODES;

    const SearchReport report = engine_search(engine, &record, &limits, NULL);
    const Line line = whole_line(engine, &record, &report);
    forecast_play(&forecast, &puzzle->position, &line);
    puzzle->goal = GOAL_IMPROVE;
    puzzle->themes = themes_of_line(&puzzle->position, &line);
    puzzle_set_solution(puzzle, line.moves,
                        forecast_mates(&forecast) && line.length <= LONGEST_SOLUTION ? line.length : 1);
}
