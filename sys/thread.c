#include "sys/thread.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sched.h>
#include <unistd.h>
#endif

/* macOS gives a thread 512 KiB and musl 128 KiB: too little for the deepest search. */
enum { STACK_BYTES = 4 << 20 };

bool thread_start(pthread_t *thread, ThreadMain entry, void *argument)
{
    pthread_attr_t attributes;

    if (pthread_attr_init(&attributes) != 0)
        return false;
    const bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                         pthread_create(thread, &attributes, entry, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void thread_join(pthread_t thread)
{
    pthread_join(thread, NULL);
}

void thread_run_each(ThreadMain entry, void *items, size_t item_size, int count)
{
    pthread_t thread;

    if (count <= 0)
        return;
    void *last = (char *)items + item_size * (size_t)(count - 1);
    const bool threaded = count > 1 && thread_start(&thread, entry, last);

    thread_run_each(entry, items, item_size, count - 1);
    if (threaded)
        thread_join(thread);
    else
        entry(last);
}

int thread_core_count(void)
{
#ifdef _WIN32
    SYSTEM_INFO info;

    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
#else
    const long count = sysconf(_SC_NPROCESSORS_ONLN);

    return count > 0 ? (int)count : 1;
#endif
}

void thread_pin_as_batch(int core_index)
{
#ifdef __linux__
    cpu_set_t allowed;
    cpu_set_t chosen;

    sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    int to_skip = core_index % CPU_COUNT(&allowed);
    CPU_ZERO(&chosen);
    for (int core = 0; core < CPU_SETSIZE; core++) {
        if (CPU_ISSET(core, &allowed) && to_skip-- == 0)
            CPU_SET(core, &chosen);
    }
    sched_setaffinity(0, sizeof chosen, &chosen);
#else
    (void)core_index;
#endif
}
