#include "sys/thread.h"

void thread_run_each(ThreadMain entry, void *items, size_t item_size, int count)
{
    for (int i = 0; i < count; i++)
        entry((char *)items + item_size * (size_t)i);
}

int thread_core_count(void)
{
    return 1;
}
