#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/practice/daily.h"
#include "cli/practice/training.h"
#include "cli/session/session.h"

static const Flag FLAG_DATE = {"date", FLAG_IS_TEXT, "YYYY-MM-DD",
                               .help = "That day's puzzle, instead of today's"};
static const Flag FLAG_NEXT = {"next", FLAG_IS_SWITCH,
                               .help = "Train without end, on puzzles near your rating"};
static const Flag FLAG_THEME = {"theme", FLAG_IS_TEXT, "NAME",
                                .help = "Only puzzles of this theme, such as fork or pin"};
static const Flag FLAG_WHOSE = {"player", FLAG_IS_TEXT, "NAME",
                                .help = "Only this player's mistakes, from a file of games"};

typedef struct {
    bool is_daily;
    Day day;
    Supply supply;
} Request;

static void complain(void *program, const Error *error)
{
    program_complain(*(const Program **)program, error);
}

static void warn_at_terminal(const void *terminal, const Error *warning)
{
    terminal_warn(*(Terminal *const *)terminal, warning);
}

static bool print_json(const Arguments *arguments, Request *request, Error *error)
{
    const Program *program = arguments->program;
    Store store;

    if (request->is_daily)
        return daily_print_json(request->day, error);
    store_open(&store, (StoreListener){&program, complain});

    const bool printed = training_print_json(&request->supply, &store, error);
    store_close(&store);
    return printed;
}

static bool solve(Request *request, Error *error)
{
    Supply *supply = &request->supply;
    const Sitting sitting = {.terminal = terminal_open(error), .engine = supply->engine};
    Store store;

    if (sitting.terminal == NULL)
        return false;
    supply->terminal = sitting.terminal;
    supply->text.warnings = supply->warnings = (Warnings){&supply->terminal, warn_at_terminal};
    store_open(&store, session_store_listener(sitting.terminal));

    const bool done = request->is_daily ? daily_solve(sitting, &store, request->day, error)
                                        : training_run(sitting, supply, &store, error);
    store_close(&store);
    terminal_close(sitting.terminal);
    return done;
}

static ExitCode run_puzzle(const Arguments *arguments, Error *error)
{
    const char *date = flag_text(arguments, &FLAG_DATE);
    Request request = {.is_daily = arguments->operand_count == 0 && !flag_given(arguments, &FLAG_NEXT) &&
                                   !flag_given(arguments, &FLAG_THEME),
                       .day = date_today(),
                       .supply = {.path = arguments->operand_count > 0 ? arguments->operands[0] : NULL,
                                  .player = flag_text(arguments, &FLAG_WHOSE),
                                  .theme = flag_text(arguments, &FLAG_THEME),
                                  .warnings = program_warnings(arguments->program)}};

    if (arguments->operand_count > 1)
        return BAD_INPUT(error, "puzzle takes one file");
    if (date != NULL && !request.is_daily)
        return BAD_INPUT(error, "--date applies only to the daily puzzle");
    if (request.supply.player != NULL && request.supply.path == NULL)
        return BAD_INPUT(error, "--player needs a file of games");
    if ((date != NULL && !date_parse(date, &request.day, error)) || !supply_open(&request.supply, error))
        return EXIT_BAD_INPUT;
    request.supply.engine = engine_create(DEFAULT_HASH_MB, 1, error);

    const bool done =
        request.supply.engine != NULL &&
        (flag_given(arguments, &FLAG_JSON) ? print_json(arguments, &request, error) : solve(&request, error));
    engine_destroy(request.supply.engine);
    supply_close(&request.supply);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command PUZZLE_COMMAND = {
    .name = "puzzle",
    .operands = "[FILE]",
    .summary = "Solve the daily puzzle, train, or practise your own mistakes",
    .details = "Everyone gets the same daily puzzle on a date. They are easiest on Mondays and hardest on\n"
               "Sundays. FILE is a PGN, whose mistakes become puzzles, an EPD, or lichess's puzzle CSV.\n"
               "In training, a puzzle that you miss comes back on later days.",
    .examples = "luft puzzle\n"
                "luft puzzle --next --theme fork\n"
                "luft puzzle games.pgn --player Morphy\n"
                "luft puzzle --date 2027-01-04 --json",
    .flags = {&FLAG_DATE, &FLAG_NEXT, &FLAG_THEME, &FLAG_WHOSE, &FLAG_JSON},
    .run = run_puzzle,
};
