#include "sys/args/progress.h"

#include <stdio.h>

#include "sys/console.h"

enum { BAR_WIDTH = 30, REDRAW_INTERVAL = 100 };

/* A line that wrapped in a narrow window could not be drawn over. */
#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"
#define WIPE_LINE "\r\033[K"

Progress progress_begin(const char *label)
{
    return (Progress){.label = label, .visible = console_allows_decoration(stderr), .started = clock_now()};
}

void progress_update(Progress *progress, double fraction)
{
    if (!progress->visible || fraction <= 0 || fraction > 1 ||
        clock_now() - progress->last_drawn < REDRAW_INTERVAL)
        return;
    progress->last_drawn = clock_now();

    const double elapsed = (double)(progress->last_drawn - progress->started) / 1000;
    const long seconds_left = (long)(elapsed / fraction - elapsed + 0.5);
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < fraction * BAR_WIDTH ? '#' : '.';
    fprintf(stderr, WRAP_OFF "\r%s [%s] %3.0f%%  %ld:%02ld left  " WRAP_ON, progress->label, bar,
            fraction * 100, seconds_left / 60, seconds_left % 60);
}

void progress_clear(Progress *progress)
{
    if (progress->last_drawn != 0)
        fputs(WIPE_LINE, stderr);
    progress->last_drawn = 0;
}
