#include "server/net/site.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "server/net/headers.h"

enum { LARGEST_PAGE = 1 << 18 };

static const char *type_of(const char *path)
{
    static const struct {
        const char *ending;
        const char *type;
    } TYPES[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".woff2", "font/woff2"},
    };
    const char *ending = strrchr(path, '.');

    for (int i = 0; ending != NULL && i < COUNT_OF(TYPES); i++) {
        if (strcmp(ending, TYPES[i].ending) == 0)
            return TYPES[i].type;
    }
    return "application/octet-stream";
}

/* An ordinary file, reached through no link. */
static bool is_own_file(const char *file, struct stat *status)
{
    char real[PATH_MAX];

    return realpath(file, real) != NULL && strcmp(real, file) == 0 && stat(file, status) == 0 &&
           S_ISREG(status->st_mode);
}

static bool is_page(const char *path)
{
    return strcmp(path, "/") == 0 || strcmp(path, "/index.html") == 0;
}

Reply *site_page(PeerId peer, const char *folder, const char *path)
{
    char name[PATH_MAX];
    char page[LARGEST_PAGE];
    TextBuffer text = {0};

    if (folder == NULL || !is_page(path))
        return NULL;
    snprintf(name, sizeof name, "%s/index.html", folder);

    FILE *file = fopen(name, "rbe");
    if (file == NULL)
        return NULL;
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);

    const char *head_end = strstr(page, "</head>");
    const int split = head_end != NULL ? (int)(head_end - page) : 0;
    text_buffer_add(&text, "%.*s<meta name=\"luft-server\">%s", split, page, page + split);

    Reply *reply = reply_create(REPLY_HTTP, peer, HTTP_STATUS_OK, &text);
    reply->headers.content_type = type_of(name);
    text_buffer_free(&text);
    return reply;
}

static SiteAnswer send_not_modified(struct lws *wsi, const char *headers)
{
    char text[LWS_PRE + 1024];
    const int length =
        snprintf(text + LWS_PRE, sizeof text - LWS_PRE, "HTTP/1.1 304 Not Modified\r\n%s\r\n", headers);

    return lws_write(wsi, (unsigned char *)text + LWS_PRE, (size_t)length, LWS_WRITE_HTTP_HEADERS) >= 0
               ? SITE_HAS_SENT
               : SITE_HAS_FAILED;
}

SiteAnswer site_serve(struct lws *wsi, const char *folder, const char *path)
{
    char file[PATH_MAX];
    char packed[PATH_MAX + sizeof ".gz"];
    char value[256];
    char tag[64];
    char headers[512];
    struct stat status;
    struct stat packed_status;

    if (folder == NULL || is_page(path) || path[0] != '/' || strstr(path, "/.") != NULL ||
        snprintf(file, sizeof file, "%s%s", folder, path) >= (int)sizeof file || !is_own_file(file, &status))
        return SITE_HAS_NO_SUCH_FILE;
    snprintf(packed, sizeof packed, "%s.gz", file);

    const bool is_packed =
        strstr(header_read(wsi, WSI_TOKEN_HTTP_ACCEPT_ENCODING, value, sizeof value), "gzip") != NULL &&
        is_own_file(packed, &packed_status);
    snprintf(tag, sizeof tag, "\"%llx-%llx%s\"", (long long)status.st_mtime, (long long)status.st_size,
             is_packed ? "-gzip" : "");

    const int length = snprintf(headers, sizeof headers,
                                "etag: %s\r\ncache-control: no-cache\r\nvary: accept-encoding\r\n%s%s", tag,
                                is_packed ? "content-encoding: gzip\r\n" : "", SAFETY_HEADERS);
    if (strcmp(header_read(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH, value, sizeof value), tag) == 0)
        return send_not_modified(wsi, headers);

    const int result = lws_serve_http_file(wsi, is_packed ? packed : file, type_of(file), headers, length);
    return result < 0 ? SITE_HAS_FAILED : result > 0 ? SITE_HAS_SENT : SITE_IS_SENDING;
}
