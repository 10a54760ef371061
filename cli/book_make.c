#include "cli/book_make.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "book/from_games.h"
#include "cli/flags.h"
#include "engine/openings.h"
#include "notation/pgn_read.h"
#include "sys/args/progress.h"
#include "sys/console.h"
#include "sys/json.h"
#include "sys/replacement.h"

enum { GROWING_HASH_MB = 128 };

const Flag FLAG_BOOK_OUTPUT = {"output", FLAG_IS_TEXT, "FILE", .help = "build, grow: the book to write"};
const Flag FLAG_BOOK_PLIES = {
    "plies", FLAG_IS_INTEGER, "N", "build, grow: the longest line, in half-moves", "40", 1, 1000};
const Flag FLAG_BOOK_MIN_GAMES = {
    "min-games", FLAG_IS_INTEGER, "N", "build: leave out moves played in fewer games", "1", 1, INT32_MAX};
const Flag FLAG_BOOK_SIDE = {"side", FLAG_IS_CHOICE, "white|black|both", "build: whose moves to take",
                             .fallback = "both"};
const Flag FLAG_BOOK_REPERTOIRE = {
    "repertoire", FLAG_IS_SWITCH,
    .help = "build: take variations too, ignore results, and leave out moves marked as mistakes"};
const Flag FLAG_BOOK_POSITIONS = {
    "positions", FLAG_IS_INTEGER, "N", "grow: how many positions to analyse", "500", 1, 100000};
const Flag FLAG_BOOK_NODES = {"nodes", FLAG_IS_INTEGER, "N", "grow: nodes for each position", "400000",
                              1,       INT32_MAX};

typedef struct {
    const Arguments *arguments;
    BookRecipe recipe;
    BookBuilder builder;
    PgnGame game;
    Progress progress;
    int64_t games;
    int64_t bad_games;
} Build;

static bool check_output(const Arguments *arguments, Error *error)
{
    static const OutputKind BOOK = {"a Polyglot book", .fits = polyglot_looks_like_book};
    const char *path = flag_text(arguments, &FLAG_BOOK_OUTPUT);

    if (path == NULL)
        return FAIL(error, "book %s needs --output FILE", arguments->operands[0]);

    const char *extension = strrchr(path, '.');
    if (extension != NULL && strcasecmp(extension, ".pgn") == 0)
        return FAIL(error, "--output names the book to write, such as book.bin, but '%s' is for games", path);
    return output_check(path, &BOOK, arguments->operands + 1, arguments->operand_count - 1, error);
}

static void print_summary(const Arguments *arguments, BookSize size)
{
    if (flag_given(arguments, &FLAG_JSON)) {
        Json json = json_begin(stdout);

        json_integer(&json, "positions", size.positions);
        json_integer(&json, "moves", size.moves);
        json_end_object(&json);
    } else {
        printf("Wrote %" PRId64 " move%s in %" PRId64 " position%s to %s\n", size.moves,
               size.moves == 1 ? "" : "s", size.positions, size.positions == 1 ? "" : "s",
               flag_text(arguments, &FLAG_BOOK_OUTPUT));
    }
}

static bool write_book(const Arguments *arguments, BookBuilder *builder, Error *error)
{
    const uint32_t min_games = (uint32_t)flag_integer(arguments, &FLAG_BOOK_MIN_GAMES);
    Replacement output;

    if (!replacement_begin(&output, flag_text(arguments, &FLAG_BOOK_OUTPUT), error))
        return false;

    const BookSize size = book_builder_write(builder, min_games, output.stream);
    if (size.moves == 0) {
        replacement_abandon(&output);
        return FAIL(error, "no move qualifies for the book, so none was written");
    }
    if (!replacement_commit(&output, error))
        return false;
    print_summary(arguments, size);
    return true;
}

static bool add_file(Build *build, int operand, Error *error)
{
    TextReader text;
    PgnReader reader = {.text = &text};
    bool added = true;

    if (!text_reader_open(&text, build->arguments->operands[operand], error))
        return false;
    text.warnings = program_warnings(build->arguments->program);
    for (ReadOutcome outcome; added && (outcome = pgn_read(&reader, &build->game, error)) != READ_END;) {
        build->games++;
        if (outcome == READ_OK) {
            added = book_add_game(&build->builder, &build->game, &build->recipe, error);
        } else {
            build->bad_games++;
            progress_clear(&build->progress);
            program_complain(build->arguments->program, error);
        }
        progress_update(&build->progress,
                        (operand - 1 + text_reader_fraction(&text)) / (build->arguments->operand_count - 1));
    }
    text_reader_close(&text);
    return added;
}

static BookRecipe chosen_recipe(const Arguments *arguments)
{
    const int side = flag_choice(arguments, &FLAG_BOOK_SIDE);

    return (BookRecipe){.plies = (int)flag_integer(arguments, &FLAG_BOOK_PLIES),
                        .takes = {[WHITE] = side != BLACK, [BLACK] = side != WHITE},
                        .is_repertoire = flag_given(arguments, &FLAG_BOOK_REPERTOIRE)};
}

ExitCode run_book_build(const Arguments *arguments, Error *error)
{
    if (arguments->operand_count < 2)
        return BAD_INPUT(error, "book build needs at least one PGN file, or - for standard input");

    Build build = {arguments, chosen_recipe(arguments), .progress = progress_begin("Reading games")};
    bool built = check_output(arguments, error);

    for (int i = 1; built && i < arguments->operand_count; i++)
        built = add_file(&build, i, error);
    progress_clear(&build.progress);
    built = built && write_book(arguments, &build.builder, error);
    book_builder_free(&build.builder);
    pgn_game_free(&build.game);
    if (built && build.bad_games > 0)
        return BAD_INPUT(error, "left out %" PRId64 " of %" PRId64 " games, which could not be read",
                         build.bad_games, build.games);
    return built ? EXIT_DONE : EXIT_BAD_INPUT;
}

static bool show_growth(void *progress, double fraction)
{
    progress_update(progress, fraction);
    return !console_interrupted();
}

ExitCode run_book_grow(const Arguments *arguments, Error *error)
{
    if (arguments->operand_count > 1)
        return BAD_INPUT(error, "book grow takes only flags, not '%.60s'", arguments->operands[1]);
    if (!check_output(arguments, error))
        return EXIT_BAD_INPUT;

    Engine *engine = engine_create(GROWING_HASH_MB, (int)flag_integer(arguments, &FLAG_THREADS), error);
    if (engine == NULL)
        return EXIT_BAD_INPUT;

    Progress progress = progress_begin("Analysing");
    BookBuilder builder = {0};
    const OpeningPlan plan = {.positions = (int)flag_integer(arguments, &FLAG_BOOK_POSITIONS),
                              .plies = (int)flag_integer(arguments, &FLAG_BOOK_PLIES),
                              .nodes = flag_integer(arguments, &FLAG_BOOK_NODES),
                              .report = show_growth,
                              .context = &progress};

    console_catch_interrupt();
    bool grown = openings_grow(engine, &plan, &builder, error);
    progress_clear(&progress);
    grown = grown && write_book(arguments, &builder, error);
    book_builder_free(&builder);
    engine_destroy(engine);
    return grown ? EXIT_DONE : EXIT_BAD_INPUT;
}
