#include "play/practice/json.h"

#include "coach/puzzles/difficulty.h"
#include "games/view_json.h"
#include "notation/coordinates.h"
#include "notation/names.h"

static void write_move(Json *json, const char *key, Move move, Dialect dialect)
{
    json_string(json, key, move != NO_MOVE ? coordinates_of(move, dialect).text : NULL);
}

static void write_rating(Json *json, const char *key, int rating)
{
    if (rating > 0)
        json_integer(json, key, rating);
    else
        json_null(json, key);
}

void puzzle_write_json(const Puzzle *puzzle, Json *json)
{
    const Dialect dialect = fen_needs_chess960(&puzzle->position) ? DIALECT_CHESS960 : DIALECT_STANDARD;
    TextBuffer line = {0};
    Error error;
    Skill *skill = skill_create(clock_now, &error);

    json_string(json, "fen", fen_of(&puzzle->position).text);
    json_begin_array(json, "solution");
    for (int ply = 0; ply < puzzle->length; ply++)
        write_move(json, NULL, puzzle->moves[ply], dialect);
    json_end_array(json);
    json_string(json, "goal", goal_name(puzzle->goal));
    write_rating(json, "rating", puzzle->rating);
    write_rating(json, "estimated_rating",
                 skill != NULL && puzzle->length > 0 ? difficulty_estimate(skill, puzzle) : 0);
    themes_write_json(puzzle->themes, "themes", json);
    json_string(json, "id", puzzle->id[0] != '\0' ? puzzle->id : NULL);
    write_move(json, "last_move", puzzle->last_move, dialect);
    write_move(json, "mistake", puzzle->mistake, dialect);
    puzzle_write(puzzle, &line);
    json_string(json, "epd", text_buffer_text(&line));
    text_buffer_free(&line);
    skill_destroy(skill);
}

void solving_write_json(const Solving *solving, Json *json)
{
    static const char *const STATES[] = {
        [SOLVING_GOES_ON] = "solving", [SOLVING_SOLVED] = "solved", [SOLVING_REVEALED] = "revealed"};
    const Position position = puzzle_position_at(&solving->puzzle, solving->ply);
    ActionList actions;
    View view;

    json_string(json, "state", STATES[solving->state]);
    json_integer(json, "ply", solving->ply);
    json_string(json, "fen", fen_of(&position).text);
    json_string(json, "task", solving_task(solving).text);
    json_boolean(json, "clean", solving_is_clean(solving));
    solving_view(solving, solving->ply, &view);
    solving_actions(solving, &actions);
    json_begin_object(json, "view");
    view_write_json(&view, json);
    json_end_object(json);
    actions_write_json(&actions, view.columns, json);
    if (solving->state != SOLVING_GOES_ON)
        json_string(json, "explanation", solving_explanation(solving).text);
}

void puzzle_try_write_json(const PuzzleTry *attempt, Json *json)
{
    static const char *const VERDICTS[] = {
        [TRY_REFUSED] = "refused", [TRY_WRONG] = "wrong", [TRY_RIGHT] = "right", [TRY_SOLVED] = "solved"};

    json_string(json, "verdict", VERDICTS[attempt->verdict]);
    json_string(json, "refusal", attempt->refusal);
    write_move(json, "move", attempt->move, DIALECT_STANDARD);
    write_move(json, "reply", attempt->reply, DIALECT_STANDARD);
    json_string(json, "text", attempt->text.text);
}

void puzzle_hint_write_json(const PuzzleHint *hint, Json *json)
{
    static const char *const STEPS[] = {
        [HINT_NONE] = NULL, [HINT_IDEA] = "idea", [HINT_PIECE] = "piece", [HINT_MOVE] = "move"};

    json_string(json, "step", STEPS[hint->step]);
    json_string(json, "from", hint->from != NO_SQUARE ? square_name(hint->from) : NULL);
    json_string(json, "to", hint->to != NO_SQUARE ? square_name(hint->to) : NULL);
    json_string(json, "text", hint->text.text);
}

void streak_write_json(Streak streak, Json *json)
{
    json_integer(json, "streak", streak.length);
    json_integer(json, "best_streak", streak.best);
    json_boolean(json, "solved", streak.is_solved);
}

void puzzle_rating_write_json(PuzzleRating rating, Json *json)
{
    json_integer(json, "rating", rating.rating);
    json_integer(json, "deviation", rating.deviation);
    json_integer(json, "tried", rating.tried);
    json_integer(json, "solved", rating.solved);
}

void trainer_result_write_json(TrainerResult result, Json *json)
{
    json_boolean(json, "rated", result.is_rated);
    json_integer(json, "rating_change", result.rating_change);
    json_integer(json, "returns_in", result.returns_in);
}

void theme_list_write_json(Json *json)
{
    json_begin_array(json, "themes");
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        json_begin_object(json, NULL);
        json_string(json, "name", THEME_WORDS[theme].name);
        json_string(json, "title", THEME_WORDS[theme].title);
        json_end_object(json);
    }
    json_end_array(json);
}
