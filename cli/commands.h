/* The commands of luft. Each is in the file of its name. */
#pragma once

#include "sys/args/command.h"

extern const Program LUFT_PROGRAM;

extern const Command HINT_COMMAND;
extern const Command MOVES_COMMAND;
extern const Command PERFT_COMMAND;
extern const Command BENCH_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command REVIEW_COMMAND;
extern const Command BOOK_COMMAND;
extern const Command DESCRIBE_COMMAND;
extern const Command PLAY_COMMAND;
extern const Command CAMPAIGN_COMMAND;
extern const Command PUZZLE_COMMAND;
extern const Command MINE_COMMAND;
extern const Command DUEL_COMMAND;
extern const Command TUNE_COMMAND;
