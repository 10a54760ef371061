/* A module has one thread, and its libc no such header. */
#pragma once

#include <stdbool.h>

typedef int pthread_t;
typedef int pthread_mutex_t;
typedef bool pthread_once_t;

#define PTHREAD_MUTEX_INITIALIZER 0
#define PTHREAD_ONCE_INIT false
#define pthread_mutex_lock(mutex) ((void)(mutex))
#define pthread_mutex_unlock(mutex) ((void)(mutex))

static inline int pthread_once(pthread_once_t *done, void (*task)(void))
{
    if (!*done)
        task();
    *done = true;
    return 0;
}
