#include <inttypes.h>

#include "bench/bench.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "eval/kernel.h"
#include "eval/score.h"
#include "sys/json.h"

static void print_position(const char *fen, int64_t nodes)
{
    printf("%9" PRId64 "  %s\n", nodes, fen);
}

static ExitCode run_bench(const Arguments *arguments, Error *error)
{
    const bool as_json = flag_given(arguments, &FLAG_JSON);
    int depth = BENCH_DEPTH;
    BenchResult result;

    if (arguments->operand_count > 1)
        return BAD_INPUT(error, "bench takes one depth, and nothing more");
    if (arguments->operand_count == 1 && !flags_read_depth(arguments, 1, MAX_PLY, &depth, error))
        return EXIT_BAD_INPUT;
    if (!bench_run(depth, (BenchSettings){.observe = as_json ? NULL : print_position}, &result, error))
        return EXIT_BAD_INPUT;
    if (!as_json) {
        printf("Kernel: %s\n%" PRId64 " nodes %" PRId64 " nps\n", kernel_name(), result.nodes,
               result.nodes_a_second);
        return EXIT_DONE;
    }

    Json json = json_begin(stdout);
    json_integer(&json, "depth", depth);
    json_integer(&json, "nodes", result.nodes);
    json_integer(&json, "nps", result.nodes_a_second);
    json_string(&json, "kernel", kernel_name());
    json_end_object(&json);
    return EXIT_DONE;
}

const Command BENCH_COMMAND = {
    .name = "bench",
    .operands = "[DEPTH]",
    .summary = "Search fixed positions, and show the node count and speed",
    .details = "It uses one thread, and the count is the same on every CPU.",
    .examples = "luft bench\nluft bench 16",
    .flags = {&FLAG_JSON},
    .run = run_bench,
};
