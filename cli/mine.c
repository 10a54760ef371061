#include "cli/commands.h"
#include "cli/flags.h"
#include "coach/puzzle_miner.h"
#include "sys/args/progress.h"
#include "sys/console.h"

static const Flag FLAG_COUNT = {"count", FLAG_IS_INTEGER, "N", "How many puzzles to find", "20", 1, 100000};

typedef struct {
    Progress progress;
    int wanted;
    int found;
} Watch;

static void print_puzzle(void *context, const Puzzle *puzzle)
{
    Watch *watch = context;

    watch->found++;
    progress_clear(&watch->progress);
    puzzle_print(puzzle, stdout);
    fflush(stdout);
}

static bool goes_on(void *context)
{
    Watch *watch = context;

    progress_update(&watch->progress, (double)watch->found / watch->wanted);
    return !console_interrupted() && !ferror(stdout);
}

static ExitCode run_mine(const Arguments *arguments, Error *error)
{
    Watch watch = {.progress = progress_begin("Mining"), .wanted = (int)flag_integer(arguments, &FLAG_COUNT)};

    console_catch_interrupt();

    const bool mined = puzzles_mine(
        &(MiningOrder){flags_seed(arguments), watch.wanted, &watch, print_puzzle, goes_on}, error);
    progress_clear(&watch.progress);
    return mined ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command MINE_COMMAND = {
    .name = "mine",
    .summary = "Find new puzzles in games that Luft plays against itself",
    .details = "Writes each as a line of EPD as soon as it is found, with its solution as pv.",
    .examples = "luft mine --count 50 --seed 1 > puzzles.epd",
    .flags = {&FLAG_COUNT, &FLAG_SEED},
    .run = run_mine,
};
