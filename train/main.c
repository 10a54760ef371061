#include "movegen/position.h"
#include "sys/version.h"
#include "train/commands.h"

static const Command *const COMMANDS[] = {&GENERATE_COMMAND, &TRAIN_COMMAND, &FIT_COMMAND, &HUMAN_COMMAND,
                                          NULL};

static const Program TRAIN_PROGRAM = {
    .name = "luft-train",
    .version = LUFT_VERSION,
    .introduction =
        "luft-train makes Luft's network: it plays games, then learns from their scores and results.",
    .closing = "docs/network.md describes the whole method.\n",
    .commands = COMMANDS,
};

int main(int argc, char **argv)
{
    movegen_init();
    return (int)program_run(&TRAIN_PROGRAM, argc, argv);
}
