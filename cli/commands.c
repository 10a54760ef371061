#include "cli/commands.h"

#include "sys/version.h"

/* In the order that help lists them. */
// clang-format off
static const Command *const COMMANDS[] = {
    &HINT_COMMAND,
    &MOVES_COMMAND,
    &REVIEW_COMMAND,
    &TUNE_COMMAND,
    &PLAY_COMMAND,
    &PUZZLE_COMMAND,
    &CAMPAIGN_COMMAND,
    &PERFT_COMMAND,
    &BENCH_COMMAND,
    &SOLVE_COMMAND,
    &DUEL_COMMAND,
    &BOOK_COMMAND,
    &MINE_COMMAND,
    &DESCRIBE_COMMAND,
    NULL,
};
// clang-format on

const Program LUFT_PROGRAM = {
    .name = "luft",
    .version = LUFT_VERSION,
    .introduction =
        "Luft is a chess engine. With no command it speaks UCI, for Cute Chess, Arena and other programs.",
    .closing = "A POSITION is a FEN, a file, or - for standard input; without one it is the\n"
               "start. --moves plays on from there.\n\n"
               "Examples:\n"
               "  luft hint --moves \"1. e4 e5 2. Nf3\"\n"
               "  luft perft 6\n",
    .commands = COMMANDS,
};
