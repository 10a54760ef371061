/* The bytes of the network file that `make` built in. */
#pragma once

#include "sys/embed.h"

Embedded embedded_network(void);
