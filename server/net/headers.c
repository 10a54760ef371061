#include "server/net/headers.h"

#include <string.h>
#include <strings.h>

#include "server/memory.h"

#define COOKIE_NAME "luft_token"

/* The longest that browsers allow. The token's own life is shorter, and is renewed by use. */
enum { COOKIE_SECONDS = 400 * (DAY / SECOND) };

const char SAFETY_HEADERS[] = "x-content-type-options: nosniff\r\n"
                              "referrer-policy: same-origin\r\n"
                              "content-security-policy: frame-ancestors 'none'; object-src 'none'\r\n";

const char *header_read(struct lws *wsi, enum lws_token_indexes header, char *value, int size)
{
    if (lws_hdr_copy(wsi, value, size, header) <= 0)
        value[0] = '\0';
    return value;
}

static bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

/* Only the last forwarded address is the proxy's own word. */
void headers_read_address(struct lws *wsi, char address[ADDRESS_SIZE])
{
    const char *proxy = network_of(wsi)->settings.trusted_proxy;
    char peer[ADDRESS_SIZE] = "";
    char forwarded[LARGEST_HEADERS];

    lws_get_peer_simple(wsi, peer, sizeof peer);
    copy_text(address, ADDRESS_SIZE, peer + (starts_with(peer, "::ffff:") ? strlen("::ffff:") : 0));
    if (proxy == NULL || strcmp(proxy, address) != 0 ||
        header_read(wsi, WSI_TOKEN_X_FORWARDED_FOR, forwarded, sizeof forwarded)[0] == '\0')
        return;

    const char *last = forwarded + strlen(forwarded);
    while (last > forwarded && last[-1] != ',' && last[-1] != ' ')
        last--;
    copy_text(address, ADDRESS_SIZE, last);
}

void headers_identify(struct lws *wsi, Request *request)
{
    char value[LARGEST_HEADERS];

    headers_read_address(wsi, request->address);
    if (starts_with(header_read(wsi, WSI_TOKEN_HTTP_AUTHORIZATION, value, sizeof value), "Bearer ")) {
        const char *token = value + strlen("Bearer ");

        COPY_TEXT(request->token, strlen(token) < TOKEN_SIZE ? token : "");
        return;
    }
    header_read(wsi, WSI_TOKEN_HTTP_COOKIE, value, sizeof value);
    for (char *rest, *cookie = strtok_r(value, "; ", &rest); cookie != NULL;
         cookie = strtok_r(NULL, "; ", &rest)) {
        if (starts_with(cookie, COOKIE_NAME "="))
            COPY_TEXT(request->token, cookie + strlen(COOKIE_NAME "="));
    }
}

bool headers_name_other_origin(struct lws *wsi)
{
    char origin[300];
    char host[300];

    if (lws_hdr_total_length(wsi, WSI_TOKEN_ORIGIN) == 0)
        return false;

    const char *authority = strstr(header_read(wsi, WSI_TOKEN_ORIGIN, origin, sizeof origin), "://");
    return authority == NULL ||
           strcasecmp(authority + strlen("://"), header_read(wsi, WSI_TOKEN_HOST, host, sizeof host)) != 0;
}

bool headers_name_secure_origin(struct lws *wsi)
{
    char origin[300];

    return starts_with(header_read(wsi, WSI_TOKEN_ORIGIN, origin, sizeof origin), "https://");
}

bool headers_send(const Peer *peer, const Reply *reply)
{
    const ReplyHeaders *headers = &reply->headers;
    TextBuffer text = {0};

    text_buffer_add(&text, "%*sHTTP/1.1 %d %s\r\ncontent-type: %s\r\ncontent-length: %zu\r\n", REPLY_HEADROOM,
                    "", reply->status, reply->status == HTTP_STATUS_OK ? "OK" : "Refused",
                    headers->content_type != NULL ? headers->content_type : "application/json",
                    reply->length);
    text_buffer_add(&text, "cache-control: no-store\r\n%s%s", SAFETY_HEADERS,
                    peer->must_close ? "connection: close\r\n" : "");
    if (headers->file_name[0] != '\0')
        text_buffer_add(&text, "content-disposition: attachment; filename=\"%s\"\r\n", headers->file_name);
    if (headers->cookie != COOKIE_KEEP)
        text_buffer_add(&text,
                        "set-cookie: " COOKIE_NAME "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s\r\n",
                        headers->token, headers->cookie == COOKIE_SET ? COOKIE_SECONDS : 0,
                        peer->is_secure ? "; Secure" : "");
    text_buffer_add(&text, "\r\n");

    const bool is_sent = !text.failed && lws_write(peer->wsi, (unsigned char *)text.data + REPLY_HEADROOM,
                                                   text.length - REPLY_HEADROOM, LWS_WRITE_HTTP_HEADERS) >= 0;
    text_buffer_free(&text);
    return is_sent;
}
