/* What passes between the network's thread and the referee's. */
#pragma once

#include "server/queue.h"
#include "sys/text_buffer.h"

enum { TOKEN_SIZE = 65, ADDRESS_SIZE = 48, TARGET_SIZE = 160, REPLY_HEADROOM = 32 };

/* A connection. The same slot is used again under another generation, so a late reply finds nobody. */
typedef struct {
    int slot;
    uint32_t generation;
} PeerId;

typedef enum { METHOD_GET, METHOD_POST, METHOD_DELETE, METHOD_OTHER } Method;

typedef enum {
    REQUEST_HTTP,
    REQUEST_SOCKET_OPENED,
    REQUEST_SOCKET_MESSAGE,
    REQUEST_SOCKET_CLOSED,
    REQUEST_BOT_TURN,
    REQUEST_WAKE /* another process has committed something */
} RequestKind;

typedef struct {
    Link link;
    RequestKind kind;
    PeerId peer;
    Method method;
    char target[TARGET_SIZE]; /* the path and any query */
    char token[TOKEN_SIZE];
    char address[ADDRESS_SIZE];
    Milliseconds lag;
    TextBuffer body;
    void *work; /* for a pool; one block from malloc */
} Request;

typedef enum { REPLY_HTTP, REPLY_MESSAGE, REPLY_CLOSE } ReplyKind;
typedef enum { COOKIE_KEEP, COOKIE_SET, COOKIE_CLEAR } CookieChange;

typedef enum {
    CLOSE_STOPPING = 1001,
    CLOSE_LIMIT = 1008,
    CLOSE_TOO_LARGE = 1009,
    CLOSE_TRY_LATER = 1013,
    CLOSE_SIGNED_OUT = 4001
} CloseCode;

typedef struct {
    const char *content_type; /* NULL for JSON */
    char file_name[40];       /* for a download */
    CookieChange cookie;
    char token[TOKEN_SIZE];
} ReplyHeaders;

typedef struct {
    Link link;
    ReplyKind kind;
    PeerId peer;
    int status; /* or the CloseCode */
    ReplyHeaders headers;
    size_t length;
    unsigned char bytes[]; /* REPLY_HEADROOM for a frame's header, then the text and a zero */
} Reply;

Request *request_create(RequestKind kind);
void request_free(Request *request);
void requests_free(List *requests);

/* One block from malloc. `text` may be NULL. */
Reply *reply_create(ReplyKind kind, PeerId peer, int status, const TextBuffer *text);
Reply *reply_refusal(PeerId peer, const char *code, const char *text);
void replies_free(List *replies);
