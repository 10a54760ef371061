/* The network's side of a WebSocket: whole messages, their limits, and the measure of lag. */
#include <sodium.h>
#include <string.h>

#include "server/memory.h"
#include "server/net/headers.h"
#include "sys/numbers.h"

enum { KEEP = 0, CLOSE = -1, PING_INTERVAL = 10 * SECOND, UNMEASURED = -1 };

static int open_socket(Network *network, struct lws *wsi, Peer **place)
{
    Peer *peer = *place = peer_create(network, wsi);

    if (peer == NULL)
        return CLOSE;

    Request *request = request_create(REQUEST_SOCKET_OPENED);
    headers_identify(wsi, request);
    COPY_TEXT(peer->address, request->address);
    peer->is_socket = true;
    peer->lag = UNMEASURED;
    peer->heard_at = clock_now();
    peer->pinged_at = peer->heard_at - PING_INTERVAL;
    network->sockets_by_address[address_slot(peer->address)]++;
    peer_submit(network, peer, request);
    return KEEP;
}

static void close_socket(Network *network, Peer *peer)
{
    network->sockets_by_address[address_slot(peer->address)]--;
    peer_submit(network, peer, request_create(REQUEST_SOCKET_CLOSED));
    peer_destroy(network, peer);
}

static int close_with(Peer *peer, CloseCode code)
{
    peer_send(peer, reply_create(REPLY_CLOSE, peer->id, (int)code, NULL));
    return KEEP;
}

static int receive(Network *network, Peer *peer, const void *bytes, size_t length)
{
    if (peer->is_closing)
        return KEEP;
    if (peer->request == NULL)
        peer->request = request_create(REQUEST_SOCKET_MESSAGE);

    Request *request = peer->request;
    if (request->body.length + length > LARGEST_BODY)
        return close_with(peer, CLOSE_TOO_LARGE);
    if (length > 0)
        text_buffer_append(&request->body, bytes, length);
    if (!lws_is_final_fragment(peer->wsi))
        return KEEP;
    if (network->referee->settings.limits_rates &&
        !allowance_take(&peer->allowance, RATE_MESSAGES, clock_now()))
        return close_with(peer, CLOSE_LIMIT);
    if (network_is_busy(network))
        return close_with(peer, CLOSE_TRY_LATER);
    COPY_TEXT(request->address, peer->address);
    request->lag = max_int64(peer->lag, 0);
    peer_submit(network, peer, request);
    peer->request = NULL;
    return KEEP;
}

static void measure_lag(Peer *peer, const void *bytes, size_t length)
{
    if (peer->ping == 0 || length != sizeof peer->ping || memcmp(bytes, &peer->ping, length) != 0)
        return;

    const Milliseconds trip = min_int64(clock_now() - peer->pinged_at, MOST_LAG);
    peer->lag = peer->lag == UNMEASURED ? trip : (peer->lag + trip) / 2;
    peer->ping = 0;
}

static bool send_ping(Peer *peer)
{
    unsigned char frame[LWS_PRE + sizeof peer->ping];

    peer->ping = (uint64_t)randombytes_random() + 1;
    peer->pinged_at = clock_now();
    memcpy(frame + LWS_PRE, &peer->ping, sizeof peer->ping);
    return lws_write(peer->wsi, frame + LWS_PRE, sizeof peer->ping, LWS_WRITE_PING) >= 0;
}

/* Closing from a callback for writing drops the code, so the frame is written here and the client hangs up.
 */
static int send_close(struct lws *wsi, int code)
{
    enum { CLOSE_FRAME = 4, SECONDS_TO_HANG_UP = 2 };
    unsigned char frame[LWS_PRE + 2] = {[LWS_PRE] = (unsigned char)(code >> 8), (unsigned char)code};

    lws_set_timeout(wsi, PENDING_TIMEOUT_CLOSE_ACK, SECONDS_TO_HANG_UP);
    return lws_write(wsi, frame + LWS_PRE, 2, (enum lws_write_protocol)CLOSE_FRAME);
}

static int write_replies(Peer *peer)
{
    if (!peer->is_closing && clock_now() - peer->pinged_at >= PING_INTERVAL && !send_ping(peer))
        return CLOSE;
    while (peer->replies.count > 0 && !lws_partial_buffered(peer->wsi)) {
        Reply *reply = list_take(&peer->replies);
        const int result = reply->kind == REPLY_CLOSE ? send_close(peer->wsi, reply->status)
                                                      : lws_write(peer->wsi, reply->bytes + REPLY_HEADROOM,
                                                                  reply->length, LWS_WRITE_TEXT);

        peer->backlog -= reply->length;
        free(reply);
        if (result < 0)
            return CLOSE;
    }
    if (peer->replies.count > 0)
        lws_callback_on_writable(peer->wsi);
    return KEEP;
}

void socket_check_silence(const Peer *peer, Milliseconds now)
{
    if (now - peer->heard_at > LONGEST_SOCKET_SILENCE)
        lws_set_timeout(peer->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    else if (now - peer->heard_at > 2 * PING_INTERVAL)
        lws_callback_on_writable(peer->wsi);
}

int socket_handle(struct lws *wsi, enum lws_callback_reasons reason, Peer **peer, const void *in,
                  size_t length)
{
    Network *network = network_of(wsi);

    if (reason == LWS_CALLBACK_ESTABLISHED)
        return open_socket(network, wsi, peer);
    if (peer == NULL || *peer == NULL)
        return KEEP;
    if (reason == LWS_CALLBACK_RECEIVE || reason == LWS_CALLBACK_RECEIVE_PONG)
        (*peer)->heard_at = clock_now();
    if (reason == LWS_CALLBACK_RECEIVE)
        return receive(network, *peer, in, length);
    if (reason == LWS_CALLBACK_SERVER_WRITEABLE)
        return write_replies(*peer);
    if (reason == LWS_CALLBACK_RECEIVE_PONG) {
        measure_lag(*peer, in, length);
    } else {
        close_socket(network, *peer);
        *peer = NULL;
    }
    return KEEP;
}
