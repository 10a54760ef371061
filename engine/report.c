#include "engine/report.h"

#include "engine/tablebase_probe.h"
#include "eval/three_men.h"

static int occurrences(const GameRecord *record, const Key *line_keys, int ply, const Position *position)
{
    int count = 1;

    for (int back = 4; back <= position->halfmove_clock && back <= ply + record->length; back += 2)
        count += (back <= ply ? line_keys[ply - back] : record->played[record->length + ply - back].key) ==
                 position->key;
    return count;
}

/* Returns the position at the line's end. */
static Position cut_at_draw(const GameRecord *record, Line *line)
{
    Position position = record->position;
    Key keys[MAX_PLY];

    for (int ply = 0; ply < line->length; ply++) {
        keys[ply] = position.key;
        position_advance(&position, line->moves[ply]);
        if (position.halfmove_clock >= FIFTY_MOVE_PLIES || occurrences(record, keys, ply + 1, &position) >= 3)
            line->length = ply + 1;
    }
    return position;
}

/* The search stops where three men are left, and the solution has the rest of the mate. */
static void play_out_three_men(const GameRecord *record, Line *line)
{
    const int length = SCORE_MATE - abs(line->score);
    Position position = record->position;

    for (int ply = 0; ply < line->length; ply++)
        position_advance(&position, line->moves[ply]);
    if (!three_men_covers(&position) || SCORE_MATE - abs(three_men_score(&position)) != length - line->length)
        return;
    while (line->length < length) {
        line->moves[line->length] = three_men_best_move(&position);
        position_advance(&position, line->moves[line->length++]);
    }
}

static void tidy_line(const Search *search, Line *line)
{
    const GameRecord *record = search->record;

    if (search->knows_three_men && score_is_mate(line->score))
        play_out_three_men(record, line);

    const Position end = cut_at_draw(record, line);

    /* An exact mate comes with its whole line; without that it is only a claim of "at least". */
    if (line->bound == BOUND_EXACT && score_is_mate(line->score) &&
        (line->length != SCORE_MATE - abs(line->score) || !position_in_check(&end) || moves_count(&end) > 0))
        line->bound = line->score > 0 ? BOUND_LOWER : BOUND_UPPER;
}

SearchReport report_lines(const Search *search, Line *lines)
{
    SearchReport report = {
        .lines = lines,
        .line_count = search->line_count,
        .nodes = search_total_nodes(search),
        .time = search->clock() - search->started,
        .source = search->source,
    };

    for (int i = 0; i < search->worker_count; i++)
        report.tablebase_hits +=
            atomic_load_explicit(&search->workers[i]->tablebase_hits, memory_order_relaxed);
    for (int i = 0; i < search->line_count; i++)
        tidy_line(search, &lines[i]);
    if (search->source == SOURCE_TABLEBASE)
        tablebase_restate(search, &report);
    if (search->listener.report != NULL) {
        report.hash_permille = tt_permille_used(search->tt);
        search->listener.report(search->listener.context, &report);
    }
    return report;
}
