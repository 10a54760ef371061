#include "uci/inbox.h"

#include <stdlib.h>
#include <string.h>

void inbox_init(Inbox *inbox, Output *output)
{
    *inbox = (Inbox){.output = output};
    pthread_mutex_init(&inbox->lock, NULL);
    pthread_cond_init(&inbox->changed, NULL);
}

void inbox_free(Inbox *inbox)
{
    pthread_cond_destroy(&inbox->changed);
    pthread_mutex_destroy(&inbox->lock);
}

static void announce_and_unlock(Inbox *inbox)
{
    pthread_cond_signal(&inbox->changed);
    pthread_mutex_unlock(&inbox->lock);
}

/* The caller holds the lock. */
static void answer_waiting_readies(Inbox *inbox)
{
    Request *kept = inbox->first;

    while (kept->next != NULL) {
        Request *request = kept->next;

        if (request->kind == REQUEST_READY) {
            kept->next = request->next;
            free(request);
            output_line(inbox->output, "readyok");
        } else {
            kept = request;
        }
    }
    inbox->last = kept;
}

/* The caller holds the lock. Behind work that has been stopped, there is no reason to jump the queue. */
static bool ready_jumps_the_queue(const Inbox *inbox, Milliseconds now)
{
    if (inbox->first == NULL || inbox->first->stopped)
        return false;
    return inbox->searching ||
           (inbox->first->kind == REQUEST_JOB && inbox->last->received < now - SAME_SCRIPT_MILLISECONDS);
}

bool inbox_add(Inbox *inbox, RequestKind kind, const char *line, Milliseconds now)
{
    const size_t size = strlen(line) + 1;
    Request *request = calloc(1, sizeof *request + size);

    if (request == NULL)
        return false;
    request->kind = kind;
    request->received = now;
    memcpy(request->line, line, size);

    pthread_mutex_lock(&inbox->lock);

    const bool answers_now = kind == REQUEST_READY && ready_jumps_the_queue(inbox, now);
    *(inbox->first == NULL ? &inbox->first : &inbox->last->next) = request;
    inbox->last = request;
    if (answers_now)
        answer_waiting_readies(inbox);
    announce_and_unlock(inbox);
    return true;
}

void inbox_stop(Inbox *inbox, Milliseconds abandon_if_before)
{
    pthread_mutex_lock(&inbox->lock);
    for (Request *request = inbox->first; request != NULL; request = request->next) {
        request->stopped = true;
        if (request->received < abandon_if_before)
            request->abandoned = true;
    }
    announce_and_unlock(inbox);
}

void inbox_ponder_hit(Inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);
    for (Request *request = inbox->first; request != NULL; request = request->next)
        request->ponder_hit = true;
    announce_and_unlock(inbox);
}

void inbox_close(Inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);
    inbox->closed = true;
    announce_and_unlock(inbox);
}

Request *inbox_next(Inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);
    while (inbox->first == NULL && !inbox->closed)
        pthread_cond_wait(&inbox->changed, &inbox->lock);

    Request *request = inbox->first;
    inbox->searching = request != NULL && request->kind == REQUEST_SEARCH;
    if (inbox->searching && !request->stopped)
        answer_waiting_readies(inbox);
    pthread_mutex_unlock(&inbox->lock);
    return request;
}

void inbox_finish(Inbox *inbox)
{
    pthread_mutex_lock(&inbox->lock);

    Request *request = inbox->first;
    inbox->first = request->next;
    inbox->searching = false;
    pthread_mutex_unlock(&inbox->lock);
    free(request);
}

SearchOrder inbox_order(const Inbox *inbox, const Request *request, SearchManner manner)
{
    const bool closed = inbox->closed; /* first: no mark can be set after it */
    const bool pondering = manner.ponders && !request->ponder_hit;

    if (request->stopped || (closed && (pondering || manner.unbounded)))
        return ORDER_STOP;
    return pondering ? ORDER_PONDER : ORDER_SEARCH;
}

void inbox_await_release(Inbox *inbox, const Request *request, SearchManner manner)
{
    pthread_mutex_lock(&inbox->lock);
    for (SearchOrder order; (order = inbox_order(inbox, request, manner)) == ORDER_PONDER ||
                            (order == ORDER_SEARCH && manner.unbounded);)
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    inbox->searching = false; /* before `bestmove`, so that the next `isready` waits its turn */
    pthread_mutex_unlock(&inbox->lock);
}
