/* `luft perft`, for any game that is played on a Position. */
#pragma once

#include "games/analyst.h"
#include "sys/args/command.h"

extern const Flag FLAG_SUITE_DEPTH;

PerftSettings perft_settings(const Arguments *arguments);

void perft_print_divide(const PerftResult *result, Dialect dialect);
void perft_print_speed(uint64_t nodes, int64_t started);

ExitCode perft_check_suite(const Arguments *arguments, const PerftRules *rules, Error *error);
