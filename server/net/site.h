/* The files of the browser app. */
#pragma once

#include "server/net/peer.h"

typedef enum { SITE_HAS_NO_SUCH_FILE, SITE_IS_SENDING, SITE_HAS_SENT, SITE_HAS_FAILED } SiteAnswer;

/* The app's page, with a tag that tells it that there is a server. NULL for any other path. */
Reply *site_page(PeerId peer, const char *folder, const char *path);

/* `folder` is a real path, or NULL. */
SiteAnswer site_serve(struct lws *wsi, const char *folder, const char *path);
