#include "games/chess/advice.h"

#include <stdio.h>

#include "coach/annotate.h"
#include "coach/reasons.h"
#include "coach/review.h"
#include "coach/whole_line.h"
#include "games/chess/board_view.h"
#include "games/chess/chess.h"
#include "notation/names.h"
#include "notation/san.h"
#include <string.h>

enum { HINT_NODES = 300000, HINT_TIME = 900, REASONS_GIVEN = 2 };

typedef struct {
    const ProgressListener *listener;
    bool stopped;
} ReviewWatch;

/* In words as well as in notation, which a beginner cannot read yet. */
static void describe_move(const Position *position, Move move, bool with_notation, Sentence *text)
{
    const char *destination = square_name(move_destination(move));

    if (with_notation)
        sentence_add(text, "%s. ", san_of(position, move).text);
    if (move_kind(move) == MOVE_CASTLING)
        sentence_add(text, "Castle, with the king going to %s.", destination);
    else
        sentence_add(text, "Move the %s to %s.", phrase_piece(position, move_from(move)).text, destination);
}

static Line find_advice(Engine *engine, const GameRecord *record, LessonTopic topic, Reasons *reasons)
{
    SearchLimits limits = search_limits_none();
    Line lines[LESSON_LINES];

    limits.nodes = HINT_NODES;
    limits.move_time = HINT_TIME;
    limits.line_count = topic == LESSON_NONE ? 1 : LESSON_LINES;

    const SearchReport report = engine_search(engine, record, &limits, NULL);
    const Probe probe = probe_after_search(engine, report.nodes);
    memcpy(lines, report.lines, (size_t)report.line_count * sizeof *lines);
    lines[0] = whole_line(engine, record, &report);

    const int taught = topic == LESSON_NONE ? -1
                                            : lesson_choose(&probe, topic, &record->position, lines,
                                                            report.line_count, reasons->items);
    reasons->count = 1;
    if (taught < 0)
        reasons_find(&probe, &record->position, lines, reasons);
    return lines[taught < 0 ? 0 : taught];
}

void chess_hint_for_lesson(const GameState *state, LessonTopic topic, Verdict *advice)
{
    const GameRecord *record = chess_record(state);
    const bool for_kids = chess_is_for_kids(state);
    Sentence text = {""};
    Reasons reasons;
    Error error;
    Engine *engine = engine_create(DEFAULT_HASH_MB, 1, &error);

    if (engine == NULL) {
        snprintf(advice->text, sizeof advice->text, "%s", error.cause);
        return;
    }

    const Line line = find_advice(engine, record, topic, &reasons);
    if (line.length > 0) {
        describe_move(&record->position, line.moves[0], !for_kids, &text);
        sentence_join(&text,
                      reasons_text(&reasons, for_kids ? WORDING_KIDS : WORDING_FULL, REASONS_GIVEN).text);
        snprintf(advice->action, sizeof advice->action, "%s", san_of(&record->position, line.moves[0]).text);
        board_view_add_move(&advice->effect, &record->position, line.moves[0]);
    }
    snprintf(advice->text, sizeof advice->text, "%s", text.text);
    engine_destroy(engine);
}

void chess_hint(const GameState *state, Seat seat, Verdict *advice)
{
    (void)seat;
    chess_hint_for_lesson(state, LESSON_NONE, advice);
}

static void pass_on_progress(void *context, double fraction)
{
    ReviewWatch *watch = context;

    watch->stopped = !watch->listener->progress(watch->listener->context, fraction);
}

static bool was_stopped(void *context)
{
    return ((const ReviewWatch *)context)->stopped;
}

bool chess_review(const GameState *state, const ProgressListener *listener, TextBuffer *text, Json *json,
                  Error *error)
{
    const SearchLimits limits = review_default_limits();
    ReviewWatch watch = {.listener = listener};
    Review review;
    Engine *engine = engine_create(DEFAULT_HASH_MB, 1, error);

    if (engine == NULL)
        return false;

    const bool reviewed =
        review_game(engine, chess_record(state), &limits,
                    &(ReviewListener){&watch, pass_on_progress, was_stopped}, &review, error);
    review.wording = chess_is_for_kids(state) ? WORDING_KIDS : WORDING_FULL;
    if (reviewed && text != NULL)
        review_describe(&review, text);
    if (reviewed && json != NULL)
        review_write_json(&review, (const char *[]){NULL, NULL}, json);
    review_free(&review);
    engine_destroy(engine);
    return reviewed;
}
