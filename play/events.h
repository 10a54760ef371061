/* What happened in a room. */
#pragma once

#include "play/match.h"

typedef enum {
    EVENT_ACTED,
    EVENT_UNDONE,
    EVENT_UNDO_ASKED,
    EVENT_DRAW_OFFERED,
    EVENT_DECLINED,
    EVENT_TIME_RAN_OUT,
    EVENT_ENDED,

    /* Answers, which are for their own seat alone and have no number. */
    EVENT_PREVIEWED,
    EVENT_HINTED
} EventKind;

typedef struct {
    EventKind kind;
    int64_t number;              /* from 1 and without gaps, so that a client can tell that it missed one */
    Seat seat;                   /* who did it; at the end, the winner */
    bool is_secret;              /* only `seat` may know the action */
    bool is_notable;             /* the words say more than who played what */
    int length;                  /* of the log afterwards */
    Verdict verdict;             /* its text is the event in words */
    char warning[SENTENCE_SIZE]; /* with a preview in kids mode: what the action gives away */
} Event;

/* A zeroed list is empty. */
typedef struct {
    Event *items;
    int count;
    int capacity;
    bool failed; /* memory ran out, and an event is missing */
} Events;

void events_add(Events *events, const Event *event);
void events_clear(Events *events);
void events_free(Events *events);

static inline bool event_is_answer(const Event *event)
{
    return event->kind >= EVENT_PREVIEWED;
}

static inline bool event_is_for(const Event *event, Seat viewer)
{
    return !event_is_answer(event) || event->seat == viewer;
}
