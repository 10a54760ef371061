#include "games/board_hint.h"

#include <inttypes.h>

#include "coach/opening_names.h"
#include "notation/coordinates.h"
#include "notation/names.h"
#include "notation/san.h"

static void write_line(Json *json, const NamedLine *line)
{
    json_string(json, "move", line->coordinates);
    json_string(json, "san", line->turns[0]);
    json_begin_object(json, "score");
    if (score_is_mate(line->score))
        json_integer(json, "mate", score_mate_moves(line->score));
    else
        json_integer(json, "cp", score_centipawns(line->score));
    json_end_object(json);
    json_begin_array(json, "wdl");
    json_integer(json, NULL, line->wdl.win);
    json_integer(json, NULL, line->wdl.draw);
    json_integer(json, NULL, line->wdl.loss);
    json_end_array(json);
    json_integer(json, "depth", line->depth);
    json_begin_array(json, "line");
    for (int i = 0; i < line->length; i++)
        json_string(json, NULL, line->turns[i]);
    json_end_array(json);
}

static void write_lines(Json *json, const BoardHint *hint)
{
    NamedLine line;

    json_begin_array(json, "lines");
    for (int i = 0; i < hint->line_count; i++) {
        hint->name_line(hint->lines, i, &line);
        json_begin_object(json, NULL);
        write_line(json, &line);
        json_end_object(json);
    }
    json_end_array(json);
}

static void add_score(TextBuffer *text, Color side, const NamedLine *line)
{
    const char *ahead = color_name(line->score > 0 ? side : opponent_of(side));
    const int win = (line->wdl.win + 5) / 10;
    const int loss = (line->wdl.loss + 4) / 10;

    if (score_is_mate(line->score))
        text_buffer_add(text, "Score:  %s mates in %d\n", ahead, abs(score_mate_moves(line->score)));
    else if (score_is_decisive(line->score))
        text_buffer_add(text, "Score:  %s wins, by the endgame tables\n", ahead);
    else
        text_buffer_add(text, "Score:  %+.2f for %s (win %d%%, draw %d%%, loss %d%%)\n", line->score / 100.0,
                        color_name(side), win, 100 - win - loss, loss);
}

static void add_themes(TextBuffer *text, Themes themes)
{
    int count = 0;

    for (Theme theme = 0; theme <= THEME_SACRIFICE; theme++) {
        if (themes_include(themes, theme))
            text_buffer_add(text, "%s%s", count++ == 0 ? "Themes: " : ", ", THEME_WORDS[theme].title);
    }
    text_buffer_add(text, "%s", count > 0 ? "\n" : "");
}

/* As in "12... Nf6 13. e5". */
static void add_turns(TextBuffer *text, const BoardHint *hint, const NamedLine *line)
{
    for (int i = 0; i < line->shown; i++) {
        const int ply = i + (hint->board->side == BLACK);
        const bool is_resumed = ply % 2 == 1 || (i == 0 && hint->moves_left == 1);

        if (ply % 2 == 0 || i == 0)
            text_buffer_add(text, " %d%s", hint->board->move_number + ply / 2, is_resumed ? "..." : ".");
        text_buffer_add(text, " %s", line->turns[i]);
    }
    text_buffer_add(text, "\n");
}

static void add_other_lines(TextBuffer *text, const BoardHint *hint)
{
    NamedLine line;

    for (int i = 1; i < hint->line_count; i++) {
        hint->name_line(hint->lines, i, &line);
        text_buffer_add(text, "%-7s", i == 1 ? "Others:" : "");
        if (score_is_mate(line.score))
            text_buffer_add(text, " #%-5d", score_mate_moves(line.score));
        else
            text_buffer_add(text, " %-+6.2f", score_centipawns(line.score) / 100.0);
        add_turns(text, hint, &line);
    }
}

static void add_likely(const BoardHint *hint, Dialect dialect, Answer *answer)
{
    enum { MOST_SHOWN = 4 };
    const double least_shown = 0.05;
    const Likely *likely = hint->likely;

    text_buffer_add(&answer->text, "Likely: players rated %d choose", hint->elo);
    json_begin_array(&answer->json, "likely");
    for (int i = 0; i < likely->count; i++) {
        const MoveText san = san_of(hint->board, likely->moves[i]);

        if (i == 0 || (i < MOST_SHOWN && likely->chances[i] >= least_shown))
            text_buffer_add(&answer->text, "%s %s (%.0f%%)", i > 0 ? "," : "", san.text,
                            100 * likely->chances[i]);
        json_begin_object(&answer->json, NULL);
        json_string(&answer->json, "move", coordinates_of(likely->moves[i], dialect).text);
        json_string(&answer->json, "san", san.text);
        json_real(&answer->json, "chance", likely->chances[i]);
        json_end_object(&answer->json);
    }
    json_end_array(&answer->json);
    text_buffer_add(&answer->text, "\n");
}

static void suggest(const BoardHint *hint, const NamedLine *best, const Query *query, Answer *answer)
{
    TextBuffer *text = &answer->text;

    answer_show_board(answer, hint->board, hint->board->side, best->squares);
    text_buffer_add(text, "Move:   %s (%s)\n", best->turns[0], best->coordinates);
    for (int i = 0; i < hint->reasons.count; i++)
        text_buffer_add(text, "%-7s %s\n", i == 0 ? "Why:" : "", hint->reasons.items[i].why.text);
    add_themes(text, hint->themes);
    add_score(text, hint->board->side, best);
    text_buffer_add(text, "Line:  ");
    add_turns(text, hint, best);
    add_other_lines(text, hint);
    if (hint->likely != NULL)
        add_likely(hint, query->dialect, answer);
    if (query->record != NULL)
        opening_describe(query->record, text);
    text_buffer_add(text, "Search: depth %d, %" PRId64 " positions in %.2f s\n", best->depth, hint->nodes,
                    (double)hint->time / 1000);
    text_buffer_add(&answer->brief, "%s\n", best->coordinates);
    write_line(&answer->json, best);
    json_integer(&answer->json, "nodes", hint->nodes);
}

static void nudge(const Position *board, Move move, Answer *answer)
{
    answer_show_board(answer, board, board->side, square_bit(move_from(move)));
    text_buffer_add(&answer->text, "%s\n", reasons_nudge(board, move).text);
    text_buffer_add(&answer->brief, "%s\n", square_name(move_from(move)));
    json_string(&answer->json, "piece", piece_type_name(piece_type(position_mover(board, move))));
    json_string(&answer->json, "from", square_name(move_from(move)));
    json_string(&answer->json, "text", reasons_nudge(board, move).text);
}

static void tell_ending(const BoardHint *hint, Answer *answer)
{
    static const char *const DRAWS[] = {
        [STATUS_STALEMATE] = "stalemate",
        [STATUS_REPETITION] = "threefold repetition",
        [STATUS_FIFTY_MOVES] = "the fifty-move rule",
        [STATUS_INSUFFICIENT_MATERIAL] = "insufficient material",
    };

    answer->is_over = true;
    answer_show_board(answer, hint->board, hint->board->side, 0);
    if (hint->status == STATUS_CHECKMATE)
        text_buffer_add(&answer->text, "The game is over: %s has won by checkmate.\n",
                        color_name(opponent_of(hint->board->side)));
    else
        text_buffer_add(&answer->text, "The game is over: a draw by %s.\n", DRAWS[hint->status]);
    text_buffer_add(&answer->brief, "%s\n", coordinates_of(NO_MOVE, DIALECT_STANDARD).text);
    json_null(&answer->json, "move");
}

void board_hint_answer(const BoardHint *hint, const Query *query, Answer *answer)
{
    NamedLine best;

    json_string(&answer->json, "fen", fen_of(hint->board).text);
    json_string(&answer->json, "status", status_name(hint->status));
    if (hint->line_count > 0)
        hint->name_line(hint->lines, 0, &best);
    if (hint->line_count > 0 && query->nudges) {
        nudge(hint->board, best.first_move, answer);
        return;
    }
    if (hint->moves_left > 0)
        json_integer(&answer->json, "moves_left", hint->moves_left);
    if (hint->line_count > 0)
        suggest(hint, &best, query, answer);
    else
        tell_ending(hint, answer);
    reasons_write_json(&hint->reasons, hint->board, WORDING_FULL, &answer->json);
    if (query->record != NULL) {
        themes_write_json(hint->themes, "themes", &answer->json);
        opening_write_json(query->record, &answer->json);
    }
    if (query->line_count > 0)
        write_lines(&answer->json, hint);
}
