/* What a request's headers say, and the headers of an answer. */
#pragma once

#include "server/net/peer.h"

/* Empty if it is absent or does not fit. */
const char *header_read(struct lws *wsi, enum lws_token_indexes header, char *value, int size);

/* The token and the address. */
void headers_identify(struct lws *wsi, Request *request);
void headers_read_address(struct lws *wsi, char address[ADDRESS_SIZE]);

bool headers_name_other_origin(struct lws *wsi);
bool headers_name_secure_origin(struct lws *wsi);

/* Every line ends with CRLF. */
extern const char SAFETY_HEADERS[];

/* Writes the status line and the headers of a reply. */
bool headers_send(const Peer *peer, const Reply *reply);
