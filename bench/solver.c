#include "bench/solver.h"

#include "sys/console.h"

typedef struct {
    const EpdRecord *record;
    bool proven;
} Watch;

bool solver_has_goal(const EpdRecord *record)
{
    return record->best.count > 0 || record->avoid.count > 0 || record->mate != 0;
}

/* A shorter mate than the suite knows of is as good. */
static bool is_wanted_mate(int wanted, Score score)
{
    return score_is_mate(score) && (score > 0) == (wanted > 0) && abs(score_mate_moves(score)) <= abs(wanted);
}

bool solver_accepts(const EpdRecord *record, Move move, Score score)
{
    return (record->best.count == 0 || move_list_contains(&record->best, move)) &&
           !move_list_contains(&record->avoid, move) &&
           (record->mate == 0 || is_wanted_mate(record->mate, score));
}

static Move first_move(const Line *line)
{
    return line->length > 0 ? line->moves[0] : NO_MOVE;
}

/* A mate is a proof, so the search may stop there. A best move is not: the engine must keep it to the end. */
static void watch_report(void *context, const SearchReport *report)
{
    Watch *watch = context;
    const Line *line = &report->lines[0];

    watch->proven = watch->record->mate != 0 && line->bound == BOUND_EXACT &&
                    solver_accepts(watch->record, first_move(line), line->score);
}

static SearchOrder watch_poll(void *context)
{
    const Watch *watch = context;

    return watch->proven || console_interrupted() ? ORDER_STOP : ORDER_SEARCH;
}

Solution solver_attempt(Engine *engine, const EpdRecord *record, const SearchLimits *limits)
{
    Watch watch = {.record = record};
    const SearchListener listener = {.context = &watch, .poll = watch_poll, .report = watch_report};
    GameRecord game = {0};

    game_record_reset(&game, &record->position);
    engine_clear(engine);

    const SearchReport report = engine_search(engine, &game, limits, &listener);
    const Line *line = &report.lines[0];
    game_record_free(&game);
    return (Solution){.move = first_move(line),
                      .score = line->score,
                      .depth = line->depth,
                      .nodes = report.nodes,
                      .time = report.time,
                      .solved = solver_accepts(record, first_move(line), line->score),
                      .interrupted = console_interrupted()};
}
