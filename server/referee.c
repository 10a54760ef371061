#include "server/referee.h"

#include "server/clients.h"
#include "server/games/bots.h"
#include "server/games/cache.h"
#include "server/games/deadlines.h"
#include "server/memory.h"
#include "server/notices.h"
#include "server/people/passwords.h"
#include "server/routes.h"
#include "server/upkeep.h"
#include "sys/numbers.h"

enum {
    LARGEST_BATCH = 500,
    HEARTBEAT = SECOND / 2,
    LONGEST_SILENCE = 3 * SECOND, /* after more, no server was running */
    PASSWORD_THREADS = 2,
    PASSWORD_NICENESS = 5,
    BOT_NICENESS = 15
};

/* Returns the number of the latest notice. */
static int64_t read_service(Referee *referee)
{
    Rows row = db_query(referee->db, "SELECT date, now, last_notice FROM service", NULL);

    if (row.count == 0)
        return referee->last_notice;

    const Milliseconds saved_date = rows_integer(&row);
    referee->date = referee->settings.has_test_clock && saved_date != 0 ? saved_date : db_date(referee->db);

    const Milliseconds passed = referee->date - saved_date;
    const bool counts = referee->has_begun && !referee->is_failing && passed > 0 && passed <= LONGEST_SILENCE;
    referee->now = rows_integer(&row) + (counts ? passed : 0);
    referee->unsaved_time = llabs(passed);
    return rows_integer(&row);
}

static bool time_matters(Referee *referee)
{
    return referee->metrics.open_games > 0 ||
           DB_NUMBER(referee->db, "SELECT COUNT(*) FROM seeks WHERE game IS NULL AND asked >= $1",
                     db_integer(referee->now - SEEK_LIFE)) > 0;
}

/* While storage fails, reading still works, and only a batch with no requests tests whether writing does. */
static void save_service(Referee *referee, bool has_requests)
{
    const bool is_due =
        referee->is_failing ? !has_requests : referee->unsaved_time >= HEARTBEAT && time_matters(referee);

    /* SQLite would not write a row that stays the same. */
    if (is_due && referee->is_failing)
        db_query(referee->db, "UPDATE service SET date = 0", NULL);
    if (is_due || !referee->has_begun || db_has_written(referee->db))
        DB_QUERY(referee->db, "UPDATE service SET date = $1, now = $2, last_notice = $3",
                 db_integer(referee->date), db_integer(referee->now), db_integer(referee->last_notice));
    if (referee->has_posted)
        db_wake_others(referee->db);
}

void referee_advance(Referee *referee, Milliseconds duration)
{
    referee->now += duration;
    referee->date += duration;
    DB_QUERY(referee->db, "UPDATE service SET now = $1", db_integer(referee->now));
    notices_post(referee, (Notice){.kind = NOTICE_TIME});
    deadlines_run(referee);
    upkeep_run(referee);
}

static void begin(Referee *referee)
{
    referee->batch++;
    referee->has_posted = false;
    db_begin(referee->db);

    const int64_t last_heard = referee->last_notice;
    referee->last_notice = read_service(referee);
    if (db_has_failed(referee->db))
        return;
    if (referee->needs_reload)
        cache_reload(referee);
    /* The first batch has just read everything. */
    if (referee->batch > 1)
        notices_read(referee, last_heard);
    if (referee->is_failing)
        return;
    if (referee->now >= referee->next_due)
        deadlines_run(referee);
    if (referee->date >= referee->next_upkeep)
        upkeep_run(referee);
}

/* True if the request has work for the pool of passwords, and is to be handled again after that. */
static bool handle(Referee *referee, Request *request)
{
    const bool had_work = request->work != NULL;

    switch (request->kind) {
    case REQUEST_HTTP:
        routes_answer(referee, request);
        break;
    case REQUEST_SOCKET_OPENED:
        clients_open(referee, request);
        break;
    case REQUEST_SOCKET_MESSAGE:
        clients_answer(referee, request);
        break;
    case REQUEST_SOCKET_CLOSED:
        clients_close(referee, request->peer);
        break;
    case REQUEST_BOT_TURN:
        bots_take_answer(referee, request);
        break;
    case REQUEST_WAKE:
        break;
    }
    db_forget_rows(referee->db);
    return !had_work && request->work != NULL;
}

static void refuse_batch(Referee *referee, const List *requests)
{
    static const char CODE[] = "storage-failed";
    static const char TEXT[] = "The server cannot save anything just now. Nothing is lost: try again.";

    replies_free(&referee->replies);
    for (const Link *link = requests->first; link != NULL; link = link->next) {
        const Request *request = (const Request *)link;

        if (request->kind == REQUEST_HTTP)
            list_add(&referee->replies, &reply_refusal(request->peer, CODE, TEXT)->link);
        else if (request->kind == REQUEST_SOCKET_MESSAGE)
            clients_refuse(referee, request, CODE, TEXT);
        else if (request->kind == REQUEST_SOCKET_OPENED)
            list_add(&referee->replies,
                     &reply_create(REPLY_CLOSE, request->peer, CLOSE_TRY_LATER, NULL)->link);
    }
}

static bool commit(Referee *referee, Error *error)
{
    const bool has_written = db_has_written(referee->db);
    const int64_t start = clock_microseconds();

    if (!db_commit(referee->db, error))
        return false;
    if (has_written) {
        referee->metrics.commits++;
        referee->metrics.commit_microseconds += clock_microseconds() - start;
        if (referee->is_failing)
            fputs("luft-server: storage works again\n", stderr);
        referee->is_failing = false;
    }
    return true;
}

void referee_run_batch(Referee *referee, List *requests)
{
    const int64_t last_notice = referee->last_notice;
    List handled = {0};
    List deferred = {0};
    Error error;

    begin(referee);
    for (Request *request; (request = list_take(requests)) != NULL;)
        list_add(handle(referee, request) ? &deferred : &handled, &request->link);
    save_service(referee, handled.count + deferred.count > 0);
    if (!commit(referee, &error)) {
        if (!referee->is_failing)
            fprintf(stderr, "luft-server: storage failed: %s\n", error.cause);
        referee->is_failing = true;
        referee->metrics.failures++;
        referee->last_notice = last_notice;
        cache_doubt_batch(referee);
        refuse_batch(referee, &handled);
    }
    queue_add_all(&referee->outbox, &referee->replies);
    if (referee->wake_network != NULL)
        referee->wake_network(referee->network);
    if (deferred.count > 0)
        queue_add_all(&referee->passwords.waiting, &deferred);
    requests_free(&handled);
}

Referee *referee_create(Db *db, RefereeSettings settings, Error *error)
{
    Referee *referee = NEW(Referee);

    keyed_hash_init();
    referee->db = db;
    referee->settings = settings;
    referee->needs_reload = true;
    queue_init(&referee->inbox);
    queue_init(&referee->outbox);
    pool_start(&referee->passwords, PASSWORD_THREADS, PASSWORD_NICENESS, passwords_work, &referee->inbox);
    pool_start(&referee->bots, settings.bot_threads, BOT_NICENESS, bots_work, &referee->inbox);
    begin(referee);
    save_service(referee, false);
    if (!commit(referee, error)) {
        referee_destroy(referee);
        return NULL;
    }
    /* Reading many games takes time, which is nobody's. */
    referee_run_batch(referee, &(List){0});
    referee->has_begun = true;
    return referee;
}

void referee_destroy(Referee *referee)
{
    queue_close(&referee->bots.waiting);
    bots_hurry();
    pool_stop(&referee->bots);
    pool_stop(&referee->passwords);
    clients_free(referee);
    cache_free(referee);
    requests_free(&referee->inbox.items);
    replies_free(&referee->outbox.items);
    replies_free(&referee->replies);
    events_free(&referee->events);
    text_buffer_free(&referee->scratch);
    db_close(referee->db);
    free(referee);
}

static void *run(void *context)
{
    Referee *referee = context;
    Milliseconds next_probe = 0;

    for (bool is_open = true; is_open;) {
        const bool waits_for_due = !referee->settings.has_test_clock && !referee->is_failing;
        const Milliseconds patience =
            waits_for_due ? clamp_int64(referee->next_due - referee->now, 1, HEARTBEAT) : HEARTBEAT;
        List requests = {0};

        /* One at a time while storage fails, so that a write does not take the reads down with it. */
        is_open = queue_take(&referee->inbox, referee->is_failing ? 1 : LARGEST_BATCH, patience, &requests);
        referee_run_batch(referee, &requests);
        if (referee->is_failing && clock_now() >= next_probe) {
            referee_run_batch(referee, &requests);
            next_probe = clock_now() + HEARTBEAT;
        }
    }
    return NULL;
}

static void *listen_to_others(void *context)
{
    Referee *referee = context;

    while (!referee->is_stopping) {
        if (db_await_others(referee->db, HEARTBEAT / 4))
            queue_add(&referee->inbox, &request_create(REQUEST_WAKE)->link);
    }
    return NULL;
}

void referee_start(Referee *referee, void (*wake_network)(void *context), void *network)
{
    referee->wake_network = wake_network;
    referee->network = network;
    thread_launch(&referee->thread, run, referee);
    if (db_is_shared(referee->db))
        thread_launch(&referee->listener, listen_to_others, referee);
}

void referee_stop(Referee *referee)
{
    referee->is_stopping = true;
    queue_close(&referee->inbox);
    pthread_join(referee->thread, NULL);
    if (db_is_shared(referee->db))
        pthread_join(referee->listener, NULL);
}
