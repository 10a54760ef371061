#include "bench/bench.h"
#include "eval/kernel.h"
#include "web/wasm/call.h"

static void report_position(const char *fen, int64_t nodes)
{
    Json progress = call_progress_begin();

    json_string(&progress, "fen", fen);
    json_integer(&progress, "nodes", nodes);
    call_progress_send(&progress);
}

EXPORTED_CALL(bench)
{
    const int depth = (int)request_integer(request, "depth", BENCH_DEPTH);
    BenchResult result;

    if (!bench_run(depth, (BenchSettings){.observe = report_position}, &result, error))
        return false;
    json_integer(reply, "nodes", result.nodes);
    json_integer(reply, "nps", result.nodes_a_second);
    json_string(reply, "kernel", kernel_name());
    return true;
}
