#include "sys/console.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sys/replacement.h"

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
    if (atomic_exchange(&interrupted, true))
        /* NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): it only unlinks and raises */
        replacements_abandon_and_die(signal_number);
    signal(signal_number, note_interrupt);
}

void console_catch_interrupt(void)
{
    interrupted = false;
    signal(SIGINT, note_interrupt);
}

bool console_interrupted(void)
{
    return interrupted || ferror(stdout);
}

bool console_check_output(Error *error)
{
    if (fflush(stdout) != 0)
        return FAIL(error, "cannot write the output: %s", strerror(errno));
    /* The system's cause of an earlier failure is no longer known. */
    return !ferror(stdout) || FAIL(error, "cannot write the output, so it is incomplete; is the disk full?");
}
