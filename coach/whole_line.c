#include "coach/whole_line.h"

#include "coach/gain.h"
#include "coach/material.h"
#include "sys/numbers.h"

/* The hash table is warm, so a small share of the first search gets back to about the same depth. */
enum { NODES_DIVISOR = 8, NODES_TO_SHOW_MATE = 100000 };

static void keep_if_exact(void *context, const SearchReport *report)
{
    Line *kept = context;

    if (report->lines[0].bound == BOUND_EXACT)
        *kept = report->lines[0];
}

static Line without_stub(Engine *engine, const GameRecord *record, const SearchReport *report)
{
    const Line stub = report->lines[0];
    Line mended = stub;

    if (report->line_count > 1 || report->source != SOURCE_SEARCH || stub.length == 0 ||
        stub.bound == BOUND_EXACT)
        return stub;

    const SearchListener listener = {.context = &mended, .report = keep_if_exact};
    SearchLimits limits = search_limits_none();
    limits.nodes = report->nodes / NODES_DIVISOR;
    if (score_is_mate(stub.score) && stub.score > 0) {
        limits.nodes += NODES_TO_SHOW_MATE;
        limits.depth = 2 * (int64_t)stub.depth + SCORE_MATE - stub.score;
    } else {
        limits.depth = stub.depth;
    }
    limits.only = (MoveList){1, {stub.moves[0]}};
    engine_search(engine, record, &limits, &listener);

    if (score_is_decisive(stub.score) ? mended.score < stub.score : mended.length <= stub.length)
        return stub;
    if (!score_is_decisive(mended.score))
        mended.score = stub.score;
    mended.depth = stub.depth;
    return mended;
}

void line_finish_exchange(const Position *start, Line *line)
{
    Position position = *start;

    for (int ply = 0; ply < line->length; ply++)
        position_advance(&position, line->moves[ply]);
    while (line->length > 0 && line->length < MAX_PLY) {
        const Grab grab = best_grab(&position, square_bit(move_to(line->moves[line->length - 1])));

        if (grab.move == NO_MOVE)
            return;
        line->moves[line->length++] = grab.move;
        position_advance(&position, grab.move);
    }
}

/* The search scores a draw as soon as a repetition could be played, and so stops one move short of it. */
static void finish_repetition(const Position *start, Line *line)
{
    Forecast forecast;
    MoveList moves;
    Position after;
    Move repeating = NO_MOVE;

    forecast_play(&forecast, start, line);

    const Position *last = &forecast.boards[line->length];
    moves_legal(last, &moves);
    for (const Position *earlier = forecast.boards; earlier < last; earlier++) {
        if (earlier->key == last->key)
            return;
        for (int i = 0; i < moves.count; i++) {
            position_play(&after, last, moves.moves[i]);
            repeating = after.key == earlier->key ? moves.moves[i] : repeating;
        }
    }
    if (repeating != NO_MOVE && line->length < MAX_PLY)
        line->moves[line->length++] = repeating;
}

Line whole_line(Engine *engine, const GameRecord *record, const SearchReport *report)
{
    Line line = without_stub(engine, record, report);

    if (line.score == SCORE_DRAW)
        finish_repetition(&record->position, &line);
    else if (!score_is_decisive(line.score))
        line_finish_exchange(&record->position, &line);
    return line;
}

int line_shown_length(const Position *position, const Line *line, int least)
{
    Forecast forecast;
    Gain gain;
    int length = score_is_mate(line->score) ? line->length : least;

    forecast_play(&forecast, position, line);
    for (int side = WHITE; side <= BLACK; side++) {
        if (gain_find(&forecast, side, &gain))
            length = max_int(length, gain.plies);
    }
    while (length < line->length && position_is_noisy(&forecast.boards[length], line->moves[length]))
        length++;
    return min_int(length, line->length);
}
