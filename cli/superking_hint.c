#include "cli/hint.h"
#include "cli/hint_print.h"
#include "cli/search_flags.h"
#include "cli/superking.h"
#include "games/superking/advice.h"
#include "games/superking/evaluation.h"
#include "games/superking/text.h"
#include "notation/diagram.h"
#include "notation/names.h"
#include "sys/console.h"
#include "sys/numbers.h"

enum { SHOWN_TURNS = 8, WHOLE_CHANCE = 1000 };

/* A finished game has no lines. */
typedef struct {
    SuperRecord record;
    Status status;
    SuperReport report;
    Milliseconds time;
    Reasons reasons;
} SuperHint;

typedef struct {
    Milliseconds started;
    Milliseconds allowed;
} Timer;

static bool time_is_up(void *context)
{
    const Timer *timer = context;

    return console_interrupted() || clock_now() - timer->started >= timer->allowed;
}

static void find_hint(const Arguments *arguments, SuperSearch *search, SuperHint *hint)
{
    const SearchLimits asked = search_flags_limits(arguments);
    Timer timer = {clock_now(), asked.move_time};
    const SuperLimits limits = {.nodes = asked.nodes,
                                .depth = (int)min_int64(asked.depth, SUPER_MAX_DEPTH),
                                .line_count = (int)flag_integer(arguments, &FLAG_LINES),
                                .should_stop = time_is_up,
                                .context = &timer};

    console_catch_interrupt();
    hint->report = super_search_run(search, &hint->record, &limits);
    hint->time = clock_now() - timer.started;
    super_reasons_find(&hint->record.position, hint->report.lines, &hint->reasons);
}

/* Draws are so rare in this game that one is expected only when the line ends in it. */
static Wdl wdl_of_line(SuperRecord record, const SuperLine *line)
{
    const int win = (int)lround(WHOLE_CHANCE * chance_of_sum(line->score, SUPER_SCORE_SCALE));

    for (int i = 0; i < line->length; i++)
        super_record_play_turn(&record, line->turns[i]);
    if (line->score == SCORE_DRAW && super_looks_drawn(&record))
        return (Wdl){.draw = WHOLE_CHANCE};
    return (Wdl){.win = win, .loss = WHOLE_CHANCE - win};
}

static void write_line(Json *json, const SuperHint *hint, const SuperLine *line)
{
    SuperRecord record = hint->record;

    json_string(json, "move", super_turn_coordinates(line->turns[0]).text);
    json_string(json, "san", super_turn_san(&record.position, line->turns[0]).text);
    hint_write_score(json, line->score, wdl_of_line(record, line));
    json_integer(json, "depth", hint->report.depth);
    json_begin_array(json, "line");
    for (int i = 0; i < line->length; i++) {
        json_string(json, NULL, super_turn_san(&record.position, line->turns[i]).text);
        super_record_play_turn(&record, line->turns[i]);
    }
    json_end_array(json);
}

static void print_json(const SuperHint *hint, bool lists_lines)
{
    const SuperReport *report = &hint->report;
    Json json = json_begin(stdout);

    json_string(&json, "fen", fen_of(&hint->record.position.board).text);
    json_string(&json, "status", status_name(hint->status));
    json_integer(&json, "moves_left", 1 + super_has_two_moves(&hint->record.position));
    if (report->line_count == 0) {
        json_null(&json, "move");
    } else {
        write_line(&json, hint, report->lines);
        json_integer(&json, "nodes", report->nodes);
    }
    hint_write_reasons(&json, &hint->reasons);
    if (lists_lines) {
        json_begin_array(&json, "lines");
        for (const SuperLine *line = report->lines; line < report->lines + report->line_count; line++) {
            json_begin_object(&json, NULL);
            write_line(&json, hint, line);
            json_end_object(&json);
        }
        json_end_array(&json);
    }
    json_end_object(&json);
}

static void print_turns(SuperRecord record, const SuperLine *line)
{
    const SuperPosition *position = &record.position;
    const int shown = score_is_mate(line->score) ? line->length : min_int(line->length, SHOWN_TURNS);

    for (int i = 0; i < shown; i++) {
        if (position->board.side == WHITE || i == 0)
            printf("%u%s ", (unsigned)position->board.move_number,
                   super_has_two_moves(position) ? "." : "...");
        printf("%s%c", super_turn_san(position, line->turns[i]).text, i + 1 < shown ? ' ' : '\n');
        super_record_play_turn(&record, line->turns[i]);
    }
}

static Bitboard squares_of(Move move)
{
    return move == NO_MOVE ? 0 : square_bit(move_from(move)) | square_bit(move_destination(move));
}

static void print_board(const Position *board, Bitboard highlighted)
{
    diagram_print(board, (DiagramStyle){console_allows_decoration(stdout), board->side, highlighted, 0},
                  stdout);
    putchar('\n');
}

static void print_text(const SuperHint *hint)
{
    const SuperPosition *position = &hint->record.position;
    const SuperLine *best = hint->report.lines;
    const SuperTurn turn = best->turns[0];

    print_board(&position->board, squares_of(turn.first) | squares_of(turn.second));
    printf("Move:   %s (%s)\n", super_turn_san(position, turn).text, super_turn_coordinates(turn).text);
    hint_print_verdict(&hint->reasons, position->board.side, best->score, wdl_of_line(hint->record, best));
    fputs("Line:   ", stdout);
    print_turns(hint->record, best);
    for (int i = 1; i < hint->report.line_count; i++) {
        hint_print_other_score(best[i].score, i == 1);
        print_turns(hint->record, &best[i]);
    }
    hint_print_effort(hint->report.depth, hint->report.nodes, hint->time);
}

static void print_ending(const SuperHint *hint, bool quiet)
{
    const Position *board = &hint->record.position.board;

    if (quiet)
        puts(coordinates_of(NO_MOVE, DIALECT_STANDARD).text);
    else
        print_board(board, 0);
    hint_print_ending(hint->status, board->side, quiet ? stderr : stdout);
}

static void print_hint(const Arguments *arguments, const SuperHint *hint)
{
    if (flag_given(arguments, &FLAG_NUDGE) && hint->status == STATUS_ONGOING)
        hint_give_nudge(arguments, &hint->record.position.board, hint->report.lines->turns[0].first);
    else if (flag_given(arguments, &FLAG_JSON))
        print_json(hint, flag_given(arguments, &FLAG_LINES));
    else if (hint->status != STATUS_ONGOING)
        print_ending(hint, flag_given(arguments, &FLAG_QUIET));
    else if (flag_given(arguments, &FLAG_QUIET))
        puts(super_turn_coordinates(hint->report.lines->turns[0]).text);
    else
        print_text(hint);
}

ExitCode superking_hint(const Arguments *arguments, Error *error)
{
    SuperHint hint = {.status = STATUS_ONGOING};

    if (!superking_operand_read(arguments, 0, &hint.record, error))
        return EXIT_BAD_INPUT;

    SuperSearch *search = super_search_create(flag_integer(arguments, &FLAG_HASH), SUPER_WEIGHTS, error);
    if (search == NULL)
        return EXIT_BAD_INPUT;
    hint.status = super_status(&hint.record);
    if (hint.status == STATUS_ONGOING)
        find_hint(arguments, search, &hint);
    print_hint(arguments, &hint);
    super_search_destroy(search);
    return EXIT_DONE;
}
