#include "web/wasm/study_json.h"

#include "coach/accuracy.h"
#include "coach/features.h"
#include "coach/review_words.h"
#include "games/chess/board_view.h"
#include "games/view_json.h"
#include "notation/names.h"
#include "notation/san.h"

enum { COLUMNS = 8, LONGEST_LINE_SHOWN = 14 };

static void write_view(const GameRecord *record, Json *json)
{
    const Position *position = &record->position;
    View view;

    board_view_fill(&view, &record->start, position);
    if (record->length > 0)
        board_view_mark_move(&view, record->played[record->length - 1].move, MARK_LAST_MOVE);
    if (position_in_check(position))
        board_view_mark_check(&view, position, position->side);
    json_begin_object(json, "view");
    view_write_json(&view, json);
    json_string(json, "fen", fen_of(position).text);
    json_boolean(json, "check", position_in_check(position));
    json_end_object(json);
}

static void write_targets(const Position *position, Json *json)
{
    MoveList moves;
    ActionList list;

    list.count = 0;
    moves_legal(position, &moves);
    for (int i = 0; i < moves.count; i++)
        board_view_list_move(&list, position, &moves, moves.moves[i], "");
    actions_write_json(&list, COLUMNS, json);
}

void study_write_board(const GameRecord *record, Json *json)
{
    const Status status = game_record_status(record);

    write_view(record, json);
    write_targets(&record->position, json);
    json_integer(json, "side", record->position.side);
    json_string(json, "ending", status == STATUS_ONGOING ? NULL : status_name(status));
    opening_write_json(record, json);
}

void study_write_squares(Move move, Json *json)
{
    json_string(json, "from", square_name(move_from(move)));
    json_string(json, "to", square_name(move_destination(move)));
}

void study_write_standing(const char *text, Color side, Score score, Json *json)
{
    json_begin_object(json, "standing");
    json_string(json, "text", text);
    json_real(json, "chance", expected_score(side == WHITE ? score : -score));
    json_end_object(json);
}

void study_write_line(const char *key, const Position *start, const Line *line, Json *json)
{
    Position position = *start;

    json_begin_object(json, key);
    study_write_standing(review_score_text(start->side, line->score).text, start->side, line->score, json);
    study_write_squares(line->moves[0], json);
    json_begin_array(json, "moves");
    for (int i = 0; i < line->length && i < LONGEST_LINE_SHOWN;
         position_advance(&position, line->moves[i++])) {
        json_begin_object(json, NULL);
        json_string(json, "san", san_of(&position, line->moves[i]).text);
        json_integer(json, "number", position.move_number);
        json_integer(json, "seat", position.side);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void study_write_themes(Themes themes, Json *json)
{
    json_begin_array(json, "themes");
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        if (!themes_include(themes, theme))
            continue;
        json_begin_object(json, NULL);
        json_string(json, "name", THEME_WORDS[theme].name);
        json_string(json, "title", THEME_WORDS[theme].title);
        json_string(json, "idea", THEME_WORDS[theme].idea);
        json_end_object(json);
    }
    json_end_array(json);
}
