/* The network's thread: its connections, and what its files share. */
#pragma once

#include <libwebsockets.h>
#include <uv.h>

#include "server/net/network.h"

typedef struct {
    PeerId id;
    struct lws *wsi;
    List replies;
    size_t backlog;   /* their bytes */
    Request *request; /* while it is being read */

    /* For HTTP. */
    bool is_secure;
    bool is_head;
    bool must_close; /* the rest of its request cannot be told from the next one */
    size_t sent;     /* of the first reply's body */
    bool has_sent_headers;

    /* For a WebSocket. */
    bool is_socket;
    bool is_closing;
    char address[ADDRESS_SIZE];
    Allowance allowance;
    Milliseconds lag;
    Milliseconds heard_at;
    Milliseconds pinged_at;
    uint64_t ping; /* 0 while none is unanswered */
} Peer;

typedef struct {
    NetworkSettings settings;
    Referee *referee;
    struct lws_context *context;
    uv_loop_t loop;
    uv_async_t replies_ready;
    uv_check_t after_input;
    uv_signal_t signals[2];
    uv_timer_t patrol;
    int patrolled; /* where the next round begins */
    uv_timer_t farewell;
    bool is_stopping;
    List arrived; /* in this turn of the loop */
    uint32_t generation;
    int next_slot;
    int peer_count;
    Peer *peers[MOST_PEERS];
    Allowance allowances[ADDRESS_SLOTS];
    int sockets_by_address[ADDRESS_SLOTS];
} Network;

Network *network_of(struct lws *wsi);

/* NULL when every slot is taken. */
Peer *peer_create(Network *network, struct lws *wsi);
void peer_destroy(Network *network, Peer *peer);

void peer_send(Peer *peer, Reply *reply);
void peer_submit(Network *network, Peer *peer, Request *request);
bool network_is_busy(Network *network);

/* Pings a quiet socket, and closes a dead one. */
void socket_check_silence(const Peer *peer, Milliseconds now);

/* The callbacks of libwebsockets for each kind of connection. `peer` is the connection's own pointer. */
int http_handle(struct lws *wsi, enum lws_callback_reasons reason, Peer **peer, void *in, size_t length);
int socket_handle(struct lws *wsi, enum lws_callback_reasons reason, Peer **peer, const void *in,
                  size_t length);
