#include "cli/commands.h"
#include "cli/flags.h"
#include "coach/puzzles/difficulty.h"
#include "coach/puzzles/miner.h"
#include "sys/args/progress.h"
#include "sys/console.h"

static const Flag FLAG_COUNT = {"count", FLAG_IS_INTEGER, "N", "How many puzzles to find", "20", 1, 100000};
static const Flag FLAG_RATE = {"rate", FLAG_IS_TEXT, "FILE",
                               .help =
                                   "Instead, write this file's puzzles with Luft's difficulty and themes"};
static const Flag FLAG_FIT = {
    "fit", FLAG_IS_TEXT, "FILE",
    .help = "Instead, fit the difficulty to rated puzzles, and test it on every other one"};

typedef struct {
    Progress progress;
    int wanted;
    int found;
} Watch;

static void print_line(const Puzzle *puzzle)
{
    TextBuffer line = {0};

    puzzle_write(puzzle, &line);
    puts(text_buffer_text(&line));
    text_buffer_free(&line);
}

static void print_puzzle(void *context, const Puzzle *puzzle)
{
    Watch *watch = context;

    watch->found++;
    progress_clear(&watch->progress);
    print_line(puzzle);
    fflush(stdout);
}

static bool goes_on(void *context)
{
    Watch *watch = context;

    progress_update(&watch->progress, (double)watch->found / watch->wanted);
    return !console_interrupted() && !ferror(stdout);
}

/* With no fit, each puzzle is rated and printed. */
static void study_puzzles(const Program *program, TextReader *text, Skill *skill, DifficultyFit *fit)
{
    Puzzle puzzle;
    Error error;

    for (ReadOutcome outcome;
         !console_interrupted() && (outcome = text_reader_next(text, &error)) != READ_END;) {
        if (outcome == READ_OK && puzzle_line_is_heading(text->line))
            continue;
        if (outcome == READ_BAD || !puzzle_parse(text->line, &puzzle, &error) ||
            !(puzzle.length > 0 || FAIL(&error, "the puzzle has no solution"))) {
            if (outcome == READ_OK)
                text_reader_locate(text, text->line_number, &error);
            program_complain(program, &error);
        } else if (fit == NULL) {
            puzzle.rating = difficulty_estimate(skill, &puzzle);
            puzzle.themes = themes_of_solution(&puzzle.position, puzzle.moves, puzzle.length) |
                            (puzzle.goal == GOAL_DEFENCE ? theme_bit(THEME_DEFENSIVE_MOVE) : 0);
            print_line(&puzzle);
        } else if (puzzle.rating > 0) {
            (text->line_number % 2 == 0 ? difficulty_learn : difficulty_test)(fit, skill, &puzzle);
        }
    }
}

static void print_fit(DifficultyFit *fit)
{
    double weights[DIFFICULTY_TERMS];

    difficulty_solve(fit, weights);
    printf("Correlation of the built-in weights, on the odd lines: %.3f\n", difficulty_correlation(fit));
    printf("Weights for coach/puzzles/difficulty.c, from the even lines:");
    for (int term = 0; term < DIFFICULTY_TERMS; term++)
        printf(" %.0f%s", weights[term], term + 1 < DIFFICULTY_TERMS ? "," : "\n");
}

static ExitCode study_file(const Arguments *arguments, Error *error)
{
    const bool fits = flag_given(arguments, &FLAG_FIT);
    DifficultyFit fit = {0};
    TextReader text;

    if (!text_reader_open(&text, flag_text(arguments, fits ? &FLAG_FIT : &FLAG_RATE), error))
        return EXIT_BAD_INPUT;

    Skill *skill = skill_create(clock_now, error);
    const bool is_ready = skill != NULL;
    if (is_ready)
        study_puzzles(arguments->program, &text, skill, fits ? &fit : NULL);
    if (is_ready && fits)
        print_fit(&fit);
    skill_destroy(skill);
    text_reader_close(&text);
    return is_ready ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitCode run_mine(const Arguments *arguments, Error *error)
{
    if (flag_given(arguments, &FLAG_FIT) || flag_given(arguments, &FLAG_RATE))
        return study_file(arguments, error);

    Watch watch = {.progress = progress_begin("Mining"), .wanted = (int)flag_integer(arguments, &FLAG_COUNT)};

    console_catch_interrupt();

    const bool mined = puzzles_mine(
        &(MiningOrder){flags_seed(arguments), watch.wanted, &watch, print_puzzle, goes_on}, error);
    progress_clear(&watch.progress);
    return mined ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command MINE_COMMAND = {
    .name = "mine",
    .summary = "Find new puzzles in games between Luft's levels",
    .details = "Writes each as a line of EPD as soon as it is found, with its solution as pv.",
    .examples = "luft mine --count 50 --seed 1 > puzzles.epd",
    .flags = {&FLAG_COUNT, &FLAG_SEED, &FLAG_RATE, &FLAG_FIT},
    .run = run_mine,
};
