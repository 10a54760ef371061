#include "shell/progress.h"

#include <stdio.h>

#include "sys/console.h"

enum { BAR_WIDTH = 30, LINE_WIDTH = 79, REDRAW_INTERVAL = 100 };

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
    fprintf(stderr, "\r%s [%s] %3.0f%%  %ld:%02ld left  ", progress->label, bar, fraction * 100,
            seconds_left / 60, seconds_left % 60);
}

void progress_clear(Progress *progress)
{
    if (progress->last_drawn != 0)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    progress->last_drawn = 0;
}
