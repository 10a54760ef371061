/* The parts of `luft moves` that its forms for other games share. */
#pragma once

#include "coach/refusal.h"
#include "shell/command.h"

extern const Flag FLAG_TRY;
extern const Flag FLAG_FROM;

/* Prints the answer to --try for a move that is not allowed, and returns the exit code for it. */
ExitCode refusal_print(const Arguments *arguments, const Refusal *refusal);
