#include "server/pool.h"

#include <sys/resource.h>

#include "server/limits.h"

static void *run(void *context)
{
    Pool *pool = context;
    List taken = {0};

#ifdef __linux__
    /* Elsewhere this would slow the whole process. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + pool->niceness);
#endif
    while (queue_take(&pool->waiting, 1, MINUTE, &taken)) {
        if (taken.count > 0)
            pool->work((Request *)taken.first);
        queue_add_all(pool->done, &taken);
    }
    requests_free(&taken);
    return NULL;
}

void pool_start(Pool *pool, int threads, int niceness, void (*work)(Request *request), Queue *done)
{
    *pool = (Pool){.done = done, .work = work, .niceness = niceness, .thread_count = threads};
    queue_init(&pool->waiting);
    for (int i = 0; i < threads; i++)
        thread_launch(&pool->threads[i], run, pool);
}

void pool_stop(Pool *pool)
{
    queue_close(&pool->waiting);
    for (int i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    requests_free(&pool->waiting.items);
}
