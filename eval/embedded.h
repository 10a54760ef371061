/* The bytes of the network file that `make` built in. */
#pragma once

#include <stdint.h>

extern const uint8_t luft_embedded_network[];
extern const uint32_t luft_embedded_network_size;
