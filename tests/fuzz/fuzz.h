/* What the libFuzzer targets share. Besides not crashing, each checks that what it read is sound. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "notation/fen.h"
#include "sys/files.h"

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
/* NOLINTEND(readability-identifier-naming) */

/* The input as a string, which the caller frees. */
char *fuzz_text(const uint8_t *data, size_t size);

/* The path of a file in build/fuzz that now holds these bytes. */
const char *fuzz_file(const char *name, const void *data, size_t size);

/* The position must survive being written and read, and each of its moves too. */
void fuzz_check_position(const Position *position);

/* A refusal must say something, and be safe to show at a terminal. */
void fuzz_check_error(const Error *error);
