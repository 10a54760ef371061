#include "server/queue.h"

#include <time.h>

#include "server/memory.h"

void list_add(List *list, Link *item)
{
    item->next = NULL;
    list_add_all(list, &(List){item, item, 1});
}

void list_add_all(List *list, List *emptied)
{
    if (emptied->first == NULL)
        return;
    *(list->first == NULL ? &list->first : &list->last->next) = emptied->first;
    list->last = emptied->last;
    list->count += emptied->count;
    *emptied = (List){0};
}

void *list_take(List *list)
{
    Link *item = list->first;

    if (item != NULL) {
        list->first = item->next;
        list->count--;
    }
    return item;
}

void queue_init(Queue *queue)
{
    *queue = (Queue){0};
    pthread_mutex_init(&queue->mutex, NULL);
    pthread_cond_init(&queue->changed, NULL);
}

void queue_add(Queue *queue, Link *item)
{
    item->next = NULL;
    queue_add_all(queue, &(List){item, item, 1});
}

void queue_add_all(Queue *queue, List *emptied)
{
    pthread_mutex_lock(&queue->mutex);
    list_add_all(&queue->items, emptied);
    pthread_mutex_unlock(&queue->mutex);
    pthread_cond_signal(&queue->changed);
}

int queue_length(Queue *queue)
{
    pthread_mutex_lock(&queue->mutex);

    const int count = queue->items.count;
    pthread_mutex_unlock(&queue->mutex);
    return count;
}

bool queue_take(Queue *queue, int most, Milliseconds patience, List *taken)
{
    struct timespec until;

    clock_gettime(CLOCK_REALTIME, &until);

    const int64_t nanoseconds = until.tv_nsec + patience * 1000000;
    until.tv_sec += nanoseconds / 1000000000;
    until.tv_nsec = nanoseconds % 1000000000;
    pthread_mutex_lock(&queue->mutex);
    if (patience > 0 && queue->items.count == 0 && !queue->is_closed)
        pthread_cond_timedwait(&queue->changed, &queue->mutex, &until);
    while (queue->items.count > 0 && taken->count < most)
        list_add(taken, list_take(&queue->items));

    const bool is_open = !queue->is_closed;
    pthread_mutex_unlock(&queue->mutex);
    return is_open;
}

void queue_close(Queue *queue)
{
    pthread_mutex_lock(&queue->mutex);
    queue->is_closed = true;
    pthread_mutex_unlock(&queue->mutex);
    pthread_cond_broadcast(&queue->changed);
}

void thread_launch(pthread_t *thread, void *(*run)(void *context), void *context)
{
    enum { STACK_SIZE = 8 << 20 };
    pthread_attr_t attributes;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    or_abort(pthread_create(thread, &attributes, run, context) == 0 ? thread : NULL);
    pthread_attr_destroy(&attributes);
}
