#include <string.h>

#include "cli/commands.h"
#include "sys/args/manual.h"

static ExitCode run_describe(const Arguments *arguments, Error *error)
{
    const char *format = arguments->operand_count == 1 ? arguments->operands[0] : "";

    if (strcmp(format, "man") == 0)
        manual_print(arguments->program, "chess engine, coach and opponent", stdout);
    else if (strcmp(format, "bash") == 0)
        completion_print(arguments->program, stdout);
    else
        return BAD_INPUT(error, "describe takes 'man' or 'bash'");
    return EXIT_DONE;
}

const Command DESCRIBE_COMMAND = {
    .name = "describe",
    .operands = "man | bash",
    .summary = "Write the manual page, or completion for bash",
    .examples = "luft describe man | man -l -\n"
                "source <(luft describe bash)",
    .run = run_describe,
};
