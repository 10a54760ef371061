#include <string.h>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/play_history.h"
#include "cli/play_setup.h"
#include "cli/position_operand.h"
#include "cli/session/session.h"
#include "cli/store/profile.h"
#include "cli/variant.h"
#include "games/registry.h"

static const Flag FLAG_AUTO_QUEEN = {"auto-queen", FLAG_IS_SWITCH,
                                     .help = "Promote to a queen without asking"};
static const Flag FLAG_NO_CONFIRM = {"no-confirm", FLAG_IS_SWITCH,
                                     .help = "In futchess, act without asking after each preview"};
static const Flag FLAG_RESUME = {"resume", FLAG_IS_SWITCH, .help = "Go on with the last unfinished game"};
static const Flag FLAG_SAVE = {"save", FLAG_IS_TEXT, "FILE",
                               .help = "Write the game there too, after every move; chess as PGN"};
static const Flag FLAG_HISTORY = {"history", FLAG_IS_SWITCH, .help = "List your games and points"};

/* Warnings come before there is a terminal, and a full screen would then hide them. */
typedef struct {
    const Program *program;
    Error last;
} EarlyWarnings;

static void warn_early(void *context, const Error *error)
{
    EarlyWarnings *warnings = context;

    program_complain(warnings->program, error);
    warnings->last = *error;
}

static bool names_saved_game(const Arguments *arguments)
{
    const char *ending = arguments->operand_count == 1 ? strrchr(arguments->operands[0], '.') : NULL;

    return arguments->operand_count == 1 && ((ending != NULL && strcmp(ending, ".luft") == 0) ||
                                             game_file_is_recognised(arguments->operands[0]));
}

static bool resumes(const Arguments *arguments)
{
    return names_saved_game(arguments) ||
           (flag_given(arguments, &FLAG_RESUME) && arguments->operand_count == 0);
}

static bool resume(const Arguments *arguments, Store *store, GameId *id, Match *match, Error *error)
{
    const Flag *ignored = play_setup_flag_given(arguments);
    GameFilter filter = {.event = ""};

    if (flag_given(arguments, &FLAG_VARIANT))
        filter.rules = game_named(flag_text(arguments, &FLAG_VARIANT), error);

    const bool found = arguments->operand_count > 0
                           ? saved_game_open(store, arguments->operands[0], id, match, error)
                           : saved_game_resume(store, filter, id, match, error);
    if (found && ignored != NULL) {
        error_set(error, "--%s changes nothing: a resumed game keeps its own settings", ignored->name);
        store_warn(store, error);
    }
    return found;
}

static bool find_match(const Arguments *arguments, Store *store, GameId *id, Match *match, Error *error)
{
    const bool is_new = !resumes(arguments);
    Profile profile; /* read only so that damage is reported before the game, not after */

    *id = game_id_new();
    if (is_new && !play_setup_begin(arguments, match, error))
        return false;
    saved_games_tidy(store, is_new);
    if (!profile_load(store, &profile, error))
        store_warn(store, error);
    return is_new || resume(arguments, store, id, match, error);
}

static bool play(const Arguments *arguments, Store *store, GameId id, Match *match, Error *error)
{
    const EarlyWarnings *warnings = store->listener.context;
    const SessionOptions options = {.welcome =
                                        resumes(arguments) ? "Here is your game, as you left it." : NULL,
                                    .copy_path = flag_text(arguments, &FLAG_SAVE),
                                    .auto_queen = flag_given(arguments, &FLAG_AUTO_QUEEN),
                                    .skips_previews = flag_given(arguments, &FLAG_NO_CONFIRM),
                                    .already_filed = match_outcome(match).over};
    Terminal *terminal = terminal_open(error);

    if (terminal == NULL)
        return false;
    if (warnings->last.cause[0] != '\0' && terminal_is_full_screen(terminal))
        terminal_warn(terminal, &warnings->last);
    store->listener = session_store_listener(terminal);

    const bool played = session_run(terminal, store, match, id, &options, error);
    terminal_close(terminal);
    return played;
}

static ExitCode run_play(const Arguments *arguments, Error *error)
{
    const bool lists = flag_given(arguments, &FLAG_HISTORY);
    EarlyWarnings warnings = {.program = arguments->program};
    Match match = {0};
    Store store;
    GameId id;

    if (flag_given(arguments, &FLAG_JSON) && !lists)
        return BAD_INPUT(error, "--json goes only with --history");
    store_open(&store, (StoreListener){&warnings, warn_early});

    const bool done = lists ? play_history_print(&store, flag_given(arguments, &FLAG_JSON), error)
                            : find_match(arguments, &store, &id, &match, error) &&
                                  play(arguments, &store, id, &match, error);
    match_free(&match);
    store_close(&store);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "[POSITION]",
    .summary = "Play a game in the terminal",
    .details = "Move with the mouse, with the arrow keys and Enter, or by typing. At the prompt,\n"
               "help lists what else you can do, and rules teaches the game. Every move is saved.\n"
               "POSITION may also be a game that Luft has saved.",
    .examples = "luft play\n"
                "luft play --kids\n"
                "luft play --level 4 --side black --clock 5+3\n"
                "luft play --two-players --variant chess960\n"
                "luft play --variant bidding --level medium\n"
                "luft play --resume",
    .flags = {PLAY_SETUP_FLAGS, &FLAG_AUTO_QUEEN, &FLAG_NO_CONFIRM, &FLAG_RESUME, &FLAG_SAVE, &FLAG_HISTORY,
              POSITION_FLAGS, &FLAG_VARIANT, &FLAG_SEED, &FLAG_JSON},
    .run = run_play,
};
