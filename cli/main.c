#include <string.h>

#include "cli/commands.h"
#include "movegen/position.h"
#include "sys/console.h"
#include "sys/startup.h"
#include "uci/uci.h"

static ExitCode speak_uci(char *const *opening_lines)
{
    Error error;

    if (*opening_lines == NULL && console_is_terminal(stdin))
        puts("Luft is waiting for UCI commands. To play or get a hint instead, type quit and see luft "
             "--help.");
    if (uci_run(&(UciSetup){opening_lines, stdin, stdout, clock_now}, &error) && console_check_output(&error))
        return EXIT_DONE;
    program_complain(&LUFT_PROGRAM, &error);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    startup_prepare(&argc, &argv);
    movegen_init();
    /* OpenBench passes its request for openings as arguments. */
    if (argc == 1 || strncmp(argv[1], "genfens ", strlen("genfens ")) == 0)
        return (int)speak_uci(argv + 1);
    return (int)program_run(&LUFT_PROGRAM, argc, argv);
}
