#include "cli/perft.h"

#include <inttypes.h>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/inquiry.h"
#include "cli/variant.h"
#include "engine/engine.h"
#include "notation/coordinates.h"
#include "sys/json.h"

static const Flag SUITE = {"suite", FLAG_IS_SWITCH,
                           .help = "Check the counts in FILE, or in the built-in suite"};
const Flag FLAG_SUITE_DEPTH = {"depth",  FLAG_IS_INTEGER,
                               "N",      "With --suite, check no deeper than this",
                               .min = 1, .max = MAX_PERFT_DEPTH};
static const Flag DIVIDE = {"divide", FLAG_IS_SWITCH, .help = "Show the count after each first move"};
static const Flag HASH = {"hash", FLAG_IS_INTEGER, "MB", "Remember counts in a table of this size", "0",
                          0,      MAX_HASH_MB};

static bool read_depth(const Arguments *arguments, int *depth, Error *error)
{
    if (flag_given(arguments, &FLAG_SUITE_DEPTH))
        return FAIL(error, "--depth goes with --suite; for one position write: luft perft DEPTH [POSITION]");
    if (arguments->operand_count == 0)
        return FAIL(error, "perft needs a depth, as in 'luft perft 5', or --suite");
    return flags_read_depth(arguments, 0, MAX_PERFT_DEPTH, depth, error);
}

PerftSettings perft_settings(const Arguments *arguments)
{
    return (PerftSettings){(int)flag_integer(arguments, &FLAG_THREADS), flag_integer(arguments, &HASH), NULL};
}

void perft_print_divide(const PerftResult *result, Dialect dialect)
{
    for (int i = 0; i < result->moves.count; i++)
        printf("%s: %" PRIu64 "\n", coordinates_of(result->moves.moves[i], dialect).text, result->counts[i]);
    putchar('\n');
}

void perft_print_speed(uint64_t nodes, int64_t started)
{
    const double microseconds = (double)(clock_microseconds() - started + 1);

    fflush(stdout);
    fprintf(stderr, "%.3f s, %.1f million nodes a second\n", microseconds / 1e6,
            (double)nodes / microseconds);
}

static void print_json(const PerftResult *result, Dialect dialect, bool divides)
{
    Json json = json_begin(stdout);

    json_unsigned(&json, "nodes", result->total);
    if (divides) {
        json_begin_object(&json, "divide");
        for (int i = 0; i < result->moves.count; i++)
            json_unsigned(&json, coordinates_of(result->moves.moves[i], dialect).text, result->counts[i]);
        json_end_object(&json);
    }
    json_end_object(&json);
}

static void print_count(const Arguments *arguments, const PerftResult *result, Dialect dialect,
                        int64_t started)
{
    perft_print_speed(result->total, started);
    if (flag_given(arguments, &FLAG_JSON)) {
        print_json(result, dialect, flag_given(arguments, &DIVIDE));
        return;
    }
    if (flag_given(arguments, &DIVIDE))
        perft_print_divide(result, dialect);
    printf("Nodes searched: %" PRIu64 "\n", result->total);
}

static ExitCode run_perft(const Arguments *arguments, Error *error)
{
    const PerftRules *rules = variant_chosen(arguments)->analyst->perft;
    Inquiry inquiry;
    PerftResult result;
    int depth;

    if (rules == NULL)
        return BAD_INPUT(error, "perft does not apply to %s", variant_chosen(arguments)->name);
    if (flag_given(arguments, &SUITE))
        return perft_check_suite(arguments, rules, error);
    if (!read_depth(arguments, &depth, error))
        return EXIT_BAD_INPUT;

    bool done = inquiry_begin(&inquiry, arguments, 1, error);
    const int64_t started = clock_microseconds();
    done = done && rules->count_from(&inquiry.query, depth, perft_settings(arguments), &result, error);
    if (done)
        print_count(arguments, &result, inquiry.query.dialect, started);
    inquiry_end(&inquiry);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command PERFT_COMMAND = {
    .name = "perft",
    .operands = "DEPTH [POSITION] | --suite [FILE]",
    .summary = "Count move sequences, to test a move generator",
    .details = "A suite has lines such as 'FEN ;D1 20 ;D2 400'. A wrong count prints its divide, and the "
               "exit code is then 1.",
    .examples = "luft perft 6\n"
                "luft perft 4 \"4k3/8/8/8/8/8/8/4K2R w K\" --divide\n"
                "luft perft --suite counts.epd --depth 5 --threads 2",
    .flags = {&DIVIDE, &SUITE, &FLAG_SUITE_DEPTH, &FLAG_THREADS, &HASH, POSITION_FLAGS, &FLAG_VARIANT,
              &FLAG_JSON},
    .run = run_perft,
};
