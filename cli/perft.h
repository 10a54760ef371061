/* `luft perft`, for any game that is played on a Position. */
#pragma once

#include "notation/fen.h"
#include "perft/perft.h"
#include "sys/args/command.h"

typedef struct {
    bool (*count)(const Position *position, int depth, PerftSettings settings, PerftResult *result,
                  Error *error);
    bool (*finish)(Position *position, Error *error); /* for a suite's records; NULL for position_finish */
    const char *built_in_suite;                       /* may be NULL */
} PerftRules;

extern const Flag FLAG_SUITE;
extern const Flag FLAG_SUITE_DEPTH;

/* Reads the first operand. The position is in the operands after it. */
bool perft_read_depth(const Arguments *arguments, int *depth, Error *error);

PerftSettings perft_settings(const Arguments *arguments);

/* Prints a finished count as --divide and --json ask. `started` is from clock_microseconds. */
void perft_print(const Arguments *arguments, const PerftResult *result, Dialect dialect, int64_t started);

void perft_print_divide(const PerftResult *result, Dialect dialect);
void perft_print_speed(uint64_t nodes, int64_t started);

ExitCode perft_check_suite(const Arguments *arguments, const PerftRules *rules, Error *error);
