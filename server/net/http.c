/* Reads each HTTP request, and writes its reply. A Peer lasts for one request. */
#include <string.h>

#include "server/memory.h"
#include "server/net/headers.h"
#include "server/net/site.h"
#include "sys/numbers.h"

enum { BODY_SECONDS = 10, ANSWER_SECONDS = 60, CHUNK = 1 << 15, KEEP = 0, CLOSE = -1 };

static bool is_for_referee(const char *path)
{
    return strncmp(path, "/api/", strlen("/api/")) == 0 || strcmp(path, "/healthz") == 0 ||
           strcmp(path, "/metrics") == 0;
}

static bool is_head(struct lws *wsi)
{
    return lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI) > 0;
}

static Method method_of(struct lws *wsi)
{
    return lws_hdr_total_length(wsi, WSI_TOKEN_GET_URI) > 0 || is_head(wsi) ? METHOD_GET
           : lws_hdr_total_length(wsi, WSI_TOKEN_POST_URI) > 0              ? METHOD_POST
           : lws_hdr_total_length(wsi, WSI_TOKEN_DELETE_URI) > 0            ? METHOD_DELETE
                                                                            : METHOD_OTHER;
}

static void read_target(struct lws *wsi, const char *path, char target[TARGET_SIZE])
{
    char argument[TARGET_SIZE];

    copy_text(target, TARGET_SIZE, path);
    for (int i = 0; lws_hdr_copy_fragment(wsi, argument, sizeof argument, WSI_TOKEN_HTTP_URI_ARGS, i) > 0;
         i++) {
        const size_t length = strlen(target);

        if (length + 2 < TARGET_SIZE) {
            target[length] = i == 0 ? '?' : '&';
            copy_text(target + length + 1, TARGET_SIZE - length - 1, argument);
        }
    }
}

static bool takes_allowance(Network *network, const char *address)
{
    return !network->referee->settings.limits_rates ||
           allowance_take(&network->allowances[address_slot(address)], RATE_REQUESTS, clock_now());
}

/* What can be refused before any body is read; or NULL. */
static Reply *screen(Network *network, const Peer *peer, const char *address)
{
    if (headers_name_other_origin(peer->wsi))
        return reply_refusal(peer->id, "other-origin", "Requests from other sites are refused.");
    if (!takes_allowance(network, address))
        return reply_refusal(peer->id, "rate-limited", "That was too many requests. Wait a moment.");
    if (network_is_busy(network) || network->is_stopping)
        return reply_refusal(peer->id, "busy", "The server is very busy. Try again in a moment.");
    return NULL;
}

static Reply *answer_for_site(const Network *network, const Peer *peer, Method method, const char *path)
{
    if (method != METHOD_GET)
        return reply_refusal(peer->id, "wrong-method", "A page takes only GET.");

    Reply *page = site_page(peer->id, network->settings.site, path);
    return page != NULL ? page : reply_refusal(peer->id, "not-found", "There is no such page.");
}

static void submit(Network *network, Peer *peer)
{
    if (peer == NULL || peer->request == NULL)
        return;
    peer_submit(network, peer, peer->request);
    peer->request = NULL;
    lws_set_timeout(peer->wsi, PENDING_TIMEOUT_USER_OK, ANSWER_SECONDS);
}

static void begin_request(Network *network, Peer *peer, const char *path)
{
    struct lws *wsi = peer->wsi;
    Request *request = request_create(REQUEST_HTTP);
    const bool has_length = lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH) > 0;
    char text[32];
    int64_t length = 0;

    request->method = method_of(wsi);
    read_target(wsi, path, request->target);
    headers_identify(wsi, request);
    peer->is_head = is_head(wsi);
    peer->is_secure = headers_name_secure_origin(wsi);

    Reply *ready = NULL;
    if (lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_TRANSFER_ENCODING) > 0 ||
        (has_length &&
         !(parse_integer(header_read(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH, text, sizeof text), &length) &&
           length >= 0)))
        ready = reply_refusal(peer->id, "length-required", "A body needs a Content-Length.");
    else if (length > LARGEST_BODY)
        ready = reply_refusal(peer->id, "too-large", "That request is too large.");
    else if (!is_for_referee(path))
        ready = answer_for_site(network, peer, request->method, path);
    else
        ready = screen(network, peer, request->address);
    /* Without a length, libwebsockets would take the next request for this one's body. */
    peer->must_close = peer->is_head || ready != NULL || request->method == METHOD_OTHER ||
                       (!has_length && request->method == METHOD_POST);
    lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, BODY_SECONDS);
    if (ready != NULL) {
        request_free(request);
        peer_send(peer, ready);
        return;
    }
    peer->request = request;
    if (length == 0)
        submit(network, peer);
}

static int write_reply(Network *network, Peer **place)
{
    Peer *peer = *place;
    Reply *reply = peer != NULL ? (Reply *)peer->replies.first : NULL;

    if (reply == NULL)
        return KEEP;

    struct lws *wsi = peer->wsi;
    if (!peer->has_sent_headers && !headers_send(peer, reply))
        return CLOSE;
    peer->has_sent_headers = true;
    if (peer->is_head)
        return CLOSE;

    const size_t count = reply->length - peer->sent < CHUNK ? reply->length - peer->sent : CHUNK;
    const bool is_last = peer->sent + count == reply->length;
    if (lws_write(wsi, reply->bytes + REPLY_HEADROOM + peer->sent, count,
                  is_last ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP) < 0)
        return CLOSE;
    peer->sent += count;
    if (!is_last) {
        lws_callback_on_writable(wsi);
        return KEEP;
    }

    const bool must_close = peer->must_close;
    peer_destroy(network, peer);
    *place = NULL;
    return must_close || lws_http_transaction_completed(wsi) != 0 ? CLOSE : KEEP;
}

static int confirm_upgrade(Network *network, struct lws *wsi, const char *protocol)
{
    const Peer peer = {.wsi = wsi, .must_close = true};
    char address[ADDRESS_SIZE];
    char path[TARGET_SIZE];
    Reply *refusal;

    headers_read_address(wsi, address);
    if (strcasecmp(protocol, "websocket") != 0 ||
        strcmp(header_read(wsi, WSI_TOKEN_GET_URI, path, sizeof path), "/api/live") != 0)
        refusal = reply_refusal(peer.id, "not-found", "The only upgrade is to the WebSocket at /api/live.");
    else if (network->referee->settings.limits_rates &&
             network->sockets_by_address[address_slot(address)] >= MOST_SOCKETS_AN_ADDRESS)
        refusal =
            reply_refusal(peer.id, "too-many-sockets", "There are too many connections from your network.");
    else
        refusal = screen(network, &peer, address);
    if (refusal == NULL)
        return KEEP;
    if (headers_send(&peer, refusal))
        lws_write(wsi, refusal->bytes + REPLY_HEADROOM, refusal->length, LWS_WRITE_HTTP_FINAL);
    free(refusal);
    return CLOSE;
}

static int begin(Network *network, struct lws *wsi, Peer **peer, const char *path)
{
    if (!is_for_referee(path) && method_of(wsi) == METHOD_GET) {
        const SiteAnswer answer = site_serve(wsi, network->settings.site, path);

        if (answer != SITE_HAS_NO_SUCH_FILE)
            return answer == SITE_IS_SENDING ||
                           (answer == SITE_HAS_SENT && lws_http_transaction_completed(wsi) == 0)
                       ? KEEP
                       : CLOSE;
    }
    if (*peer != NULL)
        return CLOSE;
    *peer = peer_create(network, wsi);
    if (*peer == NULL)
        return CLOSE;
    begin_request(network, *peer, path);
    return KEEP;
}

int http_handle(struct lws *wsi, enum lws_callback_reasons reason, Peer **peer, void *in, size_t length)
{
    switch (reason) {
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return confirm_upgrade(network_of(wsi), wsi, in);
    case LWS_CALLBACK_HTTP:
        return begin(network_of(wsi), wsi, peer, in);
    case LWS_CALLBACK_HTTP_BODY:
        if (peer != NULL && *peer != NULL && (*peer)->request != NULL)
            text_buffer_append(&(*peer)->request->body, in, length);
        return KEEP;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        submit(network_of(wsi), peer != NULL ? *peer : NULL);
        return KEEP;
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return peer != NULL ? write_reply(network_of(wsi), peer) : KEEP;
    case LWS_CALLBACK_HTTP_FILE_COMPLETION:
        return lws_http_transaction_completed(wsi) != 0 ? CLOSE : KEEP;
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
        if (peer != NULL && *peer != NULL && !(*peer)->is_socket) {
            peer_destroy(network_of(wsi), *peer);
            *peer = NULL;
        }
        return KEEP;
    default:
        return KEEP;
    }
}
