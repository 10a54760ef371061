#include "cli/hint_print.h"

#include <inttypes.h>

#include "coach/whole_line.h"
#include "notation/diagram.h"
#include "notation/movetext.h"
#include "notation/names.h"
#include "notation/san.h"
#include "sys/console.h"

/* The far end of a line is only a guess, and would not fit on a row. */
enum { SHOWN_PLIES = 10 };

void hint_write_score(Json *json, Score score, Wdl wdl)
{
    json_begin_object(json, "score");
    if (score_is_mate(score))
        json_integer(json, "mate", score_mate_moves(score));
    else
        json_integer(json, "cp", score_centipawns(score));
    json_end_object(json);
    json_begin_array(json, "wdl");
    json_integer(json, NULL, wdl.win);
    json_integer(json, NULL, wdl.draw);
    json_integer(json, NULL, wdl.loss);
    json_end_array(json);
}

static void write_line(Json *json, const Hint *hint, const Line *line)
{
    const GivenPosition *given = hint->given;
    Position position = given->record.position;

    json_string(json, "move", coordinates_of(line->moves[0], given->dialect).text);
    json_string(json, "san", san_of(&position, line->moves[0]).text);
    hint_write_score(json, line->score, line_wdl(&position, line, hint->source));
    json_integer(json, "depth", line->depth);
    json_begin_array(json, "line");
    for (int i = 0; i < line->length; i++) {
        json_string(json, NULL, san_of(&position, line->moves[i]).text);
        position_advance(&position, line->moves[i]);
    }
    json_end_array(json);
}

void hint_write_reasons(Json *json, const Reasons *reasons)
{
    json_begin_array(json, "reasons");
    for (int i = 0; i < reasons->count; i++) {
        json_begin_object(json, NULL);
        json_string(json, "kind", reason_kind_name(reasons->items[i].kind));
        json_string(json, "text", reasons->items[i].why.text);
        json_end_object(json);
    }
    json_end_array(json);
}

void hint_print_json(const Hint *hint, bool lists_lines)
{
    Json json = json_begin(stdout);

    json_string(&json, "fen", fen_of(&hint->given->record.position).text);
    json_string(&json, "status", status_name(game_record_status(&hint->given->record)));
    if (hint->line_count > 0) {
        write_line(&json, hint, &hint->lines[0]);
        json_integer(&json, "nodes", hint->nodes);
    } else {
        json_null(&json, "move");
    }
    hint_write_reasons(&json, &hint->reasons);
    if (lists_lines) {
        json_begin_array(&json, "lines");
        for (int i = 0; i < hint->line_count; i++) {
            json_begin_object(&json, NULL);
            write_line(&json, hint, &hint->lines[i]);
            json_end_object(&json);
        }
        json_end_array(&json);
    }
    json_end_object(&json);
}

void hint_print_ending(Status status, Color to_move, FILE *out)
{
    static const char *const DRAWS[] = {
        [STATUS_STALEMATE] = "stalemate",
        [STATUS_REPETITION] = "threefold repetition",
        [STATUS_FIFTY_MOVES] = "the fifty-move rule",
        [STATUS_INSUFFICIENT_MATERIAL] = "insufficient material",
    };

    if (status == STATUS_CHECKMATE)
        fprintf(out, "The game is over: %s has won by checkmate.\n", color_name(opponent_of(to_move)));
    else
        fprintf(out, "The game is over: a draw by %s.\n", DRAWS[status]);
}

static void print_score(Color side, Score score, Wdl wdl)
{
    if (score_is_mate(score))
        printf("%s mates in %d\n", color_name(score > 0 ? side : opponent_of(side)),
               abs(score_mate_moves(score)));
    else if (score_is_decisive(score))
        printf("%s wins, by the endgame tables\n", color_name(score > 0 ? side : opponent_of(side)));
    else
        printf("%+.2f for %s (win %d%%, draw %d%%, loss %d%%)\n", score / 100.0, color_name(side),
               (wdl.win + 5) / 10, 100 - (wdl.win + 5) / 10 - (wdl.loss + 4) / 10, (wdl.loss + 4) / 10);
}

void hint_print_verdict(const Reasons *reasons, Color side, Score score, Wdl wdl)
{
    for (int i = 0; i < reasons->count; i++)
        printf("%s %s\n", i == 0 ? "Why:   " : "       ", reasons->items[i].why.text);
    fputs("Score:  ", stdout);
    print_score(side, score, wdl);
}

static void print_moves(const Position *position, const Line *line)
{
    movetext_print(position, line->moves, line_shown_length(position, line, SHOWN_PLIES), stdout);
    putchar('\n');
}

void hint_print_other_score(Score score, bool is_first)
{
    fputs(is_first ? "Others:" : "       ", stdout);
    if (score_is_mate(score))
        printf(" #%-5d ", score_mate_moves(score));
    else
        printf(" %-+6.2f ", score_centipawns(score) / 100.0);
}

void hint_print_effort(int depth, int64_t nodes, Milliseconds time)
{
    printf("Search: depth %d, %" PRId64 " positions in %.2f s\n", depth, nodes, (double)time / 1000);
}

void hint_print_text(const Hint *hint)
{
    const Position *position = &hint->given->record.position;
    const Line *best = &hint->lines[0];
    DiagramStyle style = {.decorated = console_allows_decoration(stdout), .bottom = position->side};

    if (hint->line_count > 0)
        style.highlighted =
            square_bit(move_from(best->moves[0])) | square_bit(move_destination(best->moves[0]));
    diagram_print(position, style, stdout);
    putchar('\n');
    if (hint->line_count == 0) {
        hint_print_ending(game_record_status(&hint->given->record), position->side, stdout);
        return;
    }
    printf("Move:   %s (%s)\n", san_of(position, best->moves[0]).text,
           coordinates_of(best->moves[0], hint->given->dialect).text);
    hint_print_verdict(&hint->reasons, position->side, best->score, line_wdl(position, best, hint->source));
    fputs("Line:   ", stdout);
    print_moves(position, best);
    for (int i = 1; i < hint->line_count; i++) {
        hint_print_other_score(hint->lines[i].score, i == 1);
        print_moves(position, &hint->lines[i]);
    }
    hint_print_effort(best->depth, hint->nodes, hint->time);
}

void hint_print_move(const Hint *hint)
{
    if (hint->line_count == 0)
        hint_print_ending(game_record_status(&hint->given->record), hint->given->record.position.side,
                          stderr);
    puts(coordinates_of(hint->line_count > 0 ? hint->lines[0].moves[0] : NO_MOVE, hint->given->dialect).text);
}

void hint_print_nudge(const Position *position, Move move)
{
    const DiagramStyle style = {.decorated = console_allows_decoration(stdout),
                                .bottom = position->side,
                                .highlighted = square_bit(move_from(move))};

    diagram_print(position, style, stdout);
    printf("\n%s\n", reasons_nudge(position, move).text);
}

void hint_print_nudge_json(const Position *position, Move move)
{
    Json json = json_begin(stdout);

    json_string(&json, "fen", fen_of(position).text);
    json_string(&json, "status", status_name(STATUS_ONGOING));
    json_string(&json, "piece", piece_type_name(piece_type(position_mover(position, move))));
    json_string(&json, "from", square_name(move_from(move)));
    json_string(&json, "text", reasons_nudge(position, move).text);
    json_end_object(&json);
}
