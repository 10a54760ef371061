/* The one thread that decides everything. It takes the waiting requests as a batch, handles them in one
 * transaction, and releases their replies only when that is on disk. Games in memory are a cache of the
 * database: after a failure they are read again. */
#pragma once

#include <stdatomic.h>

#include "play/events.h"
#include "server/limits.h"
#include "server/pool.h"
#include "server/rate_limit.h"
#include "server/store/db.h"

enum { GAME_BUCKETS = 1 << 14, CLIENT_BUCKETS = 1 << 13 };

typedef struct Game Game;
typedef struct Client Client;

typedef struct {
    bool limits_rates;
    bool has_test_clock;
    int bot_threads;
} RefereeSettings;

typedef struct {
    int64_t requests;
    int64_t refusals;
    int64_t actions;
    int64_t finished_games;
    int64_t commits;
    int64_t commit_microseconds;
    int64_t failures;
    int sockets;
    int open_games;
} Metrics;

typedef struct {
    RefereeSettings settings;
    Db *db;
    Queue inbox;
    Queue outbox;
    void (*wake_network)(void *context); /* called on the referee's thread */
    void *network;
    pthread_t thread;
    pthread_t listener;
    atomic_bool is_stopping;
    Pool passwords;
    Pool bots;

    Milliseconds date; /* since 1970 */
    Milliseconds now;  /* by the clock of play, which stands while no server can commit */
    Milliseconds unsaved_time;
    Milliseconds next_due; /* no game needs attention before this */
    Milliseconds next_upkeep;
    bool has_begun;
    bool is_failing;
    bool needs_reload;
    int64_t batch;
    int64_t last_notice;
    bool has_posted;

    List replies; /* held until the commit */
    Events events;
    TextBuffer scratch;
    Game *games[GAME_BUCKETS];
    Client *clients[MOST_PEERS];
    Client *clients_by_player[CLIENT_BUCKETS];
    Allowance allowances[RATE_COUNT][ADDRESS_SLOTS];
    Metrics metrics;
} Referee;

/* Takes over the database, after a failure too, and reads the games that are open. */
Referee *referee_create(Db *db, RefereeSettings settings, Error *error);
void referee_destroy(Referee *referee);

/* Handles and frees the requests. Their replies are added to the outbox. */
void referee_run_batch(Referee *referee, List *requests);

/* Runs batches from the inbox on a thread of its own. */
void referee_start(Referee *referee, void (*wake_network)(void *context), void *network);
void referee_stop(Referee *referee);

/* For the test clock. */
void referee_advance(Referee *referee, Milliseconds duration);
