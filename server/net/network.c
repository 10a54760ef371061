#include "server/net/network.h"

#include <arpa/inet.h>
#include <string.h>
#include <sys/resource.h>

#include "server/memory.h"
#include "server/net/peer.h"
#include "sys/numbers.h"

enum {
    HEADER_SECONDS = 10,
    KEEP_ALIVE_SECONDS = 75,
    FAREWELL = 200,
    PATROL_INTERVAL = 100,
    PATROL_STRIDE = 50,
    LARGEST_PORT = 65535,
    READ_SIZE = 1 << 16
};

_Static_assert(REPLY_HEADROOM >= LWS_PRE, "libwebsockets writes a frame's header before its text");

Network *network_of(struct lws *wsi)
{
    return lws_context_user(lws_get_context(wsi));
}

Peer *peer_create(Network *network, struct lws *wsi)
{
    if (network->peer_count == MOST_PEERS)
        return NULL;
    while (network->peers[network->next_slot] != NULL)
        network->next_slot = (network->next_slot + 1) % MOST_PEERS;

    Peer *peer = network->peers[network->next_slot] = NEW(Peer);
    peer->id = (PeerId){network->next_slot, ++network->generation};
    peer->wsi = wsi;
    network->peer_count++;
    return peer;
}

void peer_destroy(Network *network, Peer *peer)
{
    if (peer == NULL)
        return;
    network->peers[peer->id.slot] = NULL;
    network->peer_count--;
    replies_free(&peer->replies);
    request_free(peer->request);
    free(peer);
}

void peer_send(Peer *peer, Reply *reply)
{
    if (peer->is_closing) {
        free(reply);
        return;
    }
    peer->is_closing = reply->kind == REPLY_CLOSE;
    peer->backlog += reply->length;
    list_add(&peer->replies, &reply->link);
    if (peer->is_socket && peer->backlog > LARGEST_BACKLOG) {
        peer->is_closing = true;
        lws_set_timeout(peer->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    }
    lws_callback_on_writable(peer->wsi);
}

void peer_submit(Network *network, Peer *peer, Request *request)
{
    request->peer = peer->id;
    list_add(&network->arrived, &request->link);
}

bool network_is_busy(Network *network)
{
    return queue_length(&network->referee->inbox) >= MOST_WAITING_REQUESTS;
}

/* Together, so that one commit serves them all. */
static void hand_over_requests(uv_check_t *handle)
{
    Network *network = handle->data;

    if (network->arrived.count > 0)
        queue_add_all(&network->referee->inbox, &network->arrived);
}

static void deliver_replies(uv_async_t *handle)
{
    Network *network = handle->data;
    List replies = {0};

    queue_take(&network->referee->outbox, INT32_MAX, 0, &replies);
    for (Reply *reply; (reply = list_take(&replies)) != NULL;) {
        Peer *peer = network->peers[reply->peer.slot];

        if (peer != NULL && peer->id.generation == reply->peer.generation)
            peer_send(peer, reply);
        else
            free(reply);
    }
}

/* The library's own timers are in one sorted list, which is too slow with thousands of sockets. */
static void patrol(uv_timer_t *handle)
{
    Network *network = handle->data;
    const Milliseconds now = clock_now();

    /* A stride spreads out the sockets that were opened together. */
    for (int slot = network->patrolled; slot < MOST_PEERS; slot += PATROL_STRIDE) {
        if (network->peers[slot] != NULL && network->peers[slot]->is_socket)
            socket_check_silence(network->peers[slot], now);
    }
    network->patrolled = (network->patrolled + 1) % PATROL_STRIDE;
}

static void wake(void *network)
{
    uv_async_send(&((Network *)network)->replies_ready);
}

static void close_everything(uv_timer_t *handle)
{
    Network *network = handle->data;

    lws_context_destroy(network->context);
    uv_close((uv_handle_t *)&network->replies_ready, NULL);
    uv_close((uv_handle_t *)&network->after_input, NULL);
    uv_close((uv_handle_t *)&network->farewell, NULL);
    uv_close((uv_handle_t *)&network->patrol, NULL);
    for (int i = 0; i < COUNT_OF(network->signals); i++)
        uv_close((uv_handle_t *)&network->signals[i], NULL);
}

static void stop(uv_signal_t *handle, int signal)
{
    Network *network = handle->data;

    (void)signal;
    if (network->is_stopping)
        return;
    network->is_stopping = true;
    referee_stop(network->referee);
    deliver_replies(&network->replies_ready);
    for (int slot = 0; slot < MOST_PEERS; slot++) {
        Peer *peer = network->peers[slot];

        if (peer != NULL && peer->is_socket)
            peer_send(peer, reply_create(REPLY_CLOSE, peer->id, CLOSE_STOPPING, NULL));
    }
    uv_update_time(&network->loop);
    uv_timer_start(&network->farewell, close_everything, network->peer_count > 0 ? FAREWELL : 0, 0);
}

static int handle(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in, size_t length)
{
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED:
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_RECEIVE_PONG:
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLOSED:
        return socket_handle(wsi, reason, user, in, length);
    default:
        return http_handle(wsi, reason, user, in, length);
    }
}

static bool read_address(const char *text, char host[ADDRESS_SIZE], struct lws_context_creation_info *info,
                         Error *error)
{
    const char *colon = strrchr(text, ':');
    const bool is_wide = text[0] == '[';
    struct in6_addr unused;
    int64_t port;

    if (colon == NULL || !parse_integer(colon + 1, &port) || port < 0 || port > LARGEST_PORT)
        return FAIL(error, "--listen takes an address and a port, such as 127.0.0.1:8080; not '%.60s'", text);
    snprintf(host, ADDRESS_SIZE, "%.*s", max_int(0, (int)(colon - text) - 2 * is_wide), text + is_wide);
    if (strcmp(host, "localhost") == 0)
        snprintf(host, ADDRESS_SIZE, "127.0.0.1");
    if (inet_pton(is_wide ? AF_INET6 : AF_INET, host, &unused) != 1)
        return FAIL(error, "'%s' is not an address such as 127.0.0.1, 0.0.0.0 or [::1]", host);
    info->port = (int)port;
    info->iface = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0 ? NULL : host;
    info->options |= is_wide ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6;
    return true;
}

static void allow_many_files(void)
{
    struct rlimit files;

    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max < MOST_PEERS ? files.rlim_max : MOST_PEERS;
    setrlimit(RLIMIT_NOFILE, &files);
}

static void open_handles(Network *network)
{
    static const int SIGNALS[] = {SIGTERM, SIGINT};

    uv_async_init(&network->loop, &network->replies_ready, deliver_replies);
    uv_check_init(&network->loop, &network->after_input);
    uv_check_start(&network->after_input, hand_over_requests);
    uv_timer_init(&network->loop, &network->farewell);
    uv_timer_init(&network->loop, &network->patrol);
    uv_timer_start(&network->patrol, patrol, PATROL_INTERVAL, PATROL_INTERVAL);
    network->patrol.data = network;
    network->replies_ready.data = network->after_input.data = network->farewell.data = network;
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        uv_signal_init(&network->loop, &network->signals[i]);
        uv_signal_start(&network->signals[i], stop, SIGNALS[i]);
        network->signals[i].data = network;
    }
}

static bool run(Network *network, struct lws_context_creation_info *info, Error *error)
{
    const char *listen = network->settings.listen;

    network->context = lws_create_context(info);
    if (network->context == NULL)
        return FAIL(error, "libwebsockets cannot start on libuv: is libwebsockets-evlib-uv installed?");

    struct lws_vhost *host = lws_create_vhost(network->context, info);
    if (host == NULL)
        return FAIL(error, "cannot listen on %s: the port is in use, or the address is not this machine's",
                    listen);
    open_handles(network);
    referee_start(network->referee, wake, network);
    printf("Listening on http://%.*s:%d/\n", (int)(strrchr(listen, ':') - listen), listen,
           lws_get_vhost_listen_port(host));
    fflush(stdout);
    uv_run(&network->loop, UV_RUN_DEFAULT);
    /* On a loop that is not its own, the first call only begins to close its handles. */
    lws_context_destroy(network->context);
    uv_loop_close(&network->loop);
    return true;
}

bool network_serve(Referee *referee, NetworkSettings settings, Error *error)
{
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "luft",
         .callback = handle,
         .per_session_data_size = sizeof(Peer *),
         .rx_buffer_size = 256,
         .tx_packet_size = READ_SIZE},
        {0},
    };
    static const lws_retry_bo_t NO_IDLE_TIMERS = {0};
    static Network network;
    char host[ADDRESS_SIZE];
    struct lws_context_creation_info info = {
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND | LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = (void *[]){&network.loop},
        .user = &network,
        .gid = -1,
        .uid = -1,
        .server_string = "luft",
        .max_http_header_data = LARGEST_HEADERS,
        .pt_serv_buf_size = READ_SIZE,
        .timeout_secs = HEADER_SECONDS,
        .keepalive_timeout = KEEP_ALIVE_SECONDS,
        .retry_and_idle_policy = &NO_IDLE_TIMERS,
    };

    if (!read_address(settings.listen, host, &info, error))
        return false;
    network.settings = settings;
    network.referee = referee;
    signal(SIGPIPE, SIG_IGN);
    allow_many_files();
    lws_set_log_level(0, NULL);
    uv_loop_init(&network.loop);

    const bool has_run = run(&network, &info, error);
    requests_free(&network.arrived);
    return has_run;
}
