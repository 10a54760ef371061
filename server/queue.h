/* Lists whose items begin with a Link, and a list that threads share. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

#include "sys/clock.h"

typedef struct Link {
    struct Link *next;
} Link;

/* A zeroed list is empty. */
typedef struct {
    Link *first;
    Link *last;
    int count;
} List;

void list_add(List *list, Link *item);
void list_add_all(List *list, List *emptied);
void *list_take(List *list); /* the first, or NULL */

typedef struct {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    List items;
    bool is_closed;
} Queue;

void queue_init(Queue *queue);
void queue_add(Queue *queue, Link *item);
void queue_add_all(Queue *queue, List *emptied);
int queue_length(Queue *queue);

/* Waits up to `patience` for an item, and takes up to `most`. False once the queue is closed. */
bool queue_take(Queue *queue, int most, Milliseconds patience, List *taken);
void queue_close(Queue *queue);

/* With a stack that is large enough for a search. */
void thread_launch(pthread_t *thread, void *(*run)(void *context), void *context);
