#include <stdlib.h>
#include <string.h>

#include "cli/bidding.h"
#include "cli/commands.h"
#include "cli/hint.h"
#include "cli/hint_level.h"
#include "cli/hint_print.h"
#include "cli/search_flags.h"
#include "cli/variant.h"
#include "coach/whole_line.h"
#include "notation/names.h"
#include "sys/console.h"

const Flag FLAG_QUIET = {"quiet", FLAG_IS_SWITCH, .help = "Print only the move, in coordinates"};
const Flag FLAG_NUDGE = {"nudge", FLAG_IS_SWITCH, .help = "Say only which piece to move"};
const Flag FLAG_LINES = {"lines", FLAG_IS_INTEGER, "N", "How many of the best moves to show", "1", 1, 500};
static const Flag BOOK = {"book", FLAG_IS_TEXT, "FILE",
                          .help = "Play from this Polyglot book, or from Luft's own with 'builtin'"};

static bool open_book(const Arguments *arguments, Book **book, Error *error)
{
    const char *path = flag_text(arguments, &BOOK);

    *book = path != NULL ? book_open(strcmp(path, "builtin") == 0 ? NULL : path, error) : NULL;
    return path == NULL || *book != NULL;
}

static void find_best_lines(Engine *engine, const SearchLimits *limits, Line *lines, Hint *hint)
{
    const GameRecord *record = &hint->given->record;
    const SearchReport report = engine_search(engine, record, limits, &INTERRUPT_LISTENER);

    memcpy(lines, report.lines, (size_t)report.line_count * sizeof *lines);
    hint->line_count = report.line_count;
    hint->source = report.source;
    hint->nodes = report.nodes;
    hint->time = report.time;
    lines[0] = whole_line(engine, record, &report);
}

/* `lines` has room for as many as were asked for. */
static bool find_hint(const Arguments *arguments, Engine *engine, Book *book, Line *lines, Hint *hint,
                      Error *error)
{
    const GameRecord *record = &hint->given->record;
    SearchLimits limits = search_flags_limits(arguments);

    if (game_record_status(record) != STATUS_ONGOING)
        return true;
    limits.line_count = (int)flag_integer(arguments, &FLAG_LINES);
    limits.book = book;
    limits.book_seed = flags_seed(arguments);
    console_catch_interrupt();
    if (!hint_level_is_limited(arguments))
        find_best_lines(engine, &limits, lines, hint);
    else if (!hint_level_find(arguments, engine, &limits, lines, hint, error))
        return false;
    reasons_find(&record->position, &lines[0], &hint->reasons);
    reasons_add_source(&record->position, &lines[0], hint->source, &hint->reasons);
    return true;
}

void hint_give_nudge(const Arguments *arguments, const Position *position, Move move)
{
    if (flag_given(arguments, &FLAG_JSON))
        hint_print_nudge_json(position, move);
    else if (flag_given(arguments, &FLAG_QUIET))
        puts(square_name(move_from(move)));
    else
        hint_print_nudge(position, move);
}

static bool give_hint(const Arguments *arguments, const GivenPosition *given, Engine *engine, Book *book,
                      Error *error)
{
    Line *lines = calloc((size_t)flag_integer(arguments, &FLAG_LINES), sizeof *lines);
    Hint hint = {.given = given, .lines = lines};

    if (lines == NULL)
        return FAIL(error, "out of memory");
    if (!find_hint(arguments, engine, book, lines, &hint, error)) {
        free(lines);
        return false;
    }
    if (flag_given(arguments, &FLAG_NUDGE) && hint.line_count > 0)
        hint_give_nudge(arguments, &given->record.position, lines[0].moves[0]);
    else if (flag_given(arguments, &FLAG_JSON))
        hint_print_json(&hint, flag_given(arguments, &FLAG_LINES));
    else if (flag_given(arguments, &FLAG_QUIET))
        hint_print_move(&hint);
    else
        hint_print_text(&hint);
    free(lines);
    return true;
}

static ExitCode run_hint(const Arguments *arguments, Error *error)
{
    GivenPosition given;
    Book *book = NULL;

    if (!bidding_flags_check(arguments, error) || !hint_level_check_flags(arguments, error))
        return EXIT_BAD_INPUT;
    if (variant_chosen(arguments) > VARIANT_SUPERKING && flag_given(arguments, &FLAG_NUDGE))
        return BAD_INPUT(error, "--nudge applies only to chess, chess960 and superking");
    if (!variant_is_chess(variant_chosen(arguments)) &&
        (flag_given(arguments, &BOOK) || flag_given(arguments, &FLAG_SYZYGY)))
        return BAD_INPUT(error, "--book and --syzygy apply only to chess and chess960");
    if (!variant_is_chess(variant_chosen(arguments)))
        return variant_run(VARIANT_HINT, arguments, error);

    Engine *engine =
        position_operand_read(arguments, 0, &given, error) ? search_flags_engine(arguments, error) : NULL;
    const bool done = engine != NULL && open_book(arguments, &book, error) &&
                      give_hint(arguments, &given, engine, book, error);
    book_close(book);
    engine_destroy(engine);
    game_record_free(&given.record);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command HINT_COMMAND = {
    .name = "hint",
    .operands = "[POSITION]",
    .summary = "Suggest a move, and say why",
    .details = "Scores are for the side to move, in pawns. With no limit the search takes one second, and\n"
               "Ctrl-C ends it with its best move so far.",
    .examples = "luft hint --moves \"1. e4 e5 2. Nf3\"\n"
                "luft hint game.pgn --time 5000 --lines 3\n"
                "luft hint \"6k1/5ppp/8/8/8/8/8/R3K3 w\" --quiet",
    // clang-format off
    .flags = {
        POSITION_FLAGS,
        SEARCH_FLAGS,
        &FLAG_LINES,
        &FLAG_HINT_LEVEL,
        &FLAG_HINT_ELO,
        &BOOK,
        &FLAG_NUDGE,
        &FLAG_QUIET,
        &FLAG_JSON,
        &FLAG_SEED,
        &FLAG_VARIANT,
        BIDDING_FLAGS,
    },
    // clang-format on
    .run = run_hint,
};
