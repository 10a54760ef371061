#include "games/board_hint.h"
#include "games/superking/advice.h"
#include "games/superking/analyst.h"
#include "games/superking/evaluation.h"
#include "games/superking/text.h"
#include "sys/numbers.h"

enum { SHOWN_TURNS = 8, WHOLE_CHANCE = 1000 };

typedef struct {
    SuperRecord record;
    SuperReport report;
} Findings;

static void name_line(const void *findings, int index, NamedLine *named)
{
    const SuperReport *report = &((const Findings *)findings)->report;
    const SuperLine *line = &report->lines[index];
    const int win = (int)lround(WHOLE_CHANCE * chance_of_sum(line->score, SUPER_SCORE_SCALE));
    SuperRecord record = ((const Findings *)findings)->record;

    *named = (NamedLine){
        .first_move = line->turns[0].first,
        .squares = squares_touched(line->turns[0].first) | squares_touched(line->turns[0].second),
        .score = line->score,
        .wdl = {.win = win, .loss = WHOLE_CHANCE - win},
        .depth = report->depth,
        .length = line->length,
        .shown = score_is_mate(line->score) ? line->length : min_int(line->length, SHOWN_TURNS),
    };
    snprintf(named->coordinates, TURN_NAME_SIZE, "%s", super_turn_coordinates(line->turns[0]).text);
    for (int i = 0; i < line->length; i++) {
        snprintf(named->turns[i], TURN_NAME_SIZE, "%s",
                 super_turn_san(&record.position, line->turns[i]).text);
        super_record_play_turn(&record, line->turns[i]);
    }
    /* Draws are so rare in this game that one is expected only when the line ends in it. */
    if (line->score == SCORE_DRAW && super_looks_drawn(&record))
        named->wdl = (Wdl){.draw = WHOLE_CHANCE};
}

static void find_lines(const Query *query, SuperSearch *search, Findings *findings, BoardHint *hint)
{
    const Milliseconds started = clock_now();
    Countdown countdown = {query->limits.move_time, started, query->interrupted};
    const SuperLimits limits = {.nodes = query->limits.nodes,
                                .depth = (int)min_int64(query->limits.depth, SUPER_MAX_DEPTH),
                                .line_count = max_int(query->line_count, 1),
                                .should_stop = countdown_is_over,
                                .context = &countdown};

    findings->report = super_search_run(search, &findings->record, &limits);
    hint->line_count = findings->report.line_count;
    hint->nodes = findings->report.nodes;
    hint->time = clock_now() - started;
    super_reasons_find(&findings->record.position, findings->report.lines, &hint->reasons);
}

bool super_answer_hint(const Query *query, Answer *answer, Error *error)
{
    Findings findings;

    if (!super_query_read(query, &findings.record, error))
        return false;

    SuperSearch *search = super_search_create(query->hash_megabytes, SUPER_WEIGHTS, error);
    if (search == NULL)
        return false;

    BoardHint hint = {.board = &findings.record.position.board,
                      .status = super_status(&findings.record),
                      .moves_left = 1 + super_has_two_moves(&findings.record.position),
                      .lines = &findings,
                      .name_line = name_line};
    if (hint.status == STATUS_ONGOING)
        find_lines(query, search, &findings, &hint);
    board_hint_answer(&hint, query, answer);
    super_search_destroy(search);
    return true;
}
