/* Threads that sleep between tasks. Waking one is much quicker than making one, and each keeps its index, so
 * that it stays near the memory that it touched first. */
#pragma once

typedef struct ThreadPool ThreadPool;
typedef void (*PoolTask)(void *context, int index);

/* `size` counts the calling thread, so it is at least 2. NULL if the threads cannot be made. */
ThreadPool *thread_pool_create(int size);
void thread_pool_destroy(ThreadPool *pool);

/* Runs the task for every index at once, 0 on the calling thread, and waits. NULL is a pool of that one. */
void thread_pool_run(ThreadPool *pool, PoolTask task, void *context);
