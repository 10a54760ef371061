#include "cli/inquiry.h"

#include <stdlib.h>

#include "cli/flags.h"
#include "cli/terminal/display.h"
#include "cli/terminal/painter.h"
#include "cli/variant.h"
#include "games/registry.h"
#include "sys/console.h"

const Flag FLAG_QUIET = {"quiet", FLAG_IS_SWITCH, .help = "Print only the move, in coordinates"};

static const Size PITCH_ROOM = {48, 18};

static bool read_auction_flags(Inquiry *inquiry, const Arguments *arguments, Error *error)
{
    const Flag *const flags[] = {&FLAG_BIDDER, &FLAG_STAR};

    for (int i = 0; i < COUNT_OF(flags); i++) {
        if (flag_given(arguments, flags[i]) && !game_has_option(variant_chosen(arguments), "star"))
            return FAIL(error, "--%s needs --variant bidding", flags[i]->name);
    }
    if (flag_given(arguments, &FLAG_BIDDER))
        inquiry->query.seat = (Seat)flag_choice(arguments, &FLAG_BIDDER);
    if (flag_given(arguments, &FLAG_STAR))
        snprintf(inquiry->option, sizeof inquiry->option, "star=%s", flag_text(arguments, &FLAG_STAR));
    return true;
}

bool inquiry_begin(Inquiry *inquiry, const Arguments *arguments, int first, Error *error)
{
    const GameRules *rules = variant_chosen(arguments);
    Query *query = &inquiry->query;

    *inquiry = (Inquiry){.query = {.setup = {.options = inquiry->option, .seed = flags_seed(arguments)},
                                   .seat = NO_SEAT,
                                   .interrupted = console_interrupted}};
    inquiry->answer.json = json_begin_text(&inquiry->json);
    if (!read_auction_flags(inquiry, arguments, error))
        return false;
    if (variant_is_chess(rules)) {
        const bool read = position_operand_read(arguments, first, &inquiry->given, error);

        query->record = &inquiry->given.record;
        query->dialect = inquiry->given.dialect;
        return read;
    }
    if (flag_given(arguments, &FLAG_PLY) && rules->surface == SURFACE_CHESSBOARD)
        return FAIL(error, "--ply is for PGN, and %s takes a position with --moves", rules->title);
    query->moves = flag_text(arguments, &FLAG_MOVES);
    if (first >= arguments->operand_count)
        return true;
    query->setup.position = inquiry->position = position_operand_text(arguments, first, error);
    return inquiry->position != NULL;
}

static void print_pitch(const Answer *answer, const GameRules *rules)
{
    const View *view = &answer->pitch;
    Canvas *canvas = malloc(sizeof *canvas);
    TextBuffer text = {0};

    if (canvas == NULL)
        return;
    canvas_clear(canvas, (Size){CANVAS_WIDTH, PITCH_ROOM.height});

    const Picture picture = {view,    SEAT_FIRST, console_allows_decoration(stdout),
                             NO_CELL, NO_CELL,    {TARGET_NONE}};
    const Size size = paint_pitch(canvas, (Point){0, 0}, PITCH_ROOM, &picture);
    Point at = {size.width + 2, 1};
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++, at.y++)
        canvas_print(canvas, at, (Style){0}, "%s: %s%s", rules->seat_names[team], view->standing[team],
                     team == answer->to_play ? ", to play" : "");
    for (int i = 0; i < view->note_count; i++, at.y++)
        canvas_print(canvas, at, (Style){0}, "%s", view->notes[i]);
    for (int y = 0; y < size.height; y++) {
        canvas_write_row(canvas, y, picture.decorated, &text);
        text_buffer_add(&text, "\n");
    }
    fputs(text_buffer_text(&text), stdout);
    text_buffer_free(&text);
    free(canvas);
}

static void print_in_full(const Answer *answer, const GameRules *rules)
{
    DiagramStyle style = answer->style;

    style.decorated = console_allows_decoration(stdout);
    if (answer->picture == PICTURE_BOARD)
        diagram_print(&answer->board, style, stdout);
    else if (answer->picture == PICTURE_PITCH)
        print_pitch(answer, rules);
    if (answer->picture != PICTURE_NONE)
        putchar('\n');
    if (answer->is_prose)
        plain_print_wrapped(text_buffer_text(&answer->text));
    else
        fputs(text_buffer_text(&answer->text), stdout);
}

ExitCode inquiry_print(Inquiry *inquiry, const Arguments *arguments, Error *error)
{
    Answer *answer = &inquiry->answer;

    json_end_object(&answer->json);
    if (inquiry->json.failed || answer->text.failed || answer->brief.failed)
        return BAD_INPUT(error, "out of memory");
    if (flag_given(arguments, &FLAG_JSON)) {
        fputs(text_buffer_text(&inquiry->json), stdout);
    } else if (flag_given(arguments, &FLAG_QUIET)) {
        if (answer->is_over)
            fputs(text_buffer_text(&answer->text), stderr);
        fputs(text_buffer_text(&answer->brief), stdout);
    } else {
        print_in_full(answer, variant_chosen(arguments));
    }
    return answer->refused ? EXIT_CHECK_FAILED : EXIT_DONE;
}

void inquiry_end(Inquiry *inquiry)
{
    game_record_free(&inquiry->given.record);
    free(inquiry->position);
    text_buffer_free(&inquiry->answer.text);
    text_buffer_free(&inquiry->answer.brief);
    text_buffer_free(&inquiry->json);
}
