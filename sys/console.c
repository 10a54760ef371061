#include "sys/console.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A signal handler has nowhere else to leave its news. */
static atomic_bool interrupted;

bool console_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

bool console_allows_decoration(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");

    return console_is_terminal(stream) && (no_color == NULL || no_color[0] == '\0') &&
           (terminal == NULL || strcmp(terminal, "dumb") != 0);
}

static void note_interrupt(int signal_number)
{
    interrupted = true;
    signal(signal_number, SIG_DFL);
}

void console_catch_interrupt(void)
{
    interrupted = false;
    signal(SIGINT, note_interrupt);
}

bool console_interrupted(void)
{
    return interrupted;
}
