#include "sys/thread_pool.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __wasi__

ThreadPool *thread_pool_create(int size)
{
    (void)size;
    return NULL;
}

void thread_pool_destroy(ThreadPool *pool)
{
    (void)pool;
}

void thread_pool_run(ThreadPool *pool, PoolTask task, void *context)
{
    (void)pool;
    task(context, 0);
}

#else

#include "sys/thread.h"

typedef struct {
    ThreadPool *pool;
    pthread_t thread;
} Helper;

struct ThreadPool {
    pthread_mutex_t lock;
    pthread_cond_t task_given;
    pthread_cond_t task_done;
    PoolTask task; /* NULL tells the helpers to end */
    void *context;
    uint64_t round;
    int busy;
    int helper_count;
    Helper helpers[];
};

static void *serve(void *argument)
{
    const Helper *helper = argument;
    ThreadPool *pool = helper->pool;

    pthread_mutex_lock(&pool->lock);
    for (uint64_t served = 0;; served++) {
        while (pool->round == served)
            pthread_cond_wait(&pool->task_given, &pool->lock);
        if (pool->task == NULL)
            break;
        pthread_mutex_unlock(&pool->lock);
        pool->task(pool->context, 1 + (int)(helper - pool->helpers));
        pthread_mutex_lock(&pool->lock);
        if (--pool->busy == 0)
            pthread_cond_signal(&pool->task_done);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void give_task(ThreadPool *pool, PoolTask task, void *context)
{
    pthread_mutex_lock(&pool->lock);
    pool->task = task;
    pool->context = context;
    pool->busy = pool->helper_count;
    pool->round++;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->task_given);
}

ThreadPool *thread_pool_create(int size)
{
    ThreadPool *pool = calloc(1, sizeof *pool + (size_t)(size - 1) * sizeof(Helper));

    if (pool == NULL)
        return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->task_given, NULL);
    pthread_cond_init(&pool->task_done, NULL);
    for (Helper *helper = pool->helpers; pool->helper_count < size - 1; helper++, pool->helper_count++) {
        helper->pool = pool;
        if (!thread_start(&helper->thread, serve, helper)) {
            thread_pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool)
{
    if (pool == NULL)
        return;
    give_task(pool, NULL, NULL);
    for (int i = 0; i < pool->helper_count; i++)
        thread_join(pool->helpers[i].thread);
    pthread_cond_destroy(&pool->task_done);
    pthread_cond_destroy(&pool->task_given);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

void thread_pool_run(ThreadPool *pool, PoolTask task, void *context)
{
    if (pool != NULL)
        give_task(pool, task, context);
    task(context, 0);
    if (pool == NULL)
        return;
    pthread_mutex_lock(&pool->lock);
    while (pool->busy > 0)
        pthread_cond_wait(&pool->task_done, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

#endif
