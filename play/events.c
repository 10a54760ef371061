#include "play/events.h"

#include <stdlib.h>

void events_add(Events *events, const Event *event)
{
    if (events->count == events->capacity) {
        const int capacity = events->capacity * 2 + 2;
        Event *grown = realloc(events->items, (size_t)capacity * sizeof *grown);

        if (grown == NULL) {
            events->failed = true;
            return;
        }
        events->items = grown;
        events->capacity = capacity;
    }
    events->items[events->count++] = *event;
}

void events_clear(Events *events)
{
    events->count = 0;
    events->failed = false;
}

void events_free(Events *events)
{
    free(events->items);
    *events = (Events){0};
}
