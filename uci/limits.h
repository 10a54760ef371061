/* Reading the words after `go`. */
#pragma once

#include "uci/connection.h"

/* Reports each word that it cannot use and goes on, since the client is waiting for a move. */
void limits_read(Connection *connection, const char *text, SearchLimits *limits, SearchManner *manner);
