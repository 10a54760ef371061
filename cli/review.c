#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/search_flags.h"
#include "cli/variant.h"
#include "coach/annotate.h"
#include "coach/report.h"
#include "notation/file_kind.h"
#include "notation/names.h"
#include "notation/pgn_read.h"
#include "notation/pgn_write.h"
#include "sys/args/progress.h"
#include "sys/console.h"
#include "sys/files.h"
#include "sys/replacement.h"

static const Flag FLAG_ONE_GAME = {"game", FLAG_IS_INTEGER, "N", "Review only this game of the file", NULL,
                                   1,      INT64_MAX};
static const Flag FLAG_HTML = {"html", FLAG_IS_TEXT, "FILE",
                               .help = "Also write a web page with a board and a score graph"};
static const Flag FLAG_TEXT = {"text", FLAG_IS_SWITCH,
                               .help = "Write only what went wrong, as plain text instead of PGN"};
static const Flag FLAG_PLAYER = {"player", FLAG_IS_TEXT, "NAME",
                                 .help = "Write one report on this player's games"};
static const Flag FLAG_KIDS_WORDS = {"kids", FLAG_IS_SWITCH, .help = "Explain in short, plain words"};

typedef struct {
    const Arguments *arguments;
    Engine *engine;
    SearchLimits limits;
    PgnReader reader;
    PgnGame game;
    FILE *page;         /* NULL without --html */
    const char *player; /* NULL without --player */
    PlayerReport *report;
    int64_t expected; /* of that player's games; 0 if they could not be counted */
    Progress progress;
    int64_t reviewed;
    int64_t refused;
} Job;

static void show_progress(void *context, double fraction)
{
    Job *job = context;

    progress_update(&job->progress, job->expected > 0
                                        ? ((double)job->reviewed + fraction) / (double)job->expected
                                        : fraction);
}

static bool was_interrupted(void *unused)
{
    (void)unused;
    return console_interrupted();
}

static void add_player(const Job *job, const Review *review, Color side, Sentence *names)
{
    const char *name = pgn_tag(&job->game, color_name(side));

    sentence_add(names, "%s%.200s", side == BLACK ? " - " : "", name != NULL ? name : "?");
    if (review->sides[side].rating > 0)
        sentence_add(names, " (%d)", review->sides[side].rating);
}

static bool print_text(const Job *job, const Review *review)
{
    Sentence players = {""};
    TextBuffer text = {0};
    Error names; /* which makes them safe for a terminal */

    add_player(job, review, WHITE, &players);
    add_player(job, review, BLACK, &players);
    error_set(&names, "%s", players.text);
    review_describe(review, &text);
    printf("%sGame %" PRId64 ": %s, %s\n\n%s", job->reviewed > 0 ? "\n" : "", job->reader.count, names.cause,
           pgn_result_text(job->game.result), text_buffer_text(&text));

    const bool whole = !text.failed;
    text_buffer_free(&text);
    return whole;
}

/* The page comes first, since it shows the user's comments without ours. */
static bool write_review(Job *job, const Review *review)
{
    Color side;

    if (job->page != NULL && job->reviewed == 0)
        report_begin(&job->game, job->player, job->page);
    if (job->player != NULL && player_side_in(&job->game, job->player, &side)) {
        player_add_game(job->report, review, &job->game, job->reader.count, side);
        if (job->page != NULL)
            report_add_players_game(review, &job->game, job->reader.count, side, job->page);
        return true;
    }
    if (job->page != NULL)
        report_add_game(review, &job->game, job->page);
    if (flag_given(job->arguments, &FLAG_TEXT))
        return print_text(job, review);
    if (flag_given(job->arguments, &FLAG_JSON))
        annotate_as_json(review, &job->game, stdout);
    else
        return annotate_game(review, &job->game) && pgn_write(&job->game, stdout);
    return true;
}

static void mention_null_move(const Job *job)
{
    Error notice;

    error_set(&notice, "move %u is a null move, and the review stops there",
              (unsigned)job->game.record.position.move_number);
    text_reader_locate(job->reader.text, job->game.null_move_line, &notice);
    program_complain(job->arguments->program, &notice);
}

static bool review_one(Job *job, Error *error)
{
    Sentence label;
    Review review;

    if (job->game.null_move_line != 0)
        mention_null_move(job);
    sentence_set(&label, "Game %" PRId64, job->reader.count);

    if (job->expected == 0)
        job->progress = progress_begin(label.text);

    const ReviewListener listener = {job, show_progress, was_interrupted};
    bool done = review_pgn_game(job->engine, &job->game, &job->limits, &listener, &review, error);
    if (job->expected == 0)
        progress_clear(&job->progress);
    review.wording = flag_given(job->arguments, &FLAG_KIDS_WORDS) ? WORDING_KIDS : WORDING_FULL;
    done = done && (write_review(job, &review) || FAIL(error, "out of memory"));
    fflush(stdout);
    job->reviewed++;
    review_free(&review);
    return done;
}

static bool is_wanted(const Job *job)
{
    Color side;

    return job->player == NULL || player_side_in(&job->game, job->player, &side);
}

/* For one progress bar over the whole file. */
static int64_t count_wanted(Job *job)
{
    TextReader text;
    PgnReader reader = {.text = &text, .dialect = job->reader.dialect};
    Error error;
    int64_t count = 0;

    if (!file_identity_of(job->arguments->operands[0]).known ||
        !text_reader_open(&text, job->arguments->operands[0], &error))
        return 0;
    for (ReadOutcome outcome; (outcome = pgn_read(&reader, &job->game, &error)) != READ_END;)
        count += outcome == READ_OK && is_wanted(job);
    text_reader_close(&text);
    return count;
}

static bool print_report(const Job *job, Error *error)
{
    TextBuffer text = {0};

    if (flag_given(job->arguments, &FLAG_JSON)) {
        Json json = json_begin_text(&text);

        player_write_json(job->report, &json);
        json_end_object(&json);
    } else {
        player_describe(job->report, &text);
    }
    fputs(text_buffer_text(&text), stdout);
    if (job->page != NULL)
        report_add_player(job->report, job->page);

    const bool whole = !text.failed || FAIL(error, "out of memory");
    text_buffer_free(&text);
    return whole;
}

/* A bad game is reported and passed over. */
static bool review_games(Job *job, Error *error)
{
    const int64_t wanted = flag_integer(job->arguments, &FLAG_ONE_GAME); /* 0 for all */
    const TextReader *text = job->reader.text;
    ReadOutcome outcome;

    while ((wanted == 0 || job->reader.count < wanted) && !console_interrupted() &&
           (outcome = pgn_read(&job->reader, &job->game, error)) != READ_END) {
        if (job->reader.count < wanted && !(outcome == READ_BAD && text->stopped))
            continue;
        if (outcome == READ_BAD) {
            program_complain(job->arguments->program, error);
            job->refused++;
        }
        if ((outcome == READ_OK || job->reader.is_cut_short) && is_wanted(job) && !review_one(job, error))
            return false;
    }
    progress_clear(&job->progress);
    if (job->player != NULL && job->reviewed > 0)
        return print_report(job, error);
    if (job->player != NULL && job->reader.count > 0 && !console_interrupted())
        return FAIL(error, "nobody in %s is called '%.80s'", text->name, job->player);
    if (job->reviewed + job->refused > 0 || console_interrupted())
        return true;
    if (job->reader.count == 0)
        return FAIL(error, "%s holds no game", text->name);
    return FAIL(error, "--game %" PRId64 ", but the last game of %s is number %" PRId64, wanted, text->name,
                job->reader.count);
}

static bool review_with_page(Job *job, const char *path, Error *error)
{
    const char *extension = strrchr(path, '.');
    Replacement page;

    if (extension != NULL && strcasecmp(extension, ".pgn") == 0)
        return FAIL(error, "--html names the page to write, and would overwrite '%s'", path);
    if (!output_check(path, &OUTPUT_WEB_PAGE, job->arguments->operands, 1, error) ||
        !replacement_begin(&page, path, error))
        return false;
    job->page = page.stream;

    const bool done = review_games(job, error);
    if (!done || job->reviewed == 0) {
        replacement_abandon(&page);
        return done;
    }
    report_end(job->page);
    return replacement_commit(&page, error);
}

static ExitCode review_file(const Arguments *arguments, TextReader *text, Error *error)
{
    const char *page = flag_text(arguments, &FLAG_HTML);
    const bool is_chess960 = variant_chosen(arguments)->usual_dialect == DIALECT_CHESS960;
    PlayerReport report = {0};
    Job job = {.arguments = arguments,
               .player = flag_text(arguments, &FLAG_PLAYER),
               .report = &report,
               .limits = search_flags_give_limit(arguments) ? search_flags_limits(arguments)
                                                            : review_default_limits(),
               .reader = {.text = text, .dialect = is_chess960 ? DIALECT_CHESS960 : DIALECT_STANDARD}};

    if (file_kind_of(text) != FILE_OF_GAMES)
        return BAD_INPUT(error, "%s holds positions, not games; 'luft hint' explains a position", text->name);
    job.engine = search_flags_engine(arguments, error);
    if (job.engine == NULL)
        return EXIT_BAD_INPUT;
    if (job.player != NULL && !flag_given(arguments, &FLAG_ONE_GAME) && console_is_terminal(stderr)) {
        job.expected = count_wanted(&job);
        job.progress = progress_begin("Reviewing");
    }
    console_catch_interrupt();

    const bool done = page != NULL ? review_with_page(&job, page, error) : review_games(&job, error);
    pgn_game_free(&job.game);
    engine_destroy(job.engine);
    if (done)
        *error = (Error){0}; /* each bad game has been reported */
    return done && job.refused == 0 ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitCode run_review(const Arguments *arguments, Error *error)
{
    TextReader text;

    if (arguments->operand_count != 1)
        return BAD_INPUT(error, "review needs one PGN file, or - for standard input");
    if (!variant_is_chess(variant_chosen(arguments)))
        return BAD_INPUT(error, "review knows only chess and chess960");
    if (flag_given(arguments, &FLAG_TEXT) && flag_given(arguments, &FLAG_JSON))
        return BAD_INPUT(error, "give either --text or --json, not both");
    if (!text_reader_open(&text, arguments->operands[0], error))
        return EXIT_BAD_INPUT;
    text.warnings = program_warnings(arguments->program);

    const ExitCode code = review_file(arguments, &text, error);
    text_reader_close(&text);
    return code;
}

const Command REVIEW_COMMAND = {
    .name = "review",
    .operands = "FILE",
    .summary = "Mark and explain the mistakes in the games of a PGN file",
    .details = "Writes each game back with its tags, comments and variations, and adds a score to every\n"
               "move, a reason and a better line to every inaccuracy, mistake and blunder, and each\n"
               "side's accuracy. The limits are for each move; with none, a game takes a few seconds.\n"
               "With --player it writes one report instead: results, accuracy, recurring mistakes and\n"
               "what to practise. Ctrl-C keeps what has been judged so far.",
    .examples = "luft review game.pgn > reviewed.pgn\n"
                "luft review game.pgn --text --html game.html\n"
                "luft review club.pgn --player Morphy --html morphy.html\n"
                "luft review club.pgn --game 3 --time 1000 --threads 4",
    .flags = {&FLAG_ONE_GAME, &FLAG_PLAYER, &FLAG_HTML, &FLAG_TEXT, &FLAG_KIDS_WORDS, SEARCH_FLAGS,
              &FLAG_VARIANT, &FLAG_JSON},
    .run = run_review,
};
