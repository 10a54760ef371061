/* Threads for slow work, at a low priority so that games between people come first. */
#pragma once

#include "server/message.h"

enum { MOST_POOL_THREADS = 64 };

typedef struct {
    Queue waiting;
    Queue *done;
    void (*work)(Request *request);
    int niceness;
    int thread_count;
    pthread_t threads[MOST_POOL_THREADS];
} Pool;

/* Each request that is added to `waiting` is worked on, and then added to `done`. */
void pool_start(Pool *pool, int threads, int niceness, void (*work)(Request *request), Queue *done);

/* Drops the work that has not begun. */
void pool_stop(Pool *pool);
