#include <inttypes.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/variant.h"
#include "games/analyst.h"
#include "sys/args/progress.h"
#include "sys/files.h"
#include "sys/replacement.h"

enum { WEIGHTS_A_LINE = 8 };

static const Flag GAMES = {"games", FLAG_IS_INTEGER, "N", "Games in each round", "1000", 10, 1000000};
static const Flag ROUNDS = {"rounds", FLAG_IS_INTEGER, "N", "How often to play and then fit", "4", 1, 1000};
static const Flag NODES = {"nodes",  FLAG_IS_INTEGER, "N", "Nodes a decision; each game has its own default",
                           .min = 1, .max = INT32_MAX};
static const Flag FRESH = {"fresh", FLAG_IS_SWITCH, .help = "Start from guesses, not the built-in weights"};
static const Flag OUTPUT = {"output", FLAG_IS_TEXT, "FILE", .help = "Where the weights go, after each round"};

typedef struct {
    const Arguments *arguments;
    const Tunable *tunable;
    uint64_t seed;
    int64_t nodes;
    Rng rng;
    Weight weights[MAX_WEIGHTS];
} Run;

/* The body of a C array, under the command that makes it again. */
static void print_weights(const Run *run, int rounds, FILE *out)
{
    const Weight *weight = run->weights;

    fprintf(out,
            "/* luft tune --variant %s%s --rounds %d --games %" PRId64 " --nodes %" PRId64 " --seed %" PRIu64
            " */\n",
            flag_text(run->arguments, &FLAG_VARIANT), flag_given(run->arguments, &FRESH) ? " --fresh" : "",
            rounds, flag_integer(run->arguments, &GAMES), run->nodes, run->seed);
    for (const WeightGroup *group = run->tunable->groups; group->name != NULL; group++) {
        fprintf(out, "\n/* %s */\n", group->name);
        for (int i = 1; i <= group->count; i++)
            fprintf(out, "%5d,%s", *weight++, i % WEIGHTS_A_LINE == 0 || i == group->count ? "\n" : "");
    }
}

static bool play_games(Run *run, TuningSamples *samples, Error *error)
{
    const int games = (int)flag_integer(run->arguments, &GAMES);
    Progress progress = progress_begin("Playing");
    bool played = true;

    for (int game = 0; played && game < games; game++) {
        progress_update(&progress, (double)game / games);
        played = run->tunable->play_game(run->weights, run->nodes, &run->rng, samples, error);
    }
    progress_clear(&progress);
    return played;
}

static bool fit_and_report(Run *run, const TuningSamples *samples, int round, Error *error)
{
    const double loss_before = tuning_held_out_loss(run->tunable, samples, run->weights);

    if (!tuning_fit(run->tunable, samples, run->weights, error))
        return false;
    printf("Round %d: %d games, %zu positions, held-out loss %.4f before and %.4f after\n", round,
           samples->games, samples->count, loss_before,
           tuning_held_out_loss(run->tunable, samples, run->weights));
    fflush(stdout);
    return true;
}

static bool save_weights(const Run *run, int rounds, Error *error)
{
    Replacement file;

    if (!replacement_begin(&file, flag_text(run->arguments, &OUTPUT), error))
        return false;
    print_weights(run, rounds, file.stream);
    return replacement_commit(&file, error);
}

/* The games of the first half of the rounds come from weak weights, so each fit forgets them. From there on
 * they are kept. */
static bool run_rounds(Run *run, Error *error)
{
    const int rounds = (int)flag_integer(run->arguments, &ROUNDS);
    TuningSamples samples = {0};
    bool going = true;

    for (int round = 1; going && round <= rounds; round++) {
        going = play_games(run, &samples, error) && fit_and_report(run, &samples, round, error) &&
                save_weights(run, rounds, error);
        if (round <= rounds / 2)
            tuning_samples_free(&samples);
    }
    tuning_samples_free(&samples);
    return going;
}

static ExitCode run_tune(const Arguments *arguments, Error *error)
{
    static const OutputKind WEIGHTS = {"a file of weights", .signature = "/* luft tune"};
    const Tunable *tunable = variant_chosen(arguments)->analyst->tunable;
    Run run = {.arguments = arguments, .tunable = tunable, .seed = flags_seed(arguments) & INT64_MAX};

    if (tunable == NULL)
        return BAD_INPUT(error, "tune needs --variant superking or bidding; chess is trained by luft-train");
    if (!flag_given(arguments, &OUTPUT))
        return BAD_INPUT(error, "tune needs --output FILE");
    run.nodes = flag_given(arguments, &NODES) ? flag_integer(arguments, &NODES) : tunable->nodes;
    run.rng = rng_seeded(run.seed);
    if (flag_given(arguments, &FRESH))
        tuning_guess(tunable, run.weights);
    else
        memcpy(run.weights, tunable->built_in, (size_t)tuning_weight_count(tunable) * sizeof(Weight));
    if (!output_check(flag_text(arguments, &OUTPUT), &WEIGHTS, NULL, 0, error) || !run_rounds(&run, error))
        return EXIT_BAD_INPUT;
    return EXIT_DONE;
}

const Command TUNE_COMMAND = {
    .name = "tune",
    .summary = "Fit a variant's evaluation to its own games",
    .details = "Each round plays games with the weights so far, and then fits them again. To play with the "
               "result, write it over the variant's weights.inc and run make.",
    .examples = "luft tune --variant superking --output games/superking/weights.inc",
    .flags = {&FLAG_VARIANT, &OUTPUT, &ROUNDS, &GAMES, &NODES, &FRESH, &FLAG_SEED},
    .run = run_tune,
};
