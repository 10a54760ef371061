/* --variant, and the games that have their own form of a command. */
#pragma once

#include "sys/args/command.h"

/* In the order of the flag's choices. */
typedef enum {
    VARIANT_CHESS,
    VARIANT_CHESS960,
    VARIANT_SUPERKING,
    VARIANT_BIDDING,
    VARIANT_FUTCHESS
} Variant;

typedef enum { VARIANT_HINT, VARIANT_MOVES, VARIANT_PERFT, VARIANT_COMMAND_COUNT } VariantCommand;

extern const Flag FLAG_VARIANT;

Variant variant_chosen(const Arguments *arguments);

static inline bool variant_is_chess(Variant variant)
{
    return variant == VARIANT_CHESS || variant == VARIANT_CHESS960;
}

/* Runs the chosen variant's form of the command, or says that it has none. */
ExitCode variant_run(VariantCommand command, const Arguments *arguments, Error *error);
