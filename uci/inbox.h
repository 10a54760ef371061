/* The queue between the thread that reads commands and the one that carries them out, in order.
 *
 * `stop` and `ponderhit` are not queued. They mark the searches that were sent before them, whether
 * running or still waiting, so that none is lost for being early or remembered for being late. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "engine/search_types.h"
#include "uci/output.h"

/* Scripts pipe in a job and `isready` or `quit` together, and expect its result first. Sent later, they
 * mean "now". */
enum { SAME_SCRIPT_MILLISECONDS = 200 };

typedef enum {
    REQUEST_OTHER,
    REQUEST_SEARCH,
    REQUEST_JOB, /* may take long, and gives no move: a count, a bench */
    REQUEST_READY
} RequestKind;

typedef struct Request {
    struct Request *next;
    RequestKind kind;
    Milliseconds received;
    atomic_bool stopped;   /* a search must give its move */
    atomic_bool abandoned; /* a job's result is no longer wanted */
    atomic_bool ponder_hit;
    char line[];
} Request;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Output *output;
    Request *first; /* stays here while it is carried out */
    Request *last;
    bool searching;
    atomic_bool closed; /* no more input will come */
} Inbox;

void inbox_init(Inbox *inbox, Output *output);
void inbox_free(Inbox *inbox);

/* For the reading thread. `isready` is answered after the commands before it, but never waits for a search.
 */
bool inbox_add(Inbox *inbox, RequestKind kind, const char *line, Milliseconds now);
void inbox_stop(Inbox *inbox, Milliseconds abandon_if_before);
void inbox_ponder_hit(Inbox *inbox);
void inbox_close(Inbox *inbox);

/* For the working thread. Waits for the next request; NULL once the inbox is closed and empty. */
Request *inbox_next(Inbox *inbox);
void inbox_finish(Inbox *inbox);

typedef struct {
    bool ponders;
    bool infinite;  /* in so many words */
    bool unbounded; /* only `stop` ends it */
} SearchManner;

SearchOrder inbox_order(const Inbox *inbox, const Request *request, SearchManner manner);

/* Sleeps until the search may give its move. */
void inbox_await_release(Inbox *inbox, const Request *request, SearchManner manner);
