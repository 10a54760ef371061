/* A clock that never goes back. Only differences between its readings mean anything. */
#pragma once

#include <stdint.h>

typedef int64_t Milliseconds;

/* A source of time that a test can replace. */
typedef Milliseconds (*Clock)(void);

int64_t clock_microseconds(void);
Milliseconds clock_now(void);
void clock_sleep(Milliseconds duration);
