/* Flags that several commands share. */
#pragma once

#include "sys/args/command.h"

extern const Flag FLAG_JSON;
extern const Flag FLAG_THREADS;
extern const Flag FLAG_HASH;
extern const Flag FLAG_SEED;

/* The value of --seed, or else a new one each time. */
uint64_t flags_seed(const Arguments *arguments);

/* Reads the first operand. */
bool flags_read_depth(const Arguments *arguments, int least, int most, int *depth, Error *error);
