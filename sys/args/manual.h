/* The manual page and bash completion, made from the command table. */
#pragma once

#include "sys/args/command.h"

/* In roff, for man. */
void manual_print(const Program *program, const char *tagline, FILE *out);

void completion_print(const Program *program, FILE *out);
