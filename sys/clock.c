#include "sys/clock.h"

#include <time.h>

int64_t clock_microseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

Milliseconds clock_now(void)
{
    return clock_microseconds() / 1000;
}

void clock_sleep(Milliseconds duration)
{
    const struct timespec time = {.tv_sec = duration / 1000, .tv_nsec = (long)(duration % 1000) * 1000000};

    nanosleep(&time, NULL);
}
