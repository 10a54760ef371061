/* Threads with a known stack size. Locks and conditions are plain pthreads on every system. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

typedef void *(*ThreadMain)(void *argument);

bool thread_start(pthread_t *thread, ThreadMain entry, void *argument);
void thread_join(pthread_t thread);

/* Calls `entry` on each of `count` items that lie `item_size` bytes apart, all at once, and waits. */
void thread_run_each(ThreadMain entry, void *items, size_t item_size, int count);

int thread_core_count(void);

/* Keeps this thread, and the programs it starts, on one core and out of the way of interactive work.
 * Two programs that take turns over a pipe then never wait for another core to wake. Linux only. */
void thread_pin_as_batch(int core_index);
