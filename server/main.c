#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "movegen/position.h"
#include "server/command_line.h"
#include "server/memory.h"
#include "sys/version.h"

static const Command *const COMMANDS[] = {&SERVE_COMMAND,
                                          &RESET_PASSWORD_COMMAND,
                                          &RENAME_COMMAND,
                                          &BAN_COMMAND,
                                          &UNBAN_COMMAND,
                                          &BACK_UP_COMMAND,
                                          NULL};

static const Program PROGRAM = {
    .name = "luft-server",
    .version = LUFT_VERSION,
    .introduction = "Serves Luft's browser app, and referees games between people.",
    .closing = "With no command it serves: see 'luft-server help serve' for its flags.",
    .commands = COMMANDS,
};

static bool names_no_command(int argc, char **argv)
{
    return argc == 1 || (strncmp(argv[1], "--", 2) == 0 && strcmp(argv[1], "--help") != 0 &&
                         strcmp(argv[1], "--version") != 0);
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0) {
        fputs("luft-server: the system gives no random numbers\n", stderr);
        return EXIT_BAD_INPUT;
    }
    /* The database holds password hashes and sealed bids. */
    umask(S_IRWXG | S_IRWXO);
    movegen_init();
    if (!names_no_command(argc, argv))
        return (int)program_run(&PROGRAM, argc, argv);

    char **arguments = or_abort(calloc((size_t)argc + 2, sizeof *arguments));
    arguments[0] = argv[0];
    arguments[1] = (char[]){"serve"};
    memcpy(arguments + 2, argv + 1, (size_t)(argc - 1) * sizeof *arguments);

    const ExitCode code = program_run(&PROGRAM, argc + 1, arguments);
    free(arguments);
    return (int)code;
}
