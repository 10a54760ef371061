#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "sys/rng.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Luft's binary files are little-endian, and are read without swapping bytes"
#endif

/* Detects damage in Luft's binary files. Stored files depend on it, so it must never change. */
static inline uint64_t checksum_of(const void *data, size_t size)
{
    const uint8_t *bytes = data;
    uint64_t sum = size;
    uint64_t word;

    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        sum = rng_mix(sum ^ word) + 1;
    }
    word = 0;
    memcpy(&word, bytes, size);
    return rng_mix(sum ^ word);
}
