/* The files of the browser app. */
#pragma once

#include <libwebsockets.h>

typedef enum { SITE_HAS_NO_SUCH_FILE, SITE_IS_SENDING, SITE_HAS_SENT, SITE_HAS_FAILED } SiteAnswer;

/* `folder` is a real path, or NULL. */
SiteAnswer site_serve(struct lws *wsi, const char *folder, const char *path);
