#include "web/wasm/practice_solving.h"

#include <stdlib.h>

#include "coach/refusal.h"
#include "games/view_json.h"
#include "play/practice/json.h"
#include "web/wasm/saved_match.h"
#include "web/wasm/study_engine.h"
#include "web/wasm/study_json.h"

enum { MOST_COUNTED = 1000000 };

/* False unless the text starts with a number from 0 to `most`. */
static bool take_count(const char **text, int most, int *count)
{
    char *rest;
    const long value = strtol(*text, &rest, 10);
    const bool is_sound = rest != *text && value >= 0 && value <= most;

    *count = is_sound ? (int)value : 0;
    *text = rest;
    return is_sound;
}

bool request_solving(const Request *request, Solving *solving, Error *error)
{
    const char *text = request_string(request, "solving");
    int state;
    int hint;

    if (!take_count(&text, MOST_PUZZLE_PLIES, &solving->ply) ||
        !take_count(&text, SOLVING_REVEALED, &state) || !take_count(&text, HINT_MOVE, &hint) ||
        !take_count(&text, MOST_COUNTED, &solving->hints_used) ||
        !take_count(&text, MOST_COUNTED, &solving->wrong_tries))
        return FAIL(error, "the saved puzzle is damaged");
    solving->state = (SolvingState)state;
    solving->hint = (HintStep)hint;
    return puzzle_parse(skip_space(text), &solving->puzzle, error) &&
           (solving->ply + (state == SOLVING_GOES_ON) <= solving->puzzle.length ||
            FAIL(error, "the saved puzzle is damaged"));
}

bool reply_solving(const Solving *solving, Json *reply, Error *error)
{
    const Puzzle *puzzle = &solving->puzzle;
    TextBuffer line = {0};
    View view;

    solving_write_json(solving, reply);
    json_string(reply, "start", fen_of(&puzzle->position).text);
    json_integer(reply, "side", puzzle->position.side);
    json_integer(reply, "rating", puzzle->rating);
    json_string(reply, "source", puzzle->mistake != NO_MOVE ? puzzle->id : "");
    study_write_themes(puzzle->themes, reply);
    json_begin_array(reply, "boards");
    for (int ply = 0; ply <= solving->ply; ply++) {
        solving_view(solving, ply, &view);
        json_begin_object(reply, NULL);
        view_write_json(&view, reply);
        json_end_object(reply);
    }
    json_end_array(reply);

    text_buffer_add(&line, "%d %d %d %d %d ", solving->ply, (int)solving->state, (int)solving->hint,
                    solving->hints_used, solving->wrong_tries);
    puzzle_write(puzzle, &line);
    return reply_buffer(&line, "solving", reply, error);
}

/* From `epd`, one puzzle's line. */
EXPORTED_CALL(practice_begin)
{
    Puzzle puzzle;

    if (!puzzle_parse(request_string(request, "epd"), &puzzle, error))
        return false;

    const Solving solving = solving_begin(&puzzle);
    return reply_solving(&solving, reply, error);
}

EXPORTED_CALL(practice_resume)
{
    Solving solving;

    return request_solving(request, &solving, error) && reply_solving(&solving, reply, error);
}

/* The solution's own move, and one that is not legal, are judged with no engine. */
static bool needs_search(const Solving *solving, const char *text)
{
    const Position position = puzzle_position_at(&solving->puzzle, solving->ply);
    const GameRecord record = {.start = position, .position = position};
    Refusal refusal;
    Move move;

    return solving->state == SOLVING_GOES_ON &&
           refusal_read_move(&record, text, &move, &refusal) == SAN_READ &&
           move != solving->puzzle.moves[solving->ply];
}

/* Without `may_search`, it answers only `needs_search` where it would have to. */
EXPORTED_CALL(practice_try)
{
    const char *text = request_string(request, "text");
    Engine *engine = NULL;
    Solving solving;

    if (!request_solving(request, &solving, error))
        return false;
    if (needs_search(&solving, text)) {
        if (!request_flag(request, "may_search")) {
            json_boolean(reply, "needs_search", true);
            return true;
        }
        engine = study_engine(error);
        if (engine == NULL)
            return false;
    }

    const PuzzleTry attempt = solving_try(&solving, engine, text);
    json_begin_object(reply, "attempt");
    puzzle_try_write_json(&attempt, reply);
    json_end_object(reply);
    return reply_solving(&solving, reply, error);
}

EXPORTED_CALL(practice_hint)
{
    Solving solving;

    if (!request_solving(request, &solving, error))
        return false;

    const PuzzleHint hint = solving_hint(&solving);
    json_begin_object(reply, "hint");
    puzzle_hint_write_json(&hint, reply);
    json_end_object(reply);
    return reply_solving(&solving, reply, error);
}

EXPORTED_CALL(practice_reveal)
{
    Solving solving;

    if (!request_solving(request, &solving, error))
        return false;
    solving_reveal(&solving);
    return reply_solving(&solving, reply, error);
}
