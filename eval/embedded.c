#include "eval/embedded.h"

EMBED_FILE(embedded_network, EVALFILE);
