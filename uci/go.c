/* `go` and `hint`: a search, its `info` lines and its `bestmove`. */
#include <inttypes.h>

#include "coach/reasons.h"
#include "coach/whole_line.h"
#include "notation/coordinates.h"
#include "sys/numbers.h"
#include "sys/rng.h"
#include "uci/limits.h"

enum { HINT_MILLISECONDS = 1000 };

typedef struct {
    Connection *connection;
    SearchLimits limits;
    SearchManner manner;
} Go;

typedef struct {
    char text[64];
} ScoreText;

static ScoreText score_text(const Connection *connection, const Line *line, MoveSource source)
{
    const char *bound = line->bound == BOUND_LOWER   ? " lowerbound"
                        : line->bound == BOUND_UPPER ? " upperbound"
                                                     : "";
    const bool is_mate = score_is_mate(line->score);
    ScoreText score;
    const int used = snprintf(score.text, sizeof score.text, "%s %d%s", is_mate ? "mate" : "cp",
                              is_mate ? score_mate_moves(line->score) : score_centipawns(line->score), bound);

    if (connection->settings.shows_wdl) {
        const Wdl wdl = line_wdl(&connection->record.position, line, source);

        snprintf(score.text + used, sizeof score.text - (size_t)used, " wdl %d %d %d", wdl.win, wdl.draw,
                 wdl.loss);
    }
    return score;
}

static void print_line(Connection *connection, const SearchReport *report, int index)
{
    const Line *line = &report->lines[index];
    char moves[MAX_PLY * sizeof(MoveText)];
    size_t used = 0;

    if (line->length == 0) {
        output_line(&connection->output, "info depth 0 score %s",
                    score_text(connection, line, report->source).text);
        return;
    }
    for (int i = 0; i < line->length; i++)
        used += (size_t)snprintf(moves + used, sizeof moves - used, " %s",
                                 coordinates_of(line->moves[i], connection->settings.dialect).text);
    output_line(&connection->output,
                "info depth %d seldepth %d multipv %d score %s nodes %" PRId64 " nps %" PRId64
                " hashfull %d tbhits %" PRId64 " time %" PRId64 " pv%s",
                line->depth, line->selective_depth, index + 1,
                score_text(connection, line, report->source).text, report->nodes,
                report->nodes * 1000 / max_int64(1, report->time), report->hash_permille,
                report->tablebase_hits, report->time, moves);
}

static void on_report(void *context, const SearchReport *report)
{
    const Go *go = context;

    for (int i = 0; i < report->line_count; i++)
        print_line(go->connection, report, i);
}

static void on_current_move(void *context, int depth, Move move, int number)
{
    const Go *go = context;

    output_line(&go->connection->output, "info depth %d currmove %s currmovenumber %d", depth,
                coordinates_of(move, go->connection->settings.dialect).text, number);
}

static SearchOrder on_poll(void *context)
{
    const Go *go = context;

    return inbox_order(&go->connection->inbox, go->connection->request, go->manner);
}

static int chosen_elo(const Settings *settings)
{
    return settings->limits_strength ? settings->elo : elo_of_skill_level(settings->skill_level);
}

static SearchReport think(Go *go, int elo)
{
    static const Line NO_LINE = {0};
    Connection *connection = go->connection;
    const SearchListener listener = {go, on_poll, on_report, on_current_move};
    Error error;

    if (!connection_check_position(connection, &error)) {
        output_error(&connection->output, &error);
        return (SearchReport){.lines = &NO_LINE};
    }
    if (elo == ELO_FULL)
        return engine_search(connection->engine, &connection->record, &go->limits, &listener);

    const uint64_t seed = connection->settings.seed != 0 ? connection->settings.seed : rng_fresh_seed();
    return skill_search(connection->skill, (Strength){elo, seed}, &connection->record, &go->limits,
                        &listener);
}

static void answer(const Go *go, const Line *line)
{
    Connection *connection = go->connection;
    const Dialect dialect = connection->settings.dialect;

    /* With nothing to search, only a client that has promised a `stop` or `ponderhit` is kept waiting. */
    SearchManner manner = go->manner;
    manner.unbounded &= line->length > 0 || manner.infinite;
    inbox_await_release(&connection->inbox, connection->request, manner);
    connection->last_answer = connection->clock();
    if (line->length >= 2)
        output_line(&connection->output, "bestmove %s ponder %s",
                    coordinates_of(line->moves[0], dialect).text,
                    coordinates_of(line->moves[1], dialect).text);
    else
        output_line(&connection->output, "bestmove %s",
                    coordinates_of(line->length > 0 ? line->moves[0] : NO_MOVE, dialect).text);
}

bool uci_go(Connection *connection, const char *text, Error *error)
{
    Go go = {.connection = connection};

    (void)error;
    limits_read(connection, text, &go.limits, &go.manner);
    answer(&go, think(&go, chosen_elo(&connection->settings)).lines);
    return true;
}

bool uci_hint(Connection *connection, const char *text, Error *error)
{
    Go go = {.connection = connection};
    Reasons reasons = {0};

    (void)error;
    limits_read(connection, text, &go.limits, &go.manner);
    if (go.manner.unbounded && !go.manner.infinite) {
        go.limits.move_time = HINT_MILLISECONDS;
        go.manner.unbounded = false;
    }

    const SearchReport report = think(&go, ELO_FULL);
    const Line best = report.lines[0];
    if (best.length > 0) {
        const Line line = whole_line(connection->engine, &connection->record, &report);
        const Probe probe = probe_after_search(connection->engine, report.nodes);

        reasons_find(&probe, &connection->record.position, &line, &reasons);
        reasons_add_source(&connection->record.position, &line, report.source, &reasons);
    }
    for (int i = 0; i < reasons.count; i++)
        output_remark(&connection->output, "%s", reasons.items[i].why.text);
    answer(&go, &best);
    return true;
}
