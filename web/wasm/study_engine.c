/* The engine's lines for the analysis board. */
#include "web/wasm/study_engine.h"

#include <string.h>

#include "coach/reasons.h"
#include "notation/san.h"
#include "sys/numbers.h"
#include "web/wasm/study_json.h"
#include "web/wasm/study_tree.h"

enum { HASH_MB = 32, MOST_LINES = 5 };

Engine *study_engine(Error *error)
{
    static Engine *engine;

    if (engine == NULL)
        engine = engine_create(HASH_MB, 1, error);
    return engine;
}

/* Fetches the network before it is waited for. */
EXPORTED_CALL(study_prepare)
{
    return study_engine(error) != NULL;
}

static void explain(const Probe *probe, const Position *position, const Line *line, Json *json)
{
    Reasons reasons;

    reasons_find(probe, position, line, &reasons);
    json_begin_object(json, "why");
    reasons_write_json(&reasons, position, WORDING_FULL, json);
    study_write_themes(themes_of_line(position, line), json);
    json_end_object(json);
}

static bool search(const Request *request, Engine *engine, const GameRecord *record, Json *json, Error *error)
{
    const Position *position = &record->position;
    SearchLimits limits = search_limits_none();

    limits.move_time = request_integer(request, "time", 0);
    limits.line_count = (int)clamp_int64(request_integer(request, "lines", 1), 1, MOST_LINES);

    const SearchReport report = engine_search(engine, record, &limits, NULL);
    /* A copy, since explaining it searches again. */
    const Line best = report.lines[0];
    if (best.length == 0)
        return FAIL(error, "there is no move to make");
    json_integer(json, "depth", best.depth);
    json_begin_array(json, "lines");
    for (int i = 0; i < report.line_count; i++)
        study_write_line(NULL, position, &report.lines[i], json);
    json_end_array(json);
    if (strcmp(request_string(request, "explained"), san_of(position, best.moves[0]).text) != 0) {
        const Probe probe = probe_after_search(engine, report.nodes);

        explain(&probe, position, &best, json);
    }
    return true;
}

/* Searches for `time`, and says `why` the best move is good unless it is the one `explained` already. */
EXPORTED_CALL(study_search)
{
    Engine *engine = study_engine(error);
    Study study = {0};
    const bool done = engine != NULL && request_study(request, &study, error) &&
                      search(request, engine, &study.record, reply, error);

    study_free(&study);
    return done;
}
