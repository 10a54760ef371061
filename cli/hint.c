#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/hint.h"
#include "cli/hint_level.h"
#include "cli/inquiry.h"
#include "cli/search_flags.h"
#include "cli/variant.h"
#include "coach/whole_line.h"
#include "games/board_hint.h"
#include "notation/san.h"
#include "sys/console.h"

enum { SHOWN_PLIES = 10 };

static const Flag NUDGE = {"nudge", FLAG_IS_SWITCH, .help = "Say only which piece to move"};
static const Flag LINES = {"lines", FLAG_IS_INTEGER, "N", "How many of the best moves to show", "1", 1, 500};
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

static void name_line(const void *found, int index, NamedLine *named)
{
    const Hint *hint = found;
    const Line *line = &hint->lines[index];
    Position position = hint->given->record.position;

    *named = (NamedLine){.first_move = line->moves[0],
                         .squares = squares_touched(line->moves[0]),
                         .score = line->score,
                         .wdl = line_wdl(&position, line, hint->source),
                         .depth = line->depth,
                         .length = line->length,
                         .shown = line_shown_length(&position, line, SHOWN_PLIES)};
    snprintf(named->coordinates, TURN_NAME_SIZE, "%s",
             coordinates_of(line->moves[0], hint->given->dialect).text);
    for (int i = 0; i < line->length; i++) {
        snprintf(named->turns[i], TURN_NAME_SIZE, "%s", san_of(&position, line->moves[i]).text);
        position_advance(&position, line->moves[i]);
    }
}

static void answer_with(Engine *engine, const Hint *hint, Inquiry *inquiry)
{
    const Position *position = &hint->given->record.position;
    BoardHint shown = {.board = position,
                       .status = game_record_status(&hint->given->record),
                       .line_count = hint->line_count,
                       .nodes = hint->nodes,
                       .time = hint->time,
                       .elo = hint->elo,
                       .likely = hint->elo > 0 ? &hint->likely : NULL,
                       .lines = hint,
                       .name_line = name_line};

    if (hint->line_count > 0) {
        const Probe probe = probe_after_search(engine, hint->nodes);

        shown.themes = themes_in_game(&hint->given->record, hint->lines);
        reasons_find(&probe, position, hint->lines, &shown.reasons);
        reasons_add_source(position, hint->lines, hint->source, &shown.reasons);
    }
    board_hint_answer(&shown, &inquiry->query, &inquiry->answer);
}

static bool search_and_answer(const Arguments *arguments, Engine *engine, Book *book, Inquiry *inquiry,
                              Error *error)
{
    SearchLimits limits = inquiry->query.limits;
    Line *lines = calloc((size_t)flag_integer(arguments, &LINES), sizeof *lines);
    Hint hint = {.given = &inquiry->given, .lines = lines};
    const bool is_ongoing = game_record_status(&inquiry->given.record) == STATUS_ONGOING;
    bool found = true;

    if (lines == NULL)
        return FAIL(error, "out of memory");
    limits.line_count = (int)flag_integer(arguments, &LINES);
    limits.book = book;
    limits.book_seed = inquiry->query.setup.seed;
    if (is_ongoing && hint_level_is_limited(arguments))
        found = hint_level_find(arguments, engine, &limits, lines, &hint, error);
    else if (is_ongoing)
        find_best_lines(engine, &limits, lines, &hint);
    if (found)
        answer_with(engine, &hint, inquiry);
    free(lines);
    return found;
}

static bool ask_engine(const Arguments *arguments, Inquiry *inquiry, Error *error)
{
    Engine *engine = search_flags_engine(arguments, error);
    Book *book = NULL;
    const bool answered = engine != NULL && open_book(arguments, &book, error) &&
                          search_and_answer(arguments, engine, book, inquiry, error);

    book_close(book);
    engine_destroy(engine);
    return answered;
}

static bool ask(const Arguments *arguments, const Analyst *analyst, Inquiry *inquiry, Error *error)
{
    Query *query = &inquiry->query;

    query->nudges = flag_given(arguments, &NUDGE);
    query->line_count = flag_given(arguments, &LINES) ? (int)flag_integer(arguments, &LINES) : 0;
    query->limits = search_flags_limits(arguments);
    query->is_limited = search_flags_give_limit(arguments);
    query->hash_megabytes = flag_integer(arguments, &FLAG_HASH);
    console_catch_interrupt();
    return analyst->hint != NULL ? analyst->hint(query, &inquiry->answer, error)
                                 : ask_engine(arguments, inquiry, error);
}

static ExitCode run_hint(const Arguments *arguments, Error *error)
{
    const GameRules *rules = variant_chosen(arguments);
    Inquiry inquiry;

    if (!hint_level_check_flags(arguments, error))
        return EXIT_BAD_INPUT;
    if (flag_given(arguments, &NUDGE) && !rules->analyst->nudges)
        return BAD_INPUT(error, "--nudge does not apply to %s", rules->name);
    if (flag_given(arguments, &LINES) && rules->analyst->refuses_lines)
        return BAD_INPUT(error, "--lines does not apply to %s", rules->name);
    if (!variant_is_chess(rules) && (flag_given(arguments, &BOOK) || flag_given(arguments, &FLAG_SYZYGY)))
        return BAD_INPUT(error, "--book and --syzygy apply only to chess and chess960");

    const bool answered =
        inquiry_begin(&inquiry, arguments, 0, error) && ask(arguments, rules->analyst, &inquiry, error);
    const ExitCode code = answered ? inquiry_print(&inquiry, arguments, error) : EXIT_BAD_INPUT;
    inquiry_end(&inquiry);
    return code;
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
        &LINES,
        &FLAG_HINT_LEVEL,
        &FLAG_HINT_ELO,
        &BOOK,
        &NUDGE,
        &FLAG_QUIET,
        &FLAG_JSON,
        &FLAG_SEED,
        &FLAG_VARIANT,
        &FLAG_BIDDER,
        &FLAG_STAR,
    },
    // clang-format on
    .run = run_hint,
};
